/* A26 and A27: an enemy piece with units all around it is replaced, or removed for points. */
#include "engine/games/armed/modules.h"

const struct event_type event_piece_replaced = { "piece_replaced" };
const struct event_type event_piece_removed = { "piece_removed" };
const struct reason why_nothing_to_capture = {
	"nothing_to_capture",
	"A26: the enemy has no piece there",
};
const struct reason why_not_surrounded = {
	"not_surrounded",
	"A26: the seat must hold every hex that touches the piece",
};
const struct reason why_no_replacement = {
	"no_replacement",
	"A27: the seat has no such piece in stock to put there",
};

const char *const capture_choice_names[CAPTURE_CHOICES] = { "replace", "remove" };

static bool names_one_place(const struct board *b, const struct move *m)
{
	if (m->corner == NO_CORNER)
		return m->edge < b->edge_count;
	return m->corner < b->corner_count && m->edge == NO_EDGE;
}

static struct piece piece_named(const struct game *g, const struct move *m)
{
	return m->corner != NO_CORNER ? g->corners[m->corner] : g->edges[m->edge];
}

static struct verdict check_capture(const struct game *g, const struct move *m)
{
	if (!names_one_place(&g->board, m) || armed_move(m)->capture_choice < 0 ||
	    armed_move(m)->capture_choice >= CAPTURE_CHOICES)
		return REFUSED_FOR(why_no_such_place);

	struct piece victim = piece_named(g, m);
	hex_set touching = m->corner != NO_CORNER ? hexes_around(&g->board, m->corner)
	                                          : hexes_beside(&g->board, m->edge);
	struct verdict verdict = {
		.facts = { .corner = m->corner, .edge = m->edge, .piece = victim.type },
	};

	verdict.facts.hex = first_hex(touching & ~capturing_hexes(g, m->seat));
	if (victim.owner != enemy_of(m->seat))
		verdict.why = &why_nothing_to_capture;
	else if (verdict.facts.hex != NO_HEX)
		verdict.why = &why_not_surrounded;
	else if (armed_move(m)->capture_choice == CAPTURE_REPLACE &&
	         g->players[m->seat].stock[victim.type] == 0)
		verdict.why = &why_no_replacement;
	return verdict;
}

static void apply_capture(struct game *g, const struct move *m, struct events *out)
{
	struct piece victim = piece_named(g, m);
	bool removes = armed_move(m)->capture_choice == CAPTURE_REMOVE;
	struct piece left = removes ? NO_PIECE : (struct piece){ victim.type, m->seat };

	if (m->corner != NO_CORNER)
		put_on_corner(g, m->corner, left);
	else
		put_on_edge(g, m->edge, left);
	if (removes) {
		g->players[victim.owner].stock[victim.type]--;
		g->players[victim.owner].lost[victim.type]++;
	}
	EMIT(out, *(removes ? &event_piece_removed : &event_piece_replaced), .seat = m->seat,
	     .other = victim.owner, .piece = victim.type, .corner = m->corner, .edge = m->edge,
	     .hex = NO_HEX);
	decide_route_award(g, out);
}

static void list_capture_choices(const struct game *g, struct move m, struct moves *out)
{
	if (piece_named(g, &m).owner != enemy_of(m.seat))
		return;
	for (armed_move(&m)->capture_choice = 0; armed_move(&m)->capture_choice < CAPTURE_CHOICES;
	     armed_move(&m)->capture_choice++)
		list_if_allowed(g, &m, out);
}

static void list_capture(const struct game *g, struct move *m, struct moves *out)
{
	for (m->corner = 0; m->corner < g->board.corner_count; m->corner++)
		list_capture_choices(g, *m, out);
	m->corner = NO_CORNER;
	for (m->edge = 0; m->edge < g->board.edge_count; m->edge++)
		list_capture_choices(g, *m, out);
}

static const struct field capture_fields[] = {
	{ "corner", FIELD_CORNER, AT(struct move, corner) },
	{ "edge", FIELD_EDGE, AT(struct move, edge) },
	{ "then", FIELD_CHOICE, FIELD_REQUIRED,
	  OWN_AT(struct move, struct armed_move, capture_choice), NAMED(capture_choice_names) },
	{ NULL },
};

const struct move_rule move_capture = {
	.name = "capture",
	.fields = capture_fields,
	.when = WHEN_ACTING,
	.check = check_capture,
	.apply = apply_capture,
	.list = list_capture,
};

/* A31 */
static int last_one_standing(const struct game *g)
{
	for (int seat = 0; seat < SIDES; seat++) {
		const uint8_t *placed = g->players[seat].placed;

		if (placed[PIECE_SETTLEMENT] + placed[PIECE_CITY] == 0)
			return enemy_of(seat);
	}
	return NO_SEAT;
}

const struct rule_module module_captures = {
	.moves = MOVES(&move_capture),
	.extra_half_points = war_half_points,
	.other_winner = last_one_standing,
};
