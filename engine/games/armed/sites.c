/* A9 and A28: where the homelands and the enemy let no piece go. */
#include "engine/games/armed/modules.h"

const struct reason why_homeland_closed = {
	"homeland_closed",
	"A9: no new settlement goes on a homeland",
};
const struct reason why_hindered = {
	"hindered",
	"A28: beside an enemy unit, building takes units in both of the other hexes",
};

static struct verdict check_corner(const struct game *g, const struct move *m)
{
	hex_set around = hexes_around(&g->board, m->corner);
	hex_id enemy = hindrance_at(g, m->seat, m->corner);

	if (m->rule == &move_settle && around & (homeland_hexes(NORTH) | homeland_hexes(SOUTH)))
		return REFUSED(why_homeland_closed, .corner = m->corner);
	if (enemy != NO_HEX)
		return REFUSED(why_hindered, .corner = m->corner, .edge = NO_EDGE, .hex = enemy,
		               .other = enemy_of(m->seat));
	return ALLOWED;
}

/* The two hexes beside an edge and the one that it points at are those around its far end. */
static struct verdict check_edge(const struct game *g, const struct move *m)
{
	const struct edge *edge = &g->board.edges[m->edge];
	hex_id enemy = NO_HEX;

	for (int end = 0; end < 2; end++) {
		if (!may_lay_from(g, m->seat, edge->ends[end]))
			continue;
		enemy = hindrance_at(g, m->seat, edge->ends[1 - end]);
		if (enemy == NO_HEX)
			return ALLOWED;
	}
	return REFUSED(why_hindered, .corner = NO_CORNER, .edge = m->edge, .hex = enemy,
	               .other = enemy_of(m->seat));
}

static struct verdict check_site(const struct game *g, const struct move *m)
{
	if (m->rule == &move_road || m->rule == &move_ship)
		return check_edge(g, m);
	return m->rule == &move_settle || m->rule == &move_city ? check_corner(g, m) : ALLOWED;
}

const struct rule_module module_sites = { .check_move = check_site };
