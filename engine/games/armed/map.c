#include "engine/games/armed/map.h"

#include "engine/layout.h"

enum {
	ROWS = 11,
	COLUMNS = 13,
	ISLAND_HEXES = 8,
	HARBOR_PLACES = 8,
	NO_HARBOR = CLASSIC_KINDS + 1
};
enum { SEA = '~', HOME = 'H', ISLAND = 'o', GOLD = '$' };

/* Hexes are numbered in reading order, so every game has the same ids. */
static const char map_rows[ROWS][COLUMNS + 1] = {
	"   ~ ~ ~ ~   ", /*  0 */
	"  ~ H H H ~  ", /*  4 */
	"   ~ H H ~   ", /*  9 */
	"  ~ ~ ~ ~ ~  ", /* 13 */
	" ~ ~ o o ~ ~ ", /* 18 */
	"~ o o $ o o ~", /* 24 */
	" ~ ~ o o ~ ~ ", /* 31 */
	"  ~ ~ ~ ~ ~  ", /* 37 */
	"   ~ H H ~   ", /* 42 */
	"  ~ H H H ~  ", /* 46 */
	"   ~ ~ ~ ~   ", /* 51 */
};

const struct canal canals[CANALS] = {
	{ .banks = { 25, 26 }, .mouths = { 19, 32 } },
	{ .banks = { 28, 29 }, .mouths = { 22, 35 } },
};

static const hex_id north_homeland[HOMELAND_HEXES] = { 5, 6, 7, 10, 11 };
static const hex_id north_waters = 15;
static const struct coord north_junction[3] = { { 2, -4 }, { 1, -3 }, { 2, -3 } };
static const struct coord north_harbor[2] = { { 1, -2 }, { 1, -3 } };
static const struct coord north_ships[HOME_SHIPS][2] = {
	{ { 1, -3 }, { 1, -2 } },
	{ { 0, -2 }, { 1, -2 } },
};
/* The western ones mirror these. */
static const struct coord eastern_harbors[HARBOR_PLACES / 2][2] = {
	{ { 3, -1 }, { 2, 0 } },
	{ { 2, 1 }, { 2, 0 } },
	{ { 2, -1 }, { 1, -1 } },
	{ { 1, 1 }, { 0, 1 } },
};

static const uint8_t island_terrains[ISLAND_HEXES] = {
	WOOD, WOOD, SHEEP, SHEEP, WHEAT, WHEAT, BRICK, ORE,
};
static const uint8_t island_tokens[ISLAND_HEXES] = { 2, 8, 9, 9, 10, 11, 11, 12 };

static hex_set set_of(const hex_id *hexes, int count)
{
	hex_set set = 0;

	for (int i = 0; i < count; i++)
		set |= hex_bit(hexes[i]);
	return set;
}

hex_set sea_hexes(const struct board *b)
{
	hex_set sea = 0;

	for (int hex = 0; hex < MAP_HEXES; hex++)
		sea |= (hex_set)is_sea(b, hex) << hex;
	return sea;
}

hex_set hexes_next_to(const struct board *b, hex_id hex)
{
	return set_of(b->hex_links[hex].neighbours, 6);
}

hex_set hexes_around(const struct board *b, corner_id corner)
{
	return set_of(b->corners[corner].hexes, 3);
}

hex_set hexes_beside(const struct board *b, edge_id edge)
{
	return set_of(b->edges[edge].hexes, 2);
}

static hex_id hex_for(int seat, hex_id northern)
{
	return seat == NORTH ? northern : MAP_HEXES - 1 - northern;
}

static void copy_coords(struct coord *to, const struct coord *from, int count, bool mirrored)
{
	for (int i = 0; i < count; i++)
		to[i] = mirrored ? (struct coord){ -from[i].q, -from[i].r } : from[i];
}

hex_id homeland_hex(int seat, int index)
{
	return hex_for(seat, north_homeland[index]);
}

hex_set homeland_hexes(int seat)
{
	hex_set set = 0;

	for (int i = 0; i < HOMELAND_HEXES; i++)
		set |= hex_bit(homeland_hex(seat, i));
	return set;
}

hex_id home_waters(int seat)
{
	return hex_for(seat, north_waters);
}

