/* A5 to A7: the homelands are arranged in secret, and the second to come in reveals both. */
#include "engine/games/armed/homelands.h"

#include <string.h>

#include "base/array.h"
#include "engine/games/armed/modules.h"

enum { STARTING_GOLD = 2, STARTING_STRENGTH = 2 };

const uint8_t homeland_numbers[HOMELAND_HEXES] = { 3, 4, 5, 6, 10 };

const struct duty duty_arrange = { "arrange", .together = true };
const struct event_type event_arranged = { "arranged" };
const struct event_type event_revealed = { "revealed", .reveals = true };
const struct reason why_revealed = { "revealed", "A5: the homelands have been revealed" };
const struct reason why_wrong_homeland = {
	"wrong_homeland",
	"A5: the five homeland hexes take one of each resource, and 3, 4, 5, 6 and 10",
};
const struct reason why_wrong_start_hex = {
	"wrong_start_hex",
	"A7: units start beside their settlements, two to a hex at most, on their own ground",
};

/* Nothing chosen: NO_HEX, NO_KIND and no number. */
static struct homeland homeland_blank(void)
{
	struct homeland blank;

	for (int i = 0; i < HOMELAND_HEXES; i++)
		blank.tiles[i] = (struct tile){ NO_HEX, NO_KIND };
	memset(blank.unit_hexes, NO_HEX, sizeof blank.unit_hexes);
	return blank;
}

struct homeland homeland_plain(int seat)
{
	struct homeland plain = {
		.unit_hexes[AIR] = home_waters(seat),
		.unit_hexes[BATTLESHIP] = home_waters(seat),
		.unit_hexes[ARMOR] = homeland_hex(seat, 3),
		.unit_hexes[INFANTRY] = homeland_hex(seat, 4),
	};

	for (int i = 0; i < HOMELAND_HEXES; i++)
		plain.tiles[i] = (struct tile){ homeland_hex(seat, i), i, homeland_numbers[i] };
	return plain;
}

/* In the order of homeland_hex(). The second hex and the last two touch two settlements each. */
static const struct layout {
	int8_t terrains[HOMELAND_HEXES];
	uint8_t numbers[HOMELAND_HEXES];
} layouts[] = {
	{ { BRICK, WHEAT, ORE, WOOD, SHEEP }, { 10, 4, 3, 6, 5 } },
	{ { BRICK, WHEAT, ORE, SHEEP, WOOD }, { 10, 5, 3, 4, 6 } },
	{ { BRICK, ORE, SHEEP, WHEAT, WOOD }, { 10, 4, 3, 5, 6 } },
	{ { WHEAT, ORE, BRICK, WOOD, SHEEP }, { 10, 4, 3, 6, 5 } },
};

struct homeland homeland_sensible(int seat, struct chance *chance)
{
	const struct layout *layout = &layouts[chance->below(chance, COUNT_OF(layouts))];
	struct homeland h = homeland_plain(seat);

	for (int i = 0; i < HOMELAND_HEXES; i++) {
		h.tiles[i].terrain = layout->terrains[i];
		h.tiles[i].number = layout->numbers[i];
	}
	return h;
}

static bool has_one_of_each(const struct homeland *h, int seat)
{
	for (int wanted = 0; wanted < HOMELAND_HEXES; wanted++) {
		bool hex = false, terrain = false, number = false;

		for (const struct tile *p = h->tiles; p < h->tiles + HOMELAND_HEXES; p++) {
			hex |= p->hex == homeland_hex(seat, wanted);
			terrain |= p->terrain == wanted;
			number |= p->number == homeland_numbers[wanted];
		}
		if (!hex || !terrain || !number)
			return false;
	}
	return true;
}

