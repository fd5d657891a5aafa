#include "base/array.h"
#include "engine/games/inca/modules.h"

static const char *const kinds[INCA_KINDS] = {
	"wood", "stone", "wool", "potato", "ore", "fish", "coca", "feathers",
};

static const struct terrain terrains[] = {
	{ "wood", INCA_WOOD },
	{ "stone", INCA_STONE },
	{ "wool", INCA_WOOL },
	{ "potato", INCA_POTATO },
	{ "ore", INCA_ORE },
	{ "fish", INCA_FISH, .water = true },
	{ "coca", INCA_COCA },
	{ "feathers", INCA_FEATHERS },
	{ "water", NO_KIND, .water = true },
};

/* I2. Points go to the tribe when a piece is built, so a piece on the board has none. */
static const struct piece_kind road = {
	.name = "road",
	.price = { { [INCA_WOOD] = 1, [INCA_STONE] = 1 } },
	.supply = 7,
	.on_edge = true,
	.move = &move_road,
};

static const struct piece_kind settlement = {
	.name = "settlement",
	.price = { { [INCA_WOOD] = 1, [INCA_STONE] = 1, [INCA_WOOL] = 1, [INCA_POTATO] = 1 } },
	.supply = 8,
	.yield = 1,
	.move = &move_settle,
};

static const struct piece_kind city = {
	.name = "city",
	.price = { { [INCA_POTATO] = 2, [INCA_ORE] = 3 } },
	.supply = 2,
	.yield = 2,
	.move = &move_city,
};

static const struct piece_kind *const pieces[] = { &piece_none, &road, &settlement, &city };

/* I1, I3 and I10. The second deck is like the first. */
static const struct game_box box = {
	.max_players = 4,
	.hex_count = 29,
	.bank = { { 20, 20, 20, 20, 20, 12, 12, 12 } },
	.deck = { [DEV_KNIGHT] = 7, [DEV_ROADS] = 1, [DEV_PLENTY] = 1, [DEV_MONOPOLY] = 1 },
};

static const char *const options[] = {
	"trading", "before-roll", "deals",  "gifts", "hand-limit", "board", "reds",
	"draft",   "order",       "robber", "dice",  "priests",    NULL,
};

static const struct rule_module *const modules[] = {
	&module_draft,      &module_turn,
	&module_production, &module_building,
	&module_trading,    &module_robber,
	&module_discards,   &module_dev_cards,
	&module_tribes,     &module_route_award,
	&module_army_award, &module_award_powers,
	&module_priests,    NULL,
};

/* I6 */
static bool admits_robber(const struct options *o, const struct board *b, hex_id hex)
{
	if (hex == NO_HEX)
		return true;
	return o->revision == 1 ? b->hexes[hex].number != 0 : inca_is_land(b, hex);
}

/* I8 */
static bool bundle_buys_any(const struct options *o)
{
	return o->revision > 1;
}

const struct ruleset ruleset_inca = {
	.name = "inca",
	.revision = 2,
	.min_players = 3,
	.max_players = 4,
	.points = 11,
	.options = options,
	.unfit_values = (const char *const[]){ "board=spiral", NULL },
	.own_options = (const struct option *const[]){ &option_priests, NULL },

	.kind_count = INCA_KINDS,
	.terrain_count = COUNT_OF(terrains),
	.piece_count = COUNT_OF(pieces),
	.kinds = kinds,
	.terrains = terrains,
	.pieces = pieces,
	.awards[AWARD_ROUTE] = { "longest_trade_route", .minimum = 3 },
	.awards[AWARD_ARMY] = { "greatest_martial_art", .minimum = 2 },
	.dev_card_price = { { [INCA_WOOL] = 1, [INCA_POTATO] = 1, [INCA_ORE] = 1 } },
	.boxes = &box,
	.bank_rates = { { 3, 3, 3, 3, 3, 2, 2, 2 } }, /* I8 */
	.bundle = { { [INCA_FISH] = 1, [INCA_COCA] = 1, [INCA_FEATHERS] = 1 } },
	.bundle_yield = 2,

	.modules = modules,
	.state_size = sizeof(struct inca_state),
	.strategy = &strategy_inca,
	.deal = inca_deal,
	.has_edge = inca_has_edge,
	.admits_robber = admits_robber,
	.bundle_buys_any = bundle_buys_any,
	.starting_places = inca_starting_places,
};
