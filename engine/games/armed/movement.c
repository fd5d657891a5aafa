#include "engine/games/armed/movement.h"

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

hex_set ship_hexes(const struct game *g, int seat)
{
	hex_set beside_ships = 0;

	for (int edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].owner == seat && is_ship(g, edge))
			beside_ships |= hexes_beside(&g->board, edge);
	}
	return beside_ships ? beside_ships & sea_hexes(&g->board) : 0;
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

static void find_lines(struct movement *movement, const struct game *g, int seat)
{
	bool seen[MAX_EDGES] = { false };

	movement->region_count = 0;
	for (int edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].owner == seat && !seen[edge])
			movement->regions[movement->region_count++] =
				follow_line(g, seat, edge, seen);
	}
}

static bool is_closed(const struct game *g, int seat, const struct canal *canal)
{
	hex_set land_units = 0;

	for (int unit = first_unit_of(ARMOR); unit < UNITS; unit++)
		land_units |= hex_bit(unit_of(g, enemy_of(seat), unit)->hex);
	return has_hex(land_units, canal->banks[0]) && has_hex(land_units, canal->banks[1]);
}

void movement_init(struct movement *out, const struct game *g, int seat, enum unit_type type)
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
		out->regions[0] = ~sea_hexes(&g->board) | ship_hexes(g, seat);
	else
		find_lines(out, g, seat);
}

/* Infantry whose ship has been captured can still get off the sea; armor needs a line. */
static hex_set steps_from(const struct movement *movement, hex_id from)
{
	hex_set open = 0;

	for (int i = 0; i < movement->region_count; i++) {
		if (movement->type != ARMOR || has_hex(movement->regions[i], from))
			open |= movement->regions[i];
	}
	return open & hexes_next_to(movement->board, from);
}

static hex_set beyond_canals(const struct movement *movement, hex_set from)
{
	hex_set beyond = 0;

	for (int i = 0; i < CANALS && movement->type == BATTLESHIP; i++) {
		for (int end = 0; end < 2 && !movement->closed[i]; end++) {
			if (has_hex(from, canals[i].mouths[end]))
				beyond |= hex_bit(canals[i].mouths[1 - end]);
		}
	}
	return beyond;
}

hex_set hexes_within(const struct movement *movement, hex_id from, int range)
{
	hex_set reached = hex_bit(from), frontier = reached;
	hex_set in_canals = 0; /* where those that entered a canal on the last step come out */

	for (int step = 0; step < range; step++) {
		hex_set next = in_canals;

		in_canals = beyond_canals(movement, frontier);
		while (frontier)
			next |= steps_from(movement, take_hex(&frontier));
		frontier = next & ~reached & ~movement->enemies;
		reached |= next;
	}
	return reached;
}

hex_set unit_reach(const struct game *g, int seat, int unit)
{
	const struct unit *u = unit_of(g, seat, unit);
	struct movement movement;

	if (u->hex == NO_HEX || u->moved)
		return 0;
	movement_init(&movement, g, seat, type_of(unit));
	return hexes_within(&movement, u->hex, unit_ranges[movement.type]) & ~hex_bit(u->hex) &
	       ~full_hexes(g, seat);
}

hex_set unit_retreats(const struct game *g, int seat, int unit)
{
	struct movement movement;

	movement_init(&movement, g, seat, type_of(unit));
	return steps_from(&movement, unit_of(g, seat, unit)->hex) &
	       ~occupied_hexes(g, enemy_of(seat)) & ~full_hexes(g, seat);
}