static struct verdict check_homeland(const struct game *g, int seat, const struct homeland *h)
{
	if (!has_one_of_each(h, seat))
		return REFUSED_FOR(why_wrong_homeland);
	for (int type = 0; type < UNIT_TYPES; type++) {
		hex_id hex = h->unit_hexes[type];
		int stack = 0;

		for (int other = 0; other < UNIT_TYPES; other++)
			stack += h->unit_hexes[other] == hex;
		if (!has_hex(base_hexes(g, seat), hex) || !is_ground_for(&g->board, type, hex) ||
		    stack > MAX_STACK)
			return REFUSED(why_wrong_start_hex, with_armed_facts(.type = type));
	}
	return ALLOWED;
}

static struct verdict check_arrange(const struct game *g, const struct move *m)
{
	if (g->turn_number > 0)
		return REFUSED_FOR(why_revealed);
	return check_homeland(g, m->seat, &armed_move(m)->homeland);
}

static void reveal(struct game *g, int seat, struct events *out)
{
	struct side *side = side_of(g, seat);

	for (const struct tile *p = side->plan.tiles; p < side->plan.tiles + HOMELAND_HEXES; p++) {
		g->board.hexes[p->hex].terrain = p->terrain;
		g->board.hexes[p->hex].number = p->number;
	}
	for (int type = 0; type < UNIT_TYPES; type++)
		side->units[first_unit_of(type)] =
			(struct unit){ side->plan.unit_hexes[type], STARTING_STRENGTH };
	side->plan = homeland_blank();
	EMIT(out, event_revealed, .seat = seat, .hex = NO_HEX, .corner = NO_CORNER,
	     .edge = NO_EDGE);
}

static void give_starting_cards(struct game *g, int seat, struct events *out)
{
	const struct corner *junction = &g->board.corners[home_junction(&g->board, seat)];

	for (int i = 0; i < HOME_SETTLEMENTS; i++) {
		if (!has_hex(hexes_around(&g->board, junction->neighbours[i]), home_waters(seat)))
			continue;
		struct cards cards = harvest_at(g, junction->neighbours[i], 1);

		cards_move(&g->bank, &g->players[seat].hand, cards);
		EMIT(out, event_starting_cards, .seat = seat, .get = cards);
	}
}

static void apply_arrange(struct game *g, const struct move *m, struct events *out)
{
	side_of(g, m->seat)->plan = armed_move(m)->homeland;
	if (owed_by(g, m->seat))
		owed_done(g, m->seat);
	if (g->owed_count > 0) {
		g->turn = enemy_of(m->seat);
		EMIT(out, event_arranged, .seat = m->seat);
		return;
	}
	for (int seat = 0; seat < SIDES; seat++)
		reveal(g, seat, out);
	for (int seat = 0; seat < SIDES; seat++)
		give_starting_cards(g, seat, out);
}

/* There are too many ways to list, so this gives five: each resource once on each hex. */
static void list_arrange(const struct game *g, struct move *m, struct moves *out)
{
	struct homeland *h = &armed_move(m)->homeland;

	*h = homeland_plain(m->seat);
	for (int turn = 0; turn < HOMELAND_HEXES; turn++) {
		for (int i = 0; i < HOMELAND_HEXES; i++)
			h->tiles[i].terrain = (i + turn) % CLASSIC_KINDS;
		list_if_allowed(g, m, out);
	}
}

static const struct field tile_fields[] = {
	{ "at", FIELD_HEX, AT(struct tile, hex) },
	{ "terrain", FIELD_KIND, AT(struct tile, terrain) },
	{ "number", FIELD_NUMBER, AT(struct tile, number), .min = 2, .max = 12 },
	{ NULL },
};

static const struct field unit_hex_fields[] = {
	{ "air", FIELD_HEX, .offset = AIR, .size = sizeof(hex_id) },
	{ "battleship", FIELD_HEX, .offset = BATTLESHIP, .size = sizeof(hex_id) },
	{ "armor", FIELD_HEX, .offset = ARMOR, .size = sizeof(hex_id) },
	{ "infantry", FIELD_HEX, .offset = INFANTRY, .size = sizeof(hex_id) },
	{ NULL },
};

