/* Reads the drawing in a map's file: a row of cells on each line, placed by their columns. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/map_internal.h"

enum { HALF_HEX = MAP_HEX_COLUMNS / 2, MAX_ROWS = 32, MAX_COLUMNS = 32 * MAP_HEX_COLUMNS };
enum { TAB_COLUMNS = 8, CELL_BYTES = 16 };

static bool take(const char **text, const char *word)
{
	if (strncmp(*text, word, strlen(word)) != 0)
		return false;
	*text += strlen(word);
	return true;
}

static int take_terrain(const char **text)
{
	for (int terrain = 0; terrain < MAP_TERRAINS; terrain++) {
		if (take(text, map_terrain_codes[terrain]))
			return terrain;
	}
	return MAP_UNSET;
}

/* Such as "wo>se", "3:w" or ">ne". After `>` the harbor lies in a sea hex of the map. */
static bool read_harbor(const char *cell, struct map_hex hex, struct map_size *size,
                        struct error *err)
{
	struct map_harbor harbor = { .water = hex.at, .line = hex.line };
	int terrain = take_terrain(&cell);

	harbor.kind = terrain == MAP_UNSET && take(&cell, "3") ? MAP_ANY : terrain;
	bool in_sea = take(&cell, ">");

	if (terrain > MAP_ORE || (!in_sea && !take(&cell, ":")))
		return error_set(err, "a harbor trades wo, br, sh, wh, or, or any kind at 3");
	hex.terrain = MAP_SEA;
	hex.pirate = in_sea && strchr(cell, '!');
	for (; harbor.side < 6; harbor.side++) {
		const char *rest = cell;

		if (take(&rest, map_side_names[harbor.side]) &&
		    strcmp(rest, hex.pirate ? "!" : "") == 0)
			return map_add_harbor(size, harbor, err) &&
			       (!in_sea || map_add_hex(size, hex, err));
	}
	return error_set(err, "a harbor faces ne, e, se, sw, w or nw");
}

static bool read_marks(const char *marks, struct map_hex *hex, struct error *err)
{
	bool is_water = hex->terrain == MAP_SEA || hex->terrain == MAP_FOG;

	if (marks[strspn(marks, "!*=")])
		return error_set(err, "a hex is like wo6, de, A, woA, A6, ~ or ?, and may end in "
		                      "the marks !, * and =");
	hex->pirate = strchr(marks, '!') && hex->terrain == MAP_SEA;
	hex->robber = strchr(marks, '!') && !hex->pirate;
	hex->start = strchr(marks, '*');
	hex->belt = strchr(marks, '=');
	if (hex->belt && hex->terrain != MAP_DESERT)
		return error_set(err, "only a desert can be part of a belt");
	if (hex->start && (is_water || hex->belt))
		return error_set(err, "only the land of an island can be marked as the start");
	if (hex->robber && hex->terrain == MAP_FOG)
		return error_set(err, "the robber cannot begin in fog");
	return true;
}

static bool read_hex(const char *cell, struct map_hex *hex, struct error *err)
{
	int token = 0;

	hex->terrain = take_terrain(&cell);
	if (*cell >= 'A' && *cell < 'A' + MAP_MAX_PILES)
		hex->pile = *cell++ - 'A';
	if (hex->terrain == MAP_UNSET && hex->pile == NO_PILE)
		return error_set(err, "a hex begins with wo, br, sh, wh, or, go, de, ~, ?, "
		                      "or a pile from A to H");
	bool has_token = isdigit((unsigned char)*cell);

	while (isdigit((unsigned char)*cell) && token < MAP_TOKENS)
		token = 10 * token + *cell++ - '0';
	if (has_token && (token < 2 || token == 7 || token >= MAP_TOKENS))
		return error_set(err, "tokens go from 2 to 12, without 7");
	hex->token = token;
	if (!read_marks(cell, hex, err))
		return false;
	int tokens = has_token + (hex->pile != NO_PILE);

	if (map_terrain_produces(hex->terrain) && tokens != 1)
		return error_set(err, "it needs either a token or the letter of a pile");
	if (hex->terrain >= MAP_DESERT && tokens > 0)
		return error_set(err, "%s takes no token", map_terrain_names[hex->terrain]);
	return true;
}

static bool read_cell(const char *cell, struct map_hex hex, struct map_size *size,
                      struct error *err)
{
	if (strcmp(cell, ".") == 0)
		return true;
	if (strpbrk(cell, ">:"))
		return read_harbor(cell, hex, size, err);
	return read_hex(cell, &hex, err) && map_add_hex(size, hex, err);
}

/* Each row lies half a hex to the side of the one above. A cell may be one column off. */
static bool locate(const struct map_grid *grid, int column, struct coord *out, struct error *err)
{
	int from_row_start = column - grid->first_column - grid->rows * HALF_HEX;
	int q = (from_row_start + (from_row_start < 0 ? -1 : 1)) / MAP_HEX_COLUMNS;

	if (column > MAX_COLUMNS || grid->rows >= MAX_ROWS)
		return error_set(err, "the map is too wide or too tall");
	if (abs(from_row_start - q * MAP_HEX_COLUMNS) > 1)
		return error_set(err,
		                 "it is out of line: cells begin %d columns apart, and %d to the "
		                 "side of those in the row above",
		                 MAP_HEX_COLUMNS, HALF_HEX);
	*out = (struct coord){ q, grid->rows };
	return true;
}

bool map_grid_read_row(struct map_grid *grid, const char *text, int line, struct map_size *size,
                       struct error *err)
{
	bool is_first = grid->rows == 0;

	for (int column = 0, length; *text; text += length) {
		struct map_hex hex = { .pile = NO_PILE, .line = line };
		char cell[CELL_BYTES];

		length = strcspn(text, " \t");
		if (length == 0) {
			column += *text == '\t' ? TAB_COLUMNS - column % TAB_COLUMNS : 1;
			length = 1;
			continue;
		}
		if (is_first)
			grid->first_column = column;
		is_first = false;
		snprintf(cell, sizeof cell, "%.*s", length, text);
		if (!locate(grid, column, &hex.at, err) || !read_cell(cell, hex, size, err))
			return error_prefix(err, "\"%s\" in column %d: ", cell, column + 1);
		column += length;
	}
	grid->rows++;
	return true;
}
