#include "engine/games/classic/classic.h"

#include "base/array.h"
#include "engine/map.h"
#include "engine/players/strategy.h"
#include "engine/rules/modules.h"

const char *const classic_kinds[CLASSIC_KINDS] = { "wood", "brick", "sheep", "wheat", "ore" };

static const struct terrain terrains[] = {
	[WOOD] = { "wood", WOOD },    [BRICK] = { "brick", BRICK },
	[SHEEP] = { "sheep", SHEEP }, [WHEAT] = { "wheat", WHEAT },
	[ORE] = { "ore", ORE },       [DESERT] = { "desert", NO_KIND },
};

static const struct piece_kind *const pieces[] = { &piece_none, &piece_road, &piece_settlement,
	                                           &piece_city };

/* C4, C23 and C25. A deck has knights, points, Road Building, Year of Plenty and Monopoly. */
static const struct game_box boxes[] = {
	{
		.max_players = 4,
		.hex_count = 19,
		.bank = { { 19, 19, 19, 19, 19 } },
		.deck = { 14, 5, 2, 2, 2 },
		.unfit_option = "extra-turn",
	},
	{
		.max_players = 6,
		.hex_count = 30,
		.bank = { { 24, 24, 24, 24, 24 } },
		.deck = { 20, 5, 3, 3, 3 },
		.extra_turns = true,
		.unfit_option = "board",
	},
	{
		.max_players = 8,
		.hex_count = 43,
		.bank = { { 30, 30, 30, 30, 30 } },
		.deck = { 26, 5, 4, 4, 4 },
		.extra_turns = true,
		.unfit_option = "board",
	},
};

static const struct map_text maps[] = {
#include "engine/games/classic/maps.h"
	{ NULL },
};

static const char *const options[] = {
	"map",   "points", "trading", "before-roll", "deals", "extra-turn", "gifts", "hand-limit",
	"board", "reds",   "harbors", "draft",       "order", "robber",     "dice",  NULL,
};

static const struct rule_module *const modules[] = {
	&module_draft,       &module_turn,       &module_production,   &module_building,
	&module_trading,     &module_robber,     &module_discards,     &module_dev_cards,
	&module_route_award, &module_army_award, &module_special_step, NULL,
};

static bool any_hex(const struct options *o, const struct board *b, hex_id hex)
{
	return hex != NO_HEX;
}

static const struct strategy strategy = { .network = &network_classic };

const struct ruleset ruleset_classic = {
	.name = "classic",
	.revision = 1,
	.min_players = 2,
	.max_players = 8,
	.points = 10,
	.min_points = 3,
	.max_points = 22, /* 5 settlements, 4 cities, both awards and 5 point cards */
	.options = options,

	.kind_count = CLASSIC_KINDS,
	.terrain_count = COUNT_OF(terrains),
	.piece_count = COUNT_OF(pieces),
	.kinds = classic_kinds,
	.terrains = terrains,
	.pieces = pieces,
	.awards[AWARD_ROUTE] = { "longest_road", .minimum = 5, .half_points = 4 },
	.awards[AWARD_ARMY] = { "largest_army", .minimum = 3, .half_points = 4 },
	.dev_card_price = { { [SHEEP] = 1, [WHEAT] = 1, [ORE] = 1 } },
	.boxes = boxes,
	.bank_rates = { { 4, 4, 4, 4, 4 } },

	.modules = modules,
	.maps = maps,
	.deal = classic_deal,
	.has_edge = board_has_every_edge,
	.admits_robber = any_hex,
	.starting_places = classic_starting_places,
	.strategy = &strategy,
};
