#include "engine/games/armed/ways.h"

const int unit_ranges[UNIT_TYPES] = { [AIR] = 3, [BATTLESHIP] = 3, [ARMOR] = 3, [INFANTRY] = 2 };

static bool is_ship(const struct game *g, edge_id edge)
{
	return g->rules->pieces[g->edges[edge].type] == &piece_ship;
}

/* The hexes on which the piece at `edge` carries land units. Only a ship does so at sea. */
static hex_set carried_by(const struct game *g, edge_id edge)
{
	hex_set carried = 0;

	for (int i = 0; i < 2; i++) {
		hex_id hex = g->board.edges[edge].hexes[i];

		if (is_ship(g, edge) || !is_sea(&g->board, hex))
			carried |= hex_bit(hex);
	}
	return carried;
}

hex_set ferry_hexes(const struct game *g, int seat)
{
	hex_set ferries = 0;

	for (int edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].owner == seat && is_ship(g, edge))
			ferries |= hexes_beside(&g->board, edge);
	}
	return ferries ? ferries & sea_hexes(&g->board) : 0;
}

static hex_set follow_line(const struct game *g, int seat, edge_id edge, bool seen[MAX_EDGES])
{
	if (edge == NO_EDGE || seen[edge] || g->edges[edge].owner != seat)
		return 0;
	hex_set line = carried_by(g, edge);

	seen[edge] = true;
	for (int end = 0; end < 2; end++) {
		const struct corner *corner = &g->board.corners[g->board.edges[edge].ends[end]];

		for (int i = 0; i < 3; i++)
			line |= follow_line(g, seat, corner->edges[i], seen);
	}
	return line;
}

static void find_lines(struct ways *ways, const struct game *g, int seat)
{
	bool seen[MAX_EDGES] = { false };

	ways->region_count = 0;
	for (int edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].owner == seat && !seen[edge])
			ways->regions[ways->region_count++] = follow_line(g, seat, edge, seen);
	}
}

static bool is_closed(const struct game *g, int seat, const struct canal *canal)
{
	hex_set troops = 0;

	for (int unit = first_unit_of(ARMOR); unit < UNITS; unit++)
		troops |= hex_bit(unit_of(g, enemy_of(seat), unit)->hex);
	return has_hex(troops, canal->banks[0]) && has_hex(troops, canal->banks[1]);
}

void ways_find(struct ways *out, const struct game *g, int seat, enum unit_type type)
{
	out->board = &g->board;
	out->type = type;
	out->enemies = type == AIR ? 0 : occupied_hexes(g, enemy_of(seat));
	for (int i = 0; i < CANALS; i++)
		out->closed[i] = is_closed(g, seat, &canals[i]);
	out->region_count = 1;
	if (type == AIR)
		out->regions[0] = ~(hex_set)0;
	else if (type == BATTLESHIP)
		out->regions[0] = sea_hexes(&g->board);
	else if (type == INFANTRY)
		out->regions[0] = ~sea_hexes(&g->board) | ferry_hexes(g, seat);
	else
		find_lines(out, g, seat);
}

/* Infantry whose ship has been captured can still get off the sea; armor needs a line. */
static hex_set steps_from(const struct ways *ways, hex_id from)
{
	hex_set open = 0;

	for (int i = 0; i < ways->region_count; i++) {
		if (ways->type != ARMOR || has_hex(ways->regions[i], from))
			open |= ways->regions[i];
	}
	return open & hexes_next_to(ways->board, from);
}

static hex_set beyond_canals(const struct ways *ways, hex_set from)
{
	hex_set beyond = 0;

	for (int i = 0; i < CANALS && ways->type == BATTLESHIP; i++) {
		for (int end = 0; end < 2 && !ways->closed[i]; end++) {
			if (has_hex(from, canals[i].mouths[end]))
				beyond |= hex_bit(canals[i].mouths[1 - end]);
		}
	}
	return beyond;
}

hex_set ways_within(const struct ways *ways, hex_id from, int range)
{
	hex_set reached = hex_bit(from), frontier = reached;
	hex_set in_canals = 0; /* where those that entered a canal on the last step come out */

	for (int step = 0; step < range; step++) {
		hex_set next = in_canals;

		in_canals = beyond_canals(ways, frontier);
		while (frontier)
			next |= steps_from(ways, take_hex(&frontier));
		frontier = next & ~reached & ~ways->enemies;
		reached |= next;
	}
	return reached;
}

hex_set unit_reach(const struct game *g, int seat, int unit)
{
	const struct unit *u = unit_of(g, seat, unit);
	struct ways ways;

	if (u->hex == NO_HEX || u->moved)
		return 0;
	ways_find(&ways, g, seat, type_of(unit));
	return ways_within(&ways, u->hex, unit_ranges[ways.type]) & ~hex_bit(u->hex) &
	       ~full_hexes(g, seat);
}

hex_set unit_retreats(const struct game *g, int seat, int unit)
{
	struct ways ways;

	ways_find(&ways, g, seat, type_of(unit));
	return steps_from(&ways, unit_of(g, seat, unit)->hex) & ~occupied_hexes(g, enemy_of(seat)) &
	       ~full_hexes(g, seat);
}
