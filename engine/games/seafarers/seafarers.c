#include "engine/games/seafarers/seafarers.h"

#include "base/array.h"
#include "engine/map.h"
#include "engine/rules/modules.h"

enum { FEWEST_POINTS = 10, MOST_POINTS = 14 }; /* of a map that names none (S29) */

static const struct terrain terrains[] = {
	[WOOD] = { "wood", WOOD },
	[BRICK] = { "brick", BRICK },
	[SHEEP] = { "sheep", SHEEP },
	[WHEAT] = { "wheat", WHEAT },
	[ORE] = { "ore", ORE },
	[DESERT] = { "desert", NO_KIND },
	{ "gold", NO_KIND, .gold = true },
	{ "sea", NO_KIND, .water = true },
	{ "fog", NO_KIND, .fog = true },
};

static const struct piece_kind *const pieces[] = { &piece_none, &piece_road, &piece_settlement,
	                                           &piece_city, &piece_ship };

/* S1 */
static const struct game_box boxes[] = {
	{ .max_players = 4, .bank = { { 19, 19, 19, 19, 19 } }, .deck = { 14, 5, 2, 2, 2 } },
	{
		.max_players = 6,
		.bank = { { 24, 24, 24, 24, 24 } },
		.deck = { 20, 5, 3, 3, 3 },
		.extra_turns = true,
	},
};

static const struct map_text maps[] = {
#include "engine/games/seafarers/maps.h"
	{ NULL },
};

static const char *const options[] = {
	"map",        "points", "trading", "before-roll", "deals",  "extra-turn", "gifts",
	"hand-limit", "reds",   "draft",   "order",       "robber", "dice",       NULL,
};

static const struct rule_module *const modules[] = {
	&module_draft,
	&module_turn,
	&module_production,
	&module_gold_fields,
	&module_building,
	&module_ships,
	&module_trade_route,
	&module_islands,
	&module_fog,
	&module_trading,
	&module_robber,
	&module_pirate,
	&module_discards,
	&module_dev_cards,
	&module_route_award,
	&module_army_award,
	&module_special_step,
	&module_moving_ships,
	NULL,
};

void take_points_by_size(struct setup *setup, const struct map_extras *map)
{
	int points = map->producing / 2;

	if (setup->options.points > 0)
		return;
	points = points < FEWEST_POINTS ? FEWEST_POINTS : points;
	points = points < MOST_POINTS ? points : MOST_POINTS;
	setup->options.points = points + options_ruleset(&setup->options)->extra_map_points;
}

static void take_map(struct setup *setup, const struct map_extras *map)
{
	take_points_by_size(setup, map);
	islands_take_map(setup, map);
	fog_take_map(setup, map);
	pirate_take_map(setup, map);
}

static bool is_land(const struct board *b, hex_id hex)
{
	return hex != NO_HEX && !terrains[b->hexes[hex].terrain].water &&
	       !terrains[b->hexes[hex].terrain].fog;
}

static bool admits_robber(const struct options *o, const struct board *b, hex_id hex)
{
	return is_land(b, hex);
}

static const char *board_fault(const struct board *b)
{
	for (const struct hex *hex = b->hexes; hex < b->hexes + b->hex_count; hex++) {
		if (hex->number && !terrain_produces(&terrains[hex->terrain]))
			return "only a hex that produces has a number";
	}
	for (const struct harbor *h = b->harbors; h < b->harbors + b->harbor_count; h++) {
		if (!is_land(b, b->edges[h->edge].hexes[0]) &&
		    !is_land(b, b->edges[h->edge].hexes[1]))
			return "a harbor needs land on one side of its edge";
	}
	return NULL;
}

const struct ruleset ruleset_seafarers = {
	.name = "seafarers",
	.revision = 1,
	.min_players = 2,
	.max_players = 6,
	.points = MOST_POINTS,
	.min_points = 3,
	.max_points = 30,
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
	.strategy = &strategy_seafarers,
	.maps = maps,
	.usual_map = "shores",
	.has_edge = board_has_every_edge,
	.take_map = take_map,
	.board_fault = board_fault,
	.admits_robber = admits_robber,
};
