/* Reads the keywords and the drawing of a .game file of Pioneers. */
#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "engine/map_pioneers.h"
#include "engine/map_words.h"

enum { ANY_NUMBER = 9999 };

static const struct {
	const char *word;
	int number;
} number_keywords[] = {
	{ "num-players", PLAYERS },
	{ "victory-points", POINTS },
	{ "resource-count", BANK },
	{ "num-bridges", BRIDGES },
	{ "num-city-walls", WALLS },
	{ "sevens-rule", SEVENS },
	{ "num-dice-decks", IGNORED },
	{ "num-removed-dice-cards", IGNORED },
	{ "num-roads", STOCK + MAP_ROAD },
	{ "num-settlements", STOCK + MAP_SETTLEMENT },
	{ "num-cities", STOCK + MAP_CITY },
	{ "num-ships", STOCK + MAP_SHIP },
	{ "develop-soldier", DECK + DEV_KNIGHT },
	{ "develop-road", DECK + DEV_ROADS },
	{ "develop-plenty", DECK + DEV_PLENTY },
	{ "develop-monopoly", DECK + DEV_MONOPOLY },
	{ "develop-chapel", DECK + DEV_POINT },
	{ "develop-university", FURTHER_POINT_CARDS },
	{ "develop-governor", FURTHER_POINT_CARDS + 1 },
	{ "develop-library", FURTHER_POINT_CARDS + 2 },
	{ "develop-market", FURTHER_POINT_CARDS + 3 },
};

static const char *const flag_keywords[FLAGS] = {
	"domestic-trade",
	"strict-trade",
	"random-terrain",
	"use-pirate",
	"check-victory-at-end-of-turn",
	"use-dice-deck",
};

static struct coord coord_at(int column, int row)
{
	return (struct coord){ column - row / 2, row };
}

/* Pioneers counts sides from the east, against the clock. */
static int side_of(int direction)
{
	return (7 - direction) % 6;
}

/* The place of the next character among `letters`, which it then steps past, or MAP_UNSET. */
static int take_letter(const char **cell, const char *letters)
{
	const char *found = **cell ? strchr(letters, **cell) : NULL;

	if (!found)
		return MAP_UNSET;
	(*cell)++;
	return found - letters;
}

static bool read_sea(struct pioneers_file *f, const char **cell, struct map_hex *hex,
                     struct error *err)
{
	hex->pirate = take_letter(cell, "R") == 0;
	f->flags[PIRATE] |= hex->pirate;
	int kind = take_letter(cell, "lbwgo?m");

	if (kind == MAP_UNSET)
		return true;
	int direction = take_letter(cell, "012345");
	struct map_harbor harbor = { hex->at, side_of(direction < 0 ? 0 : direction), kind,
		                     f->line };

	if (direction < 0 && isdigit((unsigned char)**cell))
		return error_set(err, "a harbor's direction is from 0 to 5");
	if (kind < MAP_HARBOR_KINDS)
		return map_add_harbor(f->size, harbor, err);
	f->map->changes[CHANGE_HARBORS] = true;
	return true;
}

static bool read_cell(struct pioneers_file *f, const char *cell, struct coord at, struct error *err)
{
	struct map_hex hex = { at, take_letter(&cell, "thpfmgds"), .pile = NO_PILE,
		               .line = f->line };
	int order = UNNUMBERED;

	if (hex.terrain == MAP_UNSET)
		return error_set(err, "a cell begins with one of t, h, p, f, m, g, d, s and -");
	if (hex.terrain == MAP_SEA && !read_sea(f, &cell, &hex, err))
		return false;
	for (int digit; order < MAX_CHITS && (digit = take_letter(&cell, "0123456789")) >= 0;)
		order = 10 * (order < 0 ? 0 : order) + digit;
	bool pinned = take_letter(&cell, "+") == 0;

	if (*cell || order >= MAX_CHITS || (order == UNNUMBERED && hex.terrain != MAP_SEA))
		return error_set(err, "a cell is like t12, d3+, s or sw5");
	for (int i = 0; i < f->size->hex_count && order != UNNUMBERED; i++) {
		if (f->order[i] == order)
			return error_set(err, "a hex on line %d has that number too",
			                 f->size->hexes[i].line);
	}
	if (!map_add_hex(f->size, hex, err))
		return false;
	f->order[f->size->hex_count - 1] = order;
	f->pinned[f->size->hex_count - 1] = pinned;
	return true;
}

static bool read_row(struct pioneers_file *f, const char *text, struct error *err)
{
	char cell[MAP_WORD_BYTES];

	for (int column = 0; map_take_word(&text, cell); column++) {
		if (column == MAX_SIDE || f->rows >= MAX_SIDE)
			return error_set(err, "a map has at most %d rows of %d", MAX_SIDE,
			                 MAX_SIDE);
		if (strcmp(cell, "-") != 0 && !read_cell(f, cell, coord_at(column, f->rows), err))
			return error_prefix(err, "\"%s\": ", cell);
	}
	f->rows++;
	return true;
}

static bool read_chits(struct pioneers_file *f, const char *text, struct error *err)
{
	char word[MAP_WORD_BYTES];
	int token;

	f->chits_line = f->line;
	for (f->chit_count = 0; map_take_word(&text, word); f->chits[f->chit_count++] = token) {
		if (f->chit_count == MAX_CHITS)
			return error_set(err, "there are more than %d", MAX_CHITS);
		if (!map_read_token(word, &token, err))
			return false;
	}
	return true;
}

