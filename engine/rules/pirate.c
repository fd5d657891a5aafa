/* S15 to S17: the pirate, which may be moved in the robber's place. */
#include "engine/map.h"
#include "engine/rules/modules.h"

const struct event_type event_pirate_moved = { "pirate_moved" };
const struct reason why_pirate_must_move = { "pirate_must_move", "S16: the pirate must move" };
const struct reason why_pirate_not_there = { "pirate_not_there",
	                                     "S16: the pirate keeps to the sea" };
const struct reason why_pirate_friendly = {
	"pirate_friendly",
	"robber=friendly: an opponent with a ship there shows no more points than the draft gives",
};
const struct reason why_pirate_blocks = {
	"pirate_blocks",
	"S17: no ship comes to or leaves an edge of the pirate's hex",
};

struct pirate {
	hex_id hex;
};

hex_id pirate_hex(const struct game *g)
{
	const struct pirate *pirate = module_state(g, &module_pirate);

	return pirate->hex;
}

unsigned seats_with_ships_at(const struct game *g, hex_id hex)
{
	unsigned seats = 0;

	for (int i = 0; hex != NO_HEX && i < 6; i++) {
		struct piece piece = g->edges[g->board.hex_links[hex].edges[i]];

		if (g->rules->pieces[piece.type]->move == &move_ship)
			seats |= 1U << piece.owner;
	}
	return seats;
}

static unsigned opponents_at(const struct game *g, int thief, hex_id hex)
{
	return seats_with_ships_at(g, hex) & ~(1U << thief);
}

static bool has_friendly_place(const struct game *g, int thief)
{
	for (int hex = 0; hex < g->board.hex_count; hex++) {
		if (is_water(g, hex) && spared_among(g, opponents_at(g, thief, hex)) == NO_SEAT)
			return true;
	}
	return pirate_hex(g) != NO_HEX; /* it can go to the frame */
}

static struct verdict check_pirate(const struct game *g, const struct move *m)
{
	if (m->hex >= g->board.hex_count && m->hex != NO_HEX)
		return REFUSED_FOR(why_no_such_place);
	if (!is_water(g, m->hex))
		return REFUSED(why_pirate_not_there, .hex = m->hex);
	if (m->hex == pirate_hex(g))
		return REFUSED(why_pirate_must_move, .hex = m->hex);
	unsigned opponents = opponents_at(g, m->seat, m->hex);
	int spared = g->options.robber == ROBBER_FRIENDLY ? spared_among(g, opponents) : NO_SEAT;

	if (spared != NO_SEAT && has_friendly_place(g, m->seat))
		return REFUSED(why_pirate_friendly, .hex = m->hex, .other = spared);
	return check_victim(g, m, opponents);
}

void put_pirate(struct game *g, hex_id hex)
{
	struct pirate *pirate = module_state(g, &module_pirate);

	pirate->hex = hex;
}

static void apply_pirate(struct game *g, const struct move *m, struct events *out)
{
	put_pirate(g, m->hex);
	owed_done(g, m->seat);
	EMIT(out, event_pirate_moved, .seat = m->seat, .hex = m->hex);
	apply_theft(g, m, out);
}

static void list_pirate(const struct game *g, struct move *m, struct moves *out)
{
	for (m->hex = 0; m->hex < g->board.hex_count; m->hex++)
		list_victims(g, m, opponents_at(g, m->seat, m->hex), out);
	m->hex = NO_HEX;
	list_victims(g, m, 0, out);
}

const struct move_rule move_pirate = {
	.name = "pirate",
	.fields = fields_theft,
	.when = WHEN_ROBBING,
	.check = check_pirate,
	.draw = draw_theft,
	.check_chance = check_theft,
	.apply = apply_pirate,
	.list = list_pirate,
};

struct verdict check_clear_of_pirate(const struct game *g, edge_id edge)
{
	const hex_id *beside = g->board.edges[edge].hexes;
	hex_id hex = pirate_hex(g);

	if (hex != NO_HEX && (beside[0] == hex || beside[1] == hex))
		return REFUSED(why_pirate_blocks, .edge = edge, .hex = hex);
	return ALLOWED;
}

static struct verdict check_new_ship(const struct game *g, const struct move *m)
{
	return m->rule == &move_ship ? check_clear_of_pirate(g, m->edge) : ALLOWED;
}

void pirate_take_map(struct setup *setup, const struct map_extras *map)
{
	struct pirate *pirate = (void *)setup_state(setup, &module_pirate);

	pirate->hex = map->pirate;
}

static const char *fault(const struct game *g)
{
	return is_water(g, pirate_hex(g)) ? NULL : "the pirate must be on a sea hex or the frame";
}

static const struct field saved[] = {
	{ "pirate", FIELD_HEX, AT(struct pirate, hex) },
	{ NULL },
};

const struct rule_module module_pirate = {
	.moves = MOVES(&move_pirate),
	.state_size = sizeof(struct pirate),
	.state_fields = saved,
	.board_fields = saved,
	.fault = fault,
	.check_move = check_new_ship,
};
