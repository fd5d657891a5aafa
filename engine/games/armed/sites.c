/* A8, A9 and A28: ships, and where the sea, the homelands and the enemy let no piece go. */
#include "engine/games/armed/modules.h"

const struct reason why_road_at_sea = { "road_at_sea", "A8: a road needs land on one side" };
const struct reason why_ship_on_land = { "ship_on_land", "A8: a ship needs sea on one side" };
const struct reason why_corner_at_sea = { "corner_at_sea", "A8: a settlement needs land" };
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
	if (m->rule == &move_settle && !is_on_island(&g->board, m->corner))
		return REFUSED(why_corner_at_sea, .corner = m->corner);
	if (enemy != NO_HEX)
		return REFUSED(why_hindered, .corner = m->corner, .edge = NO_EDGE, .hex = enemy,
		               .other = enemy_of(m->seat));
	return ALLOWED;
}

/* The two hexes beside an edge and the one that it points at are those around its far end. */
static struct verdict check_edge(const struct game *g, const struct move *m)
{
	const struct edge *edge = &g->board.edges[m->edge];
	int wet_sides = is_sea(&g->board, edge->hexes[0]) + is_sea(&g->board, edge->hexes[1]);
	hex_id enemy = NO_HEX;

	if (m->rule == &move_road && wet_sides == 2)
		return REFUSED(why_road_at_sea, .edge = m->edge);
	if (m->rule == &move_ship && wet_sides == 0)
		return REFUSED(why_ship_on_land, .edge = m->edge);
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

const struct piece_kind piece_ship = {
	.name = "ship",
	.price = { { [WOOD] = 1, [SHEEP] = 1 } },
	.supply = 15,
	.on_edge = true,
	.move = &move_ship,
};

const struct move_rule move_ship = {
	.name = "ship",
	.fields = fields_at_edge,
	.when = WHEN_ACTING | WHEN_FREE_ROAD,
	.check = check_link,
	.check_means = check_piece_means,
	.apply = apply_build,
	.list = list_links,
};

const struct rule_module module_ships = {
	.moves = MOVES(&move_ship),
	.check_move = check_site,
};
