/* engine/map_internal.h: what the files that read, check, write and deal maps share. */
#pragma once

#include "engine/map.h"

enum { MAP_HEX_COLUMNS = 6 }; /* from one cell of a drawn row to the next */

extern const char *const map_terrain_codes[MAP_TERRAINS]; /* in cells */
extern const char *const map_side_names[6];

/* The rule set's number for a terrain, or MAP_UNSET, and for a piece, or PIECE_NONE. */
int map_terrain_in(const struct ruleset *rules, int terrain);
int map_piece_in(const struct ruleset *rules, int piece);
struct coord map_neighbour(struct coord at, int side);
/* NULL outside the map. */
const struct map_hex *map_hex_at(const struct map_size *size, struct coord at);
int map_count(const uint8_t *counts, int kinds);
/* What the game is played with, where the map and the rule set are put together. */
struct supplies map_supplies(const struct ruleset *rules, const struct map_size *size, int players);

/* Makes it a map of one size, which says nothing yet. */
void map_begin(struct map *map, const char *name);
/* Moves the hexes and harbors so that the middle of the map is at [0,0]. */
void map_centre(struct map_size *size);
/* These two fail, with nothing added, once the map is too large. */
bool map_add_hex(struct map_size *size, struct map_hex hex, struct error *err);
bool map_add_harbor(struct map_size *size, struct map_harbor harbor, struct error *err);

/* The drawing of a map, while it is being read. Start with zeroes. */
struct map_grid {
	int rows;
	int first_column; /* of the first cell of the first row */
};

bool map_grid_read_row(struct map_grid *grid, const char *text, int line, struct map_size *size,
                       struct error *err);

/* Chooses the rule set from `games` if the map has none yet, and checks all its sizes. */
bool map_finish(struct map *map, const struct ruleset *const *games, struct error *err);
