#include "engine/games/armed/armed.h"

#include "base/array.h"
#include "engine/games/armed/modules.h"

static const struct terrain terrains[] = {
	[WOOD] = { "wood", WOOD },
	[BRICK] = { "brick", BRICK },
	[SHEEP] = { "sheep", SHEEP },
	[WHEAT] = { "wheat", WHEAT },
	[ORE] = { "ore", ORE },
	[TERRAIN_GOLD] = { "gold", NO_KIND },
	[TERRAIN_SEA] = { "sea", NO_KIND, .water = true },
	[TERRAIN_BARE] = { "homeland", NO_KIND },
};

static const struct piece_kind road = {
	.name = "road",
	.price = { { [WOOD] = 1, [BRICK] = 1 } },
	.supply = 15,
	.on_edge = true,
	.move = &move_road,
};

static const struct piece_kind settlement = {
	.name = "settlement",
	.price = { { [WOOD] = 1, [BRICK] = 1, [SHEEP] = 1, [WHEAT] = 1 } },
	.supply = 5,
	.half_points = 2,
	.yield = 1,
	.move = &move_settle,
};

static const struct piece_kind city = {
	.name = "city",
	.price = { { [WHEAT] = 2, [ORE] = 3 } },
	.supply = 4,
	.half_points = 4,
	.yield = 2,
	.move = &move_city,
};

static const struct piece_kind *const pieces[] = { &piece_none, &road, &settlement, &city,
	                                           &piece_ship };

static const struct game_box box = {
	.max_players = SIDES,
	.hex_count = MAP_HEXES,
	.bank = { { 19, 19, 19, 19, 19 } },
	.deck = { 14, 5, 2, 2, 2 },
};

static const char *const options[] = {
	"points", "trading", "deals", "gifts", "hand-limit", "draft", "order", "dice", NULL,
};

static const struct rule_module *const modules[] = {
	&module_homelands, &module_turn,      &module_production,  &module_gold,
	&module_building,  &module_ships,     &module_sites,       &module_trading,
	&module_discards,  &module_dev_cards, &module_army,        &module_marching,
	&module_battles,   &module_captures,  &module_route_award, NULL,
};

const struct ruleset ruleset_armed = {
	.name = "armed",
	.revision = NEWEST_REVISION,
	.min_players = SIDES,
	.max_players = SIDES,
	.points = 17,
	.min_points = 6, /* the starting gold alone can bring a player to 5 */
	.max_points = 25,
	.options = options,

	.kind_count = CLASSIC_KINDS,
	.terrain_count = COUNT_OF(terrains),
	.piece_count = COUNT_OF(pieces),
	.kinds = classic_kinds,
	.terrains = terrains,
	.pieces = pieces,
	.awards[AWARD_ROUTE] = { "longest_road", .minimum = 5, .half_points = 4 },
	.awards[AWARD_ARMY] = { "biggest_army", .minimum = 1, .half_points = 4 },
	.dev_card_price = { { [SHEEP] = 1, [WHEAT] = 1, [ORE] = 1 } },
	.boxes = &box,
	.bank_rates = { { 4, 4, 4, 4, 4 } },

	.modules = modules,
	.state_size = sizeof(struct armed_state),
	.strategy = &strategy_armed,
	.deal = map_deal,
	.has_edge = map_has_edge,
	.board_fault = map_fault,
};
