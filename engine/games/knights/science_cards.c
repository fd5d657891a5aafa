/* K33: the cards of the science deck. */
#include "engine/games/knights/modules.h"

enum { CRANE_DISCOUNT = 1, CARDS_FROM_A_HEX = 2 };

const struct cards price_with_medicine = { { [WHEAT] = 1, [ORE] = 2 } };

const struct duty duty_smith = { "smith" }; /* the second promotion */
const struct event_type event_tokens_swapped = { "tokens_swapped" };
const struct reason why_wrong_dice = { "wrong_dice", "K33: each die shows 1 to 6" };
const struct reason why_wrong_tokens = {
	"wrong_tokens",
	"K33: the Inventor swaps two different numbers, and no 2, 6, 8 or 12",
};

static struct verdict check_alchemist(const struct game *g, const struct move *m)
{
	return are_dice(m->dice) ? ALLOWED : REFUSED_FOR(why_wrong_dice);
}

static void apply_alchemist(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	take_roll(g, m->dice, out);
}

static void list_dice(const struct game *g, struct move *m, struct moves *out)
{
	for (m->dice[0] = 1; m->dice[0] <= 6; m->dice[0]++) {
		for (m->dice[1] = 1; m->dice[1] <= 6; m->dice[1]++)
			list_if_allowed(g, m, out);
	}
}

const struct move_rule move_alchemist = {
	.name = "alchemist",
	.fields = fields_dice,
	.when = WHEN_ROLLING,
	.check = check_alchemist,
	.check_means = check_card_held,
	.apply = apply_alchemist,
	.list = list_dice,
};

static struct verdict check_crane(const struct game *g, const struct move *m)
{
	return check_level(g, m, CRANE_DISCOUNT);
}

static void apply_crane(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	buy_level(g, m, CRANE_DISCOUNT, out);
}

const struct move_rule move_crane = {
	CARD_MOVE("crane", check_crane, apply_crane),
	.fields = fields_track,
	.list = list_tracks,
};

static void apply_engineer(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	build_wall(g, m, out);
}

const struct move_rule move_engineer = {
	CARD_MOVE("engineer", check_wall, apply_engineer),
	.fields = fields_at_corner,
	.list = list_own_buildings,
};

bool inventor_may_take(const struct game *g, hex_id hex)
{
	int odds = hex < g->board.hex_count ? token_odds(g->board.hexes[hex].number) : 0;

	return odds > token_odds(2) && odds < token_odds(6);
}

static struct verdict check_inventor(const struct game *g, const struct move *m)
{
	hex_id second = KNIGHTS_MOVE(m)->second_hex;

	if (!inventor_may_take(g, m->hex) || !inventor_may_take(g, second) ||
	    g->board.hexes[m->hex].number == g->board.hexes[second].number)
		return REFUSED_FOR(why_wrong_tokens);
	return ALLOWED;
}

static void apply_inventor(struct game *g, const struct move *m, struct events *out)
{
	hex_id second = KNIGHTS_MOVE(m)->second_hex;
	uint8_t number = g->board.hexes[m->hex].number;

	spend_card(g, m, out);
	g->board.hexes[m->hex].number = g->board.hexes[second].number;
	g->board.hexes[second].number = number;
	EMIT(out, event_tokens_swapped, .seat = m->seat, .hex = m->hex, OWN(.second_hex = second));
}

/* A large map has too many pairs to list, so each hex comes with one partner. */
static void list_inventor(const struct game *g, struct move *m, struct moves *out)
{
	for (m->hex = 0; m->hex < g->board.hex_count; m->hex++) {
		int listed = out->count;

		for (hex_id hex = 0; hex < g->board.hex_count && out->count == listed; hex++) {
			KNIGHTS_MOVE(m)->second_hex = hex;
			list_if_allowed(g, m, out);
		}
	}
}

static const struct field inventor_fields[] = {
	{ "at", FIELD_HEX, FIELD_REQUIRED, AT(struct move, hex) },
	{ "with", FIELD_HEX, FIELD_REQUIRED, MOVE_AT(second_hex) },
	{ NULL },
};

const struct move_rule move_inventor = {
	CARD_MOVE("inventor", check_inventor, apply_inventor),
	.fields = inventor_fields,
	.list = list_inventor,
};

/* What Irrigation or Mining brings. */
static struct cards harvest_of(const struct game *g, const struct move *m)
{
	int kind = m->rule == &move_irrigation ? WHEAT : ORE, count = 0;

	for (int hex = 0; hex < g->board.hex_count; hex++) {
		if (terrain_at(g, hex)->yields == kind && seats_at_hex(g, hex) >> m->seat & 1)
			count += CARDS_FROM_A_HEX;
	}
	return cards_of(kind, count < g->bank.of[kind] ? count : g->bank.of[kind]);
}

static struct verdict check_harvest(const struct game *g, const struct move *m)
{
	struct cards harvest = harvest_of(g, m);

	return check_effect(m, cards_total(&harvest) > 0);
}

static void apply_harvest(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	take_from_bank(g, m->seat, harvest_of(g, m), out);
}

const struct move_rule move_irrigation = { CARD_MOVE("irrigation", check_harvest, apply_harvest) };
const struct move_rule move_mining = { CARD_MOVE("mining", check_harvest, apply_harvest) };

static struct verdict check_medicine(const struct game *g, const struct move *m)
{
	struct move city = move_of(&move_city, m->seat);

	city.corner = m->corner;
	struct verdict site = check_choice(g, &city);

	if (site.why)
		return site;
	if (g->players[m->seat].stock[PIECE_CITY] == 0)
		return REFUSED(why_out_of_pieces, .piece = PIECE_CITY);
	return check_purchase(g, m->seat, &price_with_medicine);
}

static void apply_medicine(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	purchase(g, m->seat, &price_with_medicine);
	EMIT(out, event_built, .seat = m->seat, .piece = PIECE_CITY, .corner = m->corner,
	     .replaced = g->corners[m->corner].type, .other = m->seat);
	put_on_corner(g, m->corner, (struct piece){ PIECE_CITY, m->seat });
}

const struct move_rule move_medicine = {
	CARD_MOVE("medicine", check_medicine, apply_medicine),
	.fields = fields_at_corner,
	.list = list_own_buildings,
};

static void apply_road_building(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	grant_free_roads(g, m->seat);
}

const struct move_rule move_road_building = {
	CARD_MOVE("roads", check_road_possible, apply_road_building),
};

static void apply_smith(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	promote(g, m, out);
	if (has_corner_for(g, move_of(&move_promote, m->seat)))
		owe(g, &duty_smith, m->seat);
}

const struct move_rule move_smith = {
	CARD_MOVE("smith", check_promotion, apply_smith),
	.fields = fields_at_corner,
	.list = list_own_buildings,
};

const struct rule_module module_science_cards = {
	.moves = MOVES(&move_alchemist, &move_crane, &move_engineer, &move_inventor,
	               &move_irrigation, &move_medicine, &move_mining, &move_road_building,
	               &move_smith),
	.duties = DUTIES(&duty_smith, &duty_free_road),
	.react = end_free_roads_without_a_place,
};
