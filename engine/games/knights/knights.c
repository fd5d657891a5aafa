/* K1 to K3, K38 and K41: the box, on land and at sea. */
#include "base/array.h"
#include "engine/games/knights/modules.h"
#include "engine/games/seafarers/seafarers.h"
#include "engine/map.h"

static const char *const kinds[KNIGHTS_KINDS] = {
	"wood", "brick", "sheep", "wheat", "ore", "paper", "cloth", "coin",
};

/* There is no fog, so a map that has any does not suit this game. */
static const struct terrain terrains[] = {
	[WOOD] = { "wood", WOOD, .commodity = KIND_PAPER },
	[BRICK] = { "brick", BRICK },
	[SHEEP] = { "sheep", SHEEP, .commodity = KIND_CLOTH },
	[WHEAT] = { "wheat", WHEAT },
	[ORE] = { "ore", ORE, .commodity = KIND_COIN },
	[DESERT] = { "desert", NO_KIND },
	{ "gold", NO_KIND, .gold = true },
	{ "sea", NO_KIND, .water = true },
};

#define KNIGHT(its_name, its_move) \
	{ \
		.name = (its_name), .price = { { [SHEEP] = 1, [ORE] = 1 } }, .supply = 2, \
		.is_figure = true, .move = (its_move) \
	}

static const struct piece_kind basic = KNIGHT("basic_knight", &move_new_knight);
static const struct piece_kind strong = KNIGHT("strong_knight", NULL);
static const struct piece_kind mighty = KNIGHT("mighty_knight", NULL);
/* K26. The city's piece counts as in stock meanwhile, but can only be built on a ruin. */
static const struct piece_kind ruin = { "ruin", .supply = MAX_SUPPLY, .half_points = 2,
	                                .yield = 1 };

/* On land, the last is left out. */
static const struct piece_kind *const pieces[] = {
	&piece_none, &piece_road, &piece_settlement, &piece_city, &basic, &strong,
	&mighty,     &ruin,       &piece_ship,
};

static const struct game_box boxes[] = {
	{ .max_players = 4, .bank = { { 19, 19, 19, 19, 19, 12, 12, 12 } } },
	{ .max_players = 6, .bank = { { 24, 24, 24, 24, 24, 18, 18, 18 } }, .extra_turns = true },
};

#define SHARED_OPTIONS \
	"map", "points", "trading", "deals", "extra-turn", "gifts", "hand-limit", "reds", "draft", \
		"order", "robber", "dice"

static const char *const land_options[] = { SHARED_OPTIONS, "board", "harbors", NULL };
static const char *const sea_options[] = { SHARED_OPTIONS, NULL };

#define SHARED_MODULES \
	&module_knights_state, &module_draft, &module_turn, &module_production, &module_building, \
		&module_trading, &module_cities, &module_knights, &module_knight_actions, \
		&module_barbarians, &module_discards, &module_event_die, &module_progress, \
		&module_card_effects, &module_science_cards, &module_trade_cards, \
		&module_politics_cards, &module_diplomat, &module_route_award, \
		&module_special_step

static const struct rule_module *const land_modules[] = { SHARED_MODULES, NULL };
static const struct rule_module *const sea_modules[] = {
	SHARED_MODULES,  &module_gold_fields, &module_ships,        &module_trade_route,
	&module_islands, &module_pirate,      &module_moving_ships, NULL,
};

static void take_map(struct setup *setup, const struct map_extras *map)
{
	take_points_by_size(setup, map);
	islands_take_map(setup, map);
	pirate_take_map(setup, map);
}

static bool is_land(const struct options *o, const struct board *b, hex_id hex)
{
	return hex != NO_HEX && !terrains[b->hexes[hex].terrain].water;
}

/* The army's award is never given. */
#define SHARED_RULES \
	.name = "knights", .revision = 1, .min_players = 2, .max_players = KNIGHTS_SEATS, \
	.points = 13, .min_points = 4, .max_points = 30, .extra_map_points = 2, \
	.kind_count = KNIGHTS_KINDS, .commodity_count = TRACKS, .kinds = kinds, \
	.terrains = terrains, .pieces = pieces, .boxes = boxes, .maps_of = &ruleset_seafarers, \
	.awards[AWARD_ROUTE] = { "longest_road", .minimum = 5, .half_points = 4 }, \
	.awards[AWARD_ARMY] = { "largest_army" }, .bank_rates = { { 4, 4, 4, 4, 4, 4, 4, 4 } }, \
	.drafts_a_city = true, .payout = &event_roll_pays, \
	.state_size = sizeof(struct knights_state), .has_edge = board_has_every_edge, \
	.admits_robber = is_land

const struct ruleset ruleset_knights_at_sea = {
	SHARED_RULES,
	.options = sea_options,
	.terrain_count = COUNT_OF(terrains),
	.piece_count = COUNT_OF(pieces),
	.modules = sea_modules,
	.strategy = &strategy_knights_at_sea,
	.take_map = take_map,
};

const struct ruleset ruleset_knights = {
	SHARED_RULES,
	.options = land_options,
	.terrain_count = DESERT + 1,
	.piece_count = COUNT_OF(pieces) - 1,
	.modules = land_modules,
	.strategy = &strategy_knights,
	.deal = classic_deal,
	.on_maps = &ruleset_knights_at_sea,
};