/* We have one bonus for all new islands, and take the first. */
static bool read_bonus(struct pioneers_file *f, const char *text, struct error *err)
{
	char word[MAP_WORD_BYTES];
	int bonus;

	for (bool is_first = true; map_take_word(&text, word); is_first = false) {
		if (!map_read_number(word, -ANY_NUMBER, ANY_NUMBER, &bonus, err))
			return false;
		if (is_first)
			f->size->bonus = bonus < 0               ? 0
			                 : bonus > MAP_MAX_BONUS ? MAP_MAX_BONUS
			                                         : bonus;
		if (bonus != f->size->bonus)
			f->map->changes[CHANGE_BONUS] = true;
	}
	return true;
}

/* Corner n of a hex lies between its neighbours in directions n and n + 1, and is theirs too. */
static bool read_nosetup(struct pioneers_file *f, const char *text, struct error *err)
{
	const int most[3] = { MAX_SIDE - 1, MAX_SIDE - 1, 5 };
	char word[MAP_WORD_BYTES];
	int values[3];

	if (!f->size->line)
		return error_set(err, "it must come after the map");
	for (int i = 0; i < 3; i++) {
		map_take_word(&text, word);
		if (!map_read_number(word, 0, most[i], &values[i], err))
			return false;
	}
	struct coord at = coord_at(values[0], values[1]);

	for (int i = 0, corner = values[2]; i < 3; i++, corner = (corner + 2) % 6) {
		const struct map_hex *hex = map_hex_at(f->size, at);

		if (hex)
			f->barred[hex - f->size->hexes] |= 1 << corner;
		at = map_neighbour(at, side_of(corner));
	}
	return true;
}

static bool begin_drawing(struct pioneers_file *f, const char *text, struct error *err)
{
	if (f->chit_count == 0)
		return error_set(err, "\"chits\" must come before it");
	f->size->hex_count = f->size->harbor_count = f->rows = 0;
	memset(f->barred, 0, sizeof f->barred);
	f->size->line = f->line;
	f->is_drawing = true;
	return true;
}

static bool read_title(struct pioneers_file *f, const char *text, struct error *err)
{
	f->map->title[0] = '\0';
	map_add_text(f->map->title, sizeof f->map->title, text);
	return true;
}

static bool read_description(struct pioneers_file *f, const char *text, struct error *err)
{
	map_add_text(f->map->about, sizeof f->map->about, text);
	return true;
}

static bool skip_variant(struct pioneers_file *f, const char *text, struct error *err)
{
	f->map->changes[CHANGE_VARIANT] = true;
	return true;
}

static const struct {
	const char *word;
	bool (*read)(struct pioneers_file *, const char *value, struct error *);
} keywords[] = {
	{ "title", read_title },     { "desc", read_description },
	{ "chits", read_chits },     { "map", begin_drawing },
	{ "nosetup", read_nosetup }, { "island-discovery-bonus", read_bonus },
	{ "variant", skip_variant }, { "new-rule", skip_variant },
};

static bool read_number(struct pioneers_file *f, int number, const char *text, struct error *err)
{
	if (number == PLAYERS)
		f->size->players_line = f->line;
	if (number == POINTS)
		f->size->points_line = f->line;
	if (number == STOCK + MAP_SETTLEMENT)
		f->size->stock_line = f->line;
	return map_read_number(text, number == PLAYERS ? 2 : 0,
	                       number == PLAYERS ? MAX_SEATS : ANY_NUMBER, &f->numbers[number],
	                       err);
}

static bool read_keyword(struct pioneers_file *f, const char *word, const char *text,
                         struct error *err)
{
	for (int i = 0; i < COUNT_OF(keywords); i++) {
		if (strcmp(word, keywords[i].word) == 0)
			return keywords[i].read(f, text, err);
	}
	for (int i = 0; i < COUNT_OF(number_keywords); i++) {
		if (strcmp(word, number_keywords[i].word) == 0)
			return read_number(f, number_keywords[i].number, text, err);
	}
	for (int flag = 0; flag < FLAGS; flag++) {
		if (strcmp(word, flag_keywords[flag]) == 0) {
			f->flags[flag] = true;
			return true;
		}
	}
	return error_set(err, "Pioneers has no such keyword");
}

static bool read_line(void *file, const char *line, int number, struct error *err)
{
	struct pioneers_file *f = file;
	const char *text = line;
	char word[MAP_WORD_BYTES];

	f->line = number;
	map_take_word(&text, word);
	if (!f->is_drawing)
		return read_keyword(f, word, text, err) || error_prefix(err, "%s: ", word);
	f->is_drawing = strcmp(word, ".") != 0;
	return !f->is_drawing || read_row(f, line, err);
}

bool pioneers_read(const char *text, struct map *map, struct pioneers_file *f, struct error *err)
{
	*f = (struct pioneers_file){ .map = map, .size = map->sizes, .line = 1 };
	if (!map_each_line(text, read_line, f, err))
		return false;
	if (f->is_drawing)
		return error_set(err, "line %d: this map does not end with a \".\"", f->size->line);
	if (!map->title[0] || !f->size->line)
		return error_set(err, "line %d: the file ends without a \"%s\"", f->line,
		                 f->size->line ? "title" : "map");
	if (f->numbers[BANK] == 0)
		return error_set(err, "line %d: the file ends without a \"resource-count\" above 0",
		                 f->line);
	return true;
}
