#include "engine/games/armed/units.h"

const char *const unit_names[UNITS] = { "A1", "A2", "B1", "B2", "T1", "T2", "I1", "I2", "I3" };
const char *const unit_type_names[UNIT_TYPES] = { "air", "battleship", "armor", "infantry" };
const char *const target_names[TARGETS] = { "air", "sea", "land" };

int units_at(const struct game *g, int seat, hex_id hex)
{
	int count = 0;

	for (int unit = 0; unit < UNITS; unit++)
		count += unit_of(g, seat, unit)->hex == hex;
	return count;
}

int army_size(const struct game *g, int seat)
{
	return UNITS - units_at(g, seat, NO_HEX);
}

int units_lost(const struct game *g, int seat)
{
	int count = 0;

	for (int unit = 0; unit < UNITS; unit++)
		count += unit_of(g, seat, unit)->captured;
	return count;
}

int unit_in_reserve(const struct game *g, int seat, enum unit_type type)
{
	for (int unit = 0; unit < UNITS; unit++) {
		const struct unit *u = unit_of(g, seat, unit);

		if (type_of(unit) == type && u->hex == NO_HEX && !u->captured)
			return unit;
	}
	return NO_UNIT;
}

hex_set occupied_hexes(const struct game *g, int seat)
{
	hex_set occupied = 0;

	for (int unit = 0; unit < UNITS; unit++)
		occupied |= hex_bit(unit_of(g, seat, unit)->hex);
	return occupied;
}

hex_set full_hexes(const struct game *g, int seat)
{
	hex_set occupied = 0, full = 0;

	for (int unit = 0; unit < UNITS; unit++) {
		hex_set here = hex_bit(unit_of(g, seat, unit)->hex);

		full |= occupied & here;
		occupied |= here;
	}
	return full;
}

hex_set contested_hexes(const struct game *g)
{
	return occupied_hexes(g, NORTH) & occupied_hexes(g, SOUTH);
}

hex_set held_hexes(const struct game *g, int seat)
{
	return occupied_hexes(g, seat) & ~occupied_hexes(g, enemy_of(seat));
}

bool type_captures(const struct game *g, enum unit_type type)
{
	return type != AIR || revision_of(g)->air_captures;
}

hex_set capturing_hexes(const struct game *g, int seat)
{
	hex_set hexes = 0;

	for (int unit = 0; unit < UNITS; unit++) {
		if (type_captures(g, type_of(unit)))
			hexes |= hex_bit(unit_of(g, seat, unit)->hex);
	}
	return hexes & held_hexes(g, seat);
}

hex_set base_hexes(const struct game *g, int seat)
{
	hex_set bases = 0;

	for (int corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].owner == seat)
			bases |= hexes_around(&g->board, corner);
	}
	return bases;
}

bool is_ground_for(const struct board *b, enum unit_type type, hex_id hex)
{
	return type == AIR || is_sea(b, hex) == (type == BATTLESHIP);
}

hex_id hindrance_at(const struct game *g, int seat, corner_id corner)
{
	hex_set around = hexes_around(&g->board, corner);
	hex_set enemies = around & occupied_hexes(g, enemy_of(seat));

	if (!enemies || count_hexes(around & held_hexes(g, seat)) == 2)
		return NO_HEX;
	return first_hex(enemies);
}

int gold_yield(const struct game *g, int seat)
{
	int gold = 0;

	for (int i = 0; i < 6; i++) {
		struct piece building = g->corners[g->board.hex_links[GOLD_HEX].corners[i]];

		if (building.owner == seat)
			gold += g->rules->pieces[building.type]->yield;
	}
	return gold;
}

int removal_half_points(const struct game *g, int piece)
{
	const struct piece_kind *kind = g->rules->pieces[piece];

	return kind->on_edge ? 1 : kind->half_points;
}

int war_half_points(const struct game *g, int seat)
{
	int half_points = 2 * units_lost(g, enemy_of(seat));

	for (int piece = PIECE_ROAD; piece < g->rules->piece_count; piece++)
		half_points +=
			g->players[enemy_of(seat)].lost[piece] * removal_half_points(g, piece);
	return half_points;
}