static const struct field arrange_fields[] = {
	{ "hexes", FIELD_GROUP, FIELD_REQUIRED,
	  OWN_LIST_AT(struct move, struct armed_move, homeland.tiles), .fields = tile_fields },
	{ "units", FIELD_GROUP, FIELD_REQUIRED,
	  OWN_AT(struct move, struct armed_move, homeland.unit_hexes), .fields = unit_hex_fields },
	{ NULL },
};

const struct move_rule move_arrange = {
	.name = "arrange",
	.fields = arrange_fields,
	.when = WHEN_IDLE, /* whoever is done first may think again */
	.answers = DUTIES(&duty_arrange),
	.check = check_arrange,
	.apply = apply_arrange,
	.list = list_arrange,
};

static void start_side(struct game *g, int seat)
{
	const struct corner *junction = &g->board.corners[home_junction(&g->board, seat)];

	for (int i = 0; i < HOMELAND_HEXES; i++) {
		g->board.hexes[homeland_hex(seat, i)].terrain = TERRAIN_BARE;
		g->board.hexes[homeland_hex(seat, i)].number = 0;
	}
	for (int i = 0; i < HOME_SETTLEMENTS; i++) {
		put_on_corner(g, junction->neighbours[i], (struct piece){ PIECE_SETTLEMENT, seat });
		put_on_edge(g, junction->edges[i], (struct piece){ PIECE_ROAD, seat });
	}
	for (int i = 0; i < HOME_SHIPS && revision_of(g)->starts_with_ships; i++)
		put_on_edge(g, home_ship_edge(&g->board, seat, i),
		            (struct piece){ piece_type(g->rules, &piece_ship), seat });
	side_of(g, seat)->gold = STARTING_GOLD;
	side_of(g, seat)->plan = homeland_blank();
	owe(g, &duty_arrange, seat);
}

static void start(struct game *g)
{
	for (int seat = 0; seat < SIDES; seat++)
		start_side(g, seat);
}

static void hide(struct game *known, int viewer)
{
	for (int seat = 0; seat < SIDES; seat++) {
		if (seat != viewer)
			side_of(known, seat)->plan = homeland_blank();
	}
	if (known->turn_number > 0 || !revision_of(known)->hides_island_tokens)
		return;
	for (hex_set left = island_hexes(&known->board) & ~hex_bit(GOLD_HEX); left;)
		known->board.hexes[take_hex(&left)].number = 0;
}

/* A view, in which an arrangement that is in shows blank, is told by its hidden deck. */
static const char *fault(const struct game *g)
{
	for (int seat = 0; seat < SIDES && g->turn_number == 0 && !g->deck.unseen_top; seat++) {
		if (!owed_by(g, seat) &&
		    check_homeland(g, seat, &armed_state(g)->sides[seat].plan).why)
			return "a homeland is neither arranged nor owed";
	}
	for (int i = 0; i < g->owed_count; i++) {
		if ((g->owed[i].duty == &duty_arrange) != (g->turn_number == 0))
			return "homelands are arranged before the first turn, and nothing else is";
	}
	return NULL;
}

static const struct field plan_fields[] = {
	{ "hexes", FIELD_GROUP, LIST_AT(struct side, plan.tiles), .fields = tile_fields },
	{ "units", FIELD_GROUP, AT(struct side, plan.unit_hexes), .fields = unit_hex_fields },
	{ NULL },
};

static const struct field saved[] = {
	{ "plans", FIELD_GROUP, OWN_LIST_AT(struct game, struct armed_state, sides),
	  .fields = plan_fields },
	{ NULL },
};

const struct rule_module module_homelands = {
	.moves = MOVES(&move_arrange),
	.duties = DUTIES(&duty_arrange),
	.fields = saved,
	.start = start,
	.hide = hide,
	.fault = fault,
};