corner_id home_junction(const struct board *b, int seat)
{
	struct coord around[3];

	copy_coords(around, north_junction, 3, seat == SOUTH);
	return board_corner_at(b, around);
}

edge_id home_ship_edge(const struct board *b, int seat, int index)
{
	struct coord beside[2];

	copy_coords(beside, north_ships[index], 2, seat == SOUTH);
	return board_edge_at(b, beside);
}

hex_set island_hexes(const struct board *b)
{
	hex_set map = ((hex_set)1 << MAP_HEXES) - 1;

	return map & ~sea_hexes(b) & ~homeland_hexes(NORTH) & ~homeland_hexes(SOUTH);
}

bool map_has_edge(const struct board *b, hex_id one, hex_id other)
{
	return one != NO_HEX && other != NO_HEX;
}

/* What the map shows at `at`. */
static char symbol_at(struct coord at)
{
	int row = at.r + ROWS / 2, column = 2 * at.q + at.r + COLUMNS / 2;

	if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS)
		return ' ';
	return map_rows[row][column];
}

bool is_on_island(const struct board *b, corner_id corner)
{
	const struct coord *around = b->corners[corner].around;

	return symbol_at(around[0]) == ISLAND || symbol_at(around[1]) == ISLAND ||
	       symbol_at(around[2]) == ISLAND;
}

static void lay_hexes(struct board *b, hex_id island[ISLAND_HEXES])
{
	for (int r = -MAX_COORD; r <= MAX_COORD; r++) {
		for (int q = -MAX_COORD; q <= MAX_COORD; q++) {
			struct coord at = { q, r };
			char sign = symbol_at(at);

			if (sign == ' ')
				continue;
			if (sign == ISLAND)
				*island++ = b->hex_count;
			b->hexes[b->hex_count].at = at;
			b->hexes[b->hex_count++].terrain = sign == SEA ? TERRAIN_SEA : TERRAIN_BARE;
		}
	}
	b->hexes[GOLD_HEX].terrain = TERRAIN_GOLD;
	b->hexes[GOLD_HEX].number = 8;
}

static void lay_harbors(struct board *b, struct chance *chance)
{
	enum { ANY = CLASSIC_KINDS };
	uint8_t pile[HARBOR_PLACES] = { WOOD, BRICK, SHEEP, WHEAT, ORE, ANY, ANY, NO_HARBOR };
	struct coord beside[2];

	for (int seat = 0; seat < SIDES; seat++) {
		copy_coords(beside, north_harbor, 2, seat == SOUTH);
		layout_harbor(b, beside, NO_KIND);
	}
	chance_shuffle(chance, pile, HARBOR_PLACES);
	for (int i = 0; i < HARBOR_PLACES; i++) {
		copy_coords(beside, eastern_harbors[i / 2], 2, i % 2);
		if (pile[i] != NO_HARBOR)
			layout_harbor(b, beside, pile[i] == ANY ? NO_KIND : pile[i]);
	}
}

void map_deal(struct setup *setup, struct chance *chance)
{
	struct board *b = &setup->board;
	hex_id island[ISLAND_HEXES];

	lay_hexes(b, island);
	layout_join(b, map_has_edge);
	layout_terrains(b, island, island_terrains, ISLAND_HEXES, chance);
	do
		layout_tokens(b, island, island_tokens, ISLAND_HEXES, chance);
	while (layout_reds_touch(b));
	lay_harbors(b, chance);
}

static bool fits_map(const struct hex *hex)
{
	switch (symbol_at(hex->at)) {
	case SEA:
		return hex->terrain == TERRAIN_SEA && hex->number == 0;
	case HOME:
		return hex->terrain < CLASSIC_KINDS || hex->terrain == TERRAIN_BARE;
	case ISLAND:
		return hex->terrain < CLASSIC_KINDS;
	case GOLD:
		return hex->terrain == TERRAIN_GOLD && hex->number > 0;
	default:
		return false;
	}
}

const char *map_fault(const struct board *b)
{
	for (int hex = 0; hex < b->hex_count; hex++) {
		if (!fits_map(&b->hexes[hex]))
			return "A1: the sea, the homelands, the island and the gold must lie as on the map";
	}
	return NULL;
}
