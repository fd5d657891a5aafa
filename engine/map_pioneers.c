/* Reads the .game files of Pioneers, which keep a map together with its rules. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/map_internal.h"
#include "engine/map_words.h"

enum { MAX_SIDE = 32, MAX_CHITS = MAX_SIDE * MAX_SIDE, ANY_NUMBER = 9999, UNNUMBERED = -1 };

enum number {
	PLAYERS,
	POINTS,
	BANK,
	BRIDGES,
	WALLS,
	SEVENS,
	IGNORED,
	STOCK, /* one for each piece */
	DECK = STOCK + MAP_PIECES, /* one for each development card */
	FURTHER_POINT_CARDS = DECK + DEV_CARDS,
	NUMBERS = FURTHER_POINT_CARDS + 4,
};

enum flag { DEALS, STRICT_TRADE, SHUFFLED, PIRATE, LATE_WIN, DRAWN_DICE, FLAGS };

struct reader {
	struct map *map;
	struct map_size *size;
	int line;
	int numbers[NUMBERS];
	bool flags[FLAGS];
	uint8_t chits[MAX_CHITS];
	int chit_count, chits_line;

	bool is_drawing;
	int rows;
	/* Of each hex: its place in the dealing order, and whether shuffling leaves it alone. */
	int order[MAP_MAX_HEXES];
	bool pinned[MAP_MAX_HEXES];
	uint8_t barred[MAP_MAX_HEXES]; /* a bit for each corner that takes no draft settlement */
};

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

static void note(struct reader *r, enum map_change change)
{
	r->map->changes[change] = true;
}

static struct coord coord_at(int column, int row)
{
	return (struct coord){ column - row / 2, row };
}

/* Pioneers counts sides from the east, against the clock. */
static int side_of(int direction)
{
	return (7 - direction) % 6;
}

/* The place of the next character among `letters`, or MAP_UNSET. It steps past one that is there.
 */
static int take_letter(const char **cell, const char *letters)
{
	const char *found = **cell ? strchr(letters, **cell) : NULL;

	if (!found)
		return MAP_UNSET;
	(*cell)++;
	return found - letters;
}

static bool read_sea(struct reader *r, const char **cell, struct map_hex *hex, struct error *err)
{
	hex->pirate = take_letter(cell, "R") == 0;
	r->flags[PIRATE] |= hex->pirate;
	int kind = take_letter(cell, "lbwgo?m");

	if (kind == MAP_UNSET)
		return true;
	int direction = take_letter(cell, "012345");
	struct map_harbor harbor = { hex->at, side_of(direction < 0 ? 0 : direction), kind,
		                     r->line };

	if (direction < 0 && isdigit((unsigned char)**cell))
		return error_set(err, "a harbor's direction is from 0 to 5");
	if (kind < MAP_HARBOR_KINDS)
		return map_add_harbor(r->size, harbor, err);
	note(r, CHANGE_HARBORS);
	return true;
}

static bool read_cell(struct reader *r, const char *cell, struct coord at, struct error *err)
{
	struct map_hex hex = { at, take_letter(&cell, "thpfmgds"), .pile = NO_PILE,
		               .line = r->line };
	int order = UNNUMBERED;

	if (hex.terrain == MAP_UNSET)
		return error_set(err, "a cell begins with one of t, h, p, f, m, g, d, s and -");
	if (hex.terrain == MAP_SEA && !read_sea(r, &cell, &hex, err))
		return false;
	for (int digit; order < MAX_CHITS && (digit = take_letter(&cell, "0123456789")) >= 0;)
		order = 10 * (order < 0 ? 0 : order) + digit;
	bool pinned = take_letter(&cell, "+") == 0;

	if (*cell || order >= MAX_CHITS || (order == UNNUMBERED && hex.terrain != MAP_SEA))
		return error_set(err, "a cell is like t12, d3+, s or sw5");
	for (int i = 0; i < r->size->hex_count && order != UNNUMBERED; i++) {
		if (r->order[i] == order)
			return error_set(err, "a hex on line %d has that number too",
			                 r->size->hexes[i].line);
	}
	if (!map_add_hex(r->size, hex, err))
		return false;
	r->order[r->size->hex_count - 1] = order;
	r->pinned[r->size->hex_count - 1] = pinned;
	return true;
}

static bool read_row(struct reader *r, const char *text, struct error *err)
{
	char cell[MAP_WORD_BYTES];

	for (int column = 0; map_take_word(&text, cell); column++) {
		if (column == MAX_SIDE || r->rows >= MAX_SIDE)
			return error_set(err, "a map has at most %d rows of %d", MAX_SIDE,
			                 MAX_SIDE);
		if (strcmp(cell, "-") != 0 && !read_cell(r, cell, coord_at(column, r->rows), err))
			return error_prefix(err, "\"%s\": ", cell);
	}
	r->rows++;
	return true;
}

static bool read_chits(struct reader *r, const char *text, struct error *err)
{
	char word[MAP_WORD_BYTES];
	int token;

	r->chits_line = r->line;
	for (r->chit_count = 0; map_take_word(&text, word); r->chits[r->chit_count++] = token) {
		if (r->chit_count == MAX_CHITS)
			return error_set(err, "there are more than %d", MAX_CHITS);
		if (!map_read_token(word, &token, err))
			return false;
	}
	return true;
}

/* We have one bonus for all new islands, and take the first. */
static bool read_bonus(struct reader *r, const char *text, struct error *err)
{
	char word[MAP_WORD_BYTES];
	int bonus;

	for (bool is_first = true; map_take_word(&text, word); is_first = false) {
		if (!map_read_number(word, -ANY_NUMBER, ANY_NUMBER, &bonus, err))
			return false;
		if (is_first)
			r->size->bonus = bonus < 0               ? 0
			                 : bonus > MAP_MAX_BONUS ? MAP_MAX_BONUS
			                                         : bonus;
		if (bonus != r->size->bonus)
			note(r, CHANGE_BONUS);
	}
	return true;
}

/* Corner n of a hex lies between its neighbours in directions n and n + 1, and is theirs too. */
static bool read_nosetup(struct reader *r, const char *text, struct error *err)
{
	const int most[3] = { MAX_SIDE - 1, MAX_SIDE - 1, 5 };
	char word[MAP_WORD_BYTES];
	int values[3];

	if (!r->size->line)
		return error_set(err, "it must come after the map");
	for (int i = 0; i < 3; i++) {
		map_take_word(&text, word);
		if (!map_read_number(word, 0, most[i], &values[i], err))
			return false;
	}
	struct coord at = coord_at(values[0], values[1]);

	for (int i = 0, corner = values[2]; i < 3; i++, corner = (corner + 2) % 6) {
		const struct map_hex *hex = map_hex_at(r->size, at);

		if (hex)
			r->barred[hex - r->size->hexes] |= 1 << corner;
		at = map_neighbour(at, side_of(corner));
	}
	return true;
}

static bool begin_drawing(struct reader *r, const char *text, struct error *err)
{
	if (r->chit_count == 0)
		return error_set(err, "\"chits\" must come before it");
	r->size->hex_count = r->size->harbor_count = r->rows = 0;
	memset(r->barred, 0, sizeof r->barred);
	r->size->line = r->line;
	r->is_drawing = true;
	return true;
}

static bool read_title(struct reader *r, const char *text, struct error *err)
{
	r->map->title[0] = '\0';
	map_add_text(r->map->title, sizeof r->map->title, text);
	return true;
}

static bool read_description(struct reader *r, const char *text, struct error *err)
{
	map_add_text(r->map->about, sizeof r->map->about, text);
	return true;
}

static bool skip_variant(struct reader *r, const char *text, struct error *err)
{
	note(r, CHANGE_VARIANT);
	return true;
}

static const struct {
	const char *word;
	bool (*read)(struct reader *, const char *value, struct error *);
} keywords[] = {
	{ "title", read_title },     { "desc", read_description },
	{ "chits", read_chits },     { "map", begin_drawing },
	{ "nosetup", read_nosetup }, { "island-discovery-bonus", read_bonus },
	{ "variant", skip_variant }, { "new-rule", skip_variant },
};

static bool read_number(struct reader *r, int number, const char *text, struct error *err)
{
	if (number == PLAYERS)
		r->size->players_line = r->line;
	if (number == POINTS)
		r->size->points_line = r->line;
	if (number == STOCK + MAP_SETTLEMENT)
		r->size->stock_line = r->line;
	return map_read_number(text, number == PLAYERS ? 2 : 0,
	                       number == PLAYERS ? MAX_SEATS : ANY_NUMBER, &r->numbers[number],
	                       err);
}

static bool read_keyword(struct reader *r, const char *word, const char *text, struct error *err)
{
	for (int i = 0; i < COUNT_OF(keywords); i++) {
		if (strcmp(word, keywords[i].word) == 0)
			return keywords[i].read(r, text, err);
	}
	for (int i = 0; i < COUNT_OF(number_keywords); i++) {
		if (strcmp(word, number_keywords[i].word) == 0)
			return read_number(r, number_keywords[i].number, text, err);
	}
	for (int flag = 0; flag < FLAGS; flag++) {
		if (strcmp(word, flag_keywords[flag]) == 0) {
			r->flags[flag] = true;
			return true;
		}
	}
	return error_set(err, "Pioneers has no such keyword");
}

static bool read_line(void *reader, const char *line, int number, struct error *err)
{
	struct reader *r = reader;
	const char *text = line;
	char word[MAP_WORD_BYTES];

	r->line = number;
	map_take_word(&text, word);
	if (!r->is_drawing)
		return read_keyword(r, word, text, err) || error_prefix(err, "%s: ", word);
	r->is_drawing = strcmp(word, ".") != 0;
	return !r->is_drawing || read_row(r, line, err);
}

/* The numbered hex that follows number `last` in the dealing order, or NULL. */
static struct map_hex *next_in_order(const struct reader *r, int *last)
{
	int next = -1;

	for (int i = 0; i < r->size->hex_count; i++) {
		if (r->order[i] > *last && (next < 0 || r->order[i] < r->order[next]))
			next = i;
	}
	if (next < 0)
		return NULL;
	*last = r->order[next];
	return &r->size->hexes[next];
}

/* A numbered sea hex uses up a token too. */
static bool lay_tokens(struct reader *r, struct error *err)
{
	int last = UNNUMBERED, dealt = 0, deserts = 0;

	for (struct map_hex *hex; (hex = next_in_order(r, &last));) {
		if (hex->terrain == MAP_DESERT)
			hex->robber = deserts++ == 0 && !r->flags[SHUFFLED];
		else if (hex->terrain == MAP_SEA)
			dealt++;
		else
			hex->token = r->chits[dealt++ % r->chit_count];
	}
	return r->chit_count + deserts <= last + 1 ||
	       error_set(err, "line %d: there are more chits than hexes for them", r->chits_line);
}

/* The terrains are shuffled, and the tokens are laid over them in the file's order. */
static void gather_land_pile(struct reader *r)
{
	struct map_pile *pile = &r->size->piles[0];
	uint8_t places[MAP_MAX_HEXES] = { 0 };
	int last = UNNUMBERED, place = 0, tokens = 0;

	for (struct map_hex *hex; (hex = next_in_order(r, &last));) {
		bool pinned = r->pinned[hex - r->size->hexes];

		if (hex->terrain == MAP_SEA || (pinned && !hex->token))
			continue;
		if (hex->token) {
			pile->tokens[hex->token]++;
			pile->token_list[tokens++] = hex->token;
		}
		if (!pinned) {
			pile->terrains[hex->terrain]++;
			hex->terrain = MAP_UNSET;
		}
		hex->token = 0;
		hex->pile = 0;
		places[hex - r->size->hexes] = ++place;
	}
	for (int i = 0; i < r->size->hex_count; i++) {
		if (places[i])
			pile->order[pile->order_count++] = places[i];
	}
}

static bool is_land(const struct map_hex *hex)
{
	return hex && hex->terrain != MAP_SEA;
}

static void sort_out_harbors(struct reader *r)
{
	struct map_size *size = r->size;
	int kept = 0;

	for (int i = 0; i < size->harbor_count; i++) {
		struct map_harbor harbor = size->harbors[i];

		if (!is_land(map_hex_at(size, map_neighbour(harbor.water, harbor.side)))) {
			note(r, CHANGE_HARBORS);
			continue;
		}
		if (r->flags[SHUFFLED] &&
		    !r->pinned[map_hex_at(size, harbor.water) - size->hexes]) {
			size->harbor_pile[harbor.kind]++;
			harbor.kind = MAP_UNSET;
		}
		size->harbors[kept++] = harbor;
	}
	size->harbor_count = kept;
}

static void mark_start_island(struct reader *r, const struct map_hex *hex)
{
	if (!is_land(hex) || hex->start)
		return;
	r->size->hexes[hex - r->size->hexes].start = true;
	if (r->barred[hex - r->size->hexes])
		note(r, CHANGE_DRAFT);
	for (int side = 0; side < 6; side++)
		mark_start_island(r, map_hex_at(r->size, map_neighbour(hex->at, side)));
}

/* We can keep the draft off whole islands, but not off single corners. */
static void choose_start_islands(struct reader *r)
{
	enum { ALL_CORNERS = 0x3f };
	struct map_hex *hexes = r->size->hexes;
	bool everywhere = true;

	for (int i = 0; i < r->size->hex_count; i++) {
		if (r->barred[i] != ALL_CORNERS)
			mark_start_island(r, &hexes[i]);
	}
	for (int i = 0; i < r->size->hex_count; i++)
		everywhere &= hexes[i].start || !is_land(&hexes[i]);
	for (int i = 0; i < r->size->hex_count && everywhere; i++)
		hexes[i].start = false;
}

static void drop_sea(struct map_size *size)
{
	int kept = 0;

	for (int i = 0; i < size->hex_count; i++) {
		if (is_land(&size->hexes[i]))
			size->hexes[kept++] = size->hexes[i];
	}
	size->hex_count = kept;
}

static int at_most(struct reader *r, int number, int most)
{
	if (r->numbers[number] <= most)
		return r->numbers[number];
	note(r, CHANGE_BOX);
	return most;
}

static void fill_box(struct reader *r)
{
	for (int number = FURTHER_POINT_CARDS; number < NUMBERS; number++)
		r->numbers[DECK + DEV_POINT] += r->numbers[number];
	for (int piece = 0; piece < MAP_PIECES; piece++)
		r->size->stock[piece] = at_most(r, STOCK + piece, MAX_SUPPLY);
	for (int dev = 0; dev < DEV_CARDS; dev++)
		r->size->deck[dev] = at_most(r, DECK + dev, MAP_MAX_OF_A_DEV);
	r->size->bank = at_most(r, BANK, MAX_CARDS_OF_A_KIND);
}

static void take_rules(struct reader *r)
{
	struct map *map = r->map;

	r->size->min_players = 2;
	r->size->max_players = r->numbers[PLAYERS];
	r->size->points = r->numbers[POINTS];
	if (r->flags[STRICT_TRADE])
		map->options[map->option_count++] =
			(struct map_option){ "trading", "before-build" };
	if (!r->flags[DEALS])
		map->options[map->option_count++] = (struct map_option){ "deals", "off" };
	if (r->flags[DRAWN_DICE])
		map->options[map->option_count++] = (struct map_option){ "dice", "deck" };
	map->changes[CHANGE_BRIDGES] = r->numbers[BRIDGES] > 0;
	map->changes[CHANGE_WALLS] = r->numbers[WALLS] > 0;
	map->changes[CHANGE_SEVENS] = r->numbers[SEVENS] > 0;
	map->changes[CHANGE_LATE_WIN] = r->flags[LATE_WIN];
	map->changes[CHANGE_PIRATE] = r->numbers[STOCK + MAP_SHIP] > 0 && !r->flags[PIRATE];
}

bool map_read_pioneers(const struct ruleset *const *games, const char *name, const char *text,
                       struct map *out, struct error *err)
{
	struct reader r = { .map = out, .size = out->sizes, .line = 1 };

	map_begin(out, name);
	if (!map_each_line(text, read_line, &r, err))
		return false;
	if (r.is_drawing)
		return error_set(err, "line %d: this map does not end with a \".\"", r.size->line);
	if (!out->title[0] || !r.size->line)
		return error_set(err, "line %d: the file ends without a \"%s\"", r.line,
		                 r.size->line ? "title" : "map");
	if (r.numbers[BANK] == 0)
		return error_set(err, "line %d: the file ends without a \"resource-count\" above 0",
		                 r.line);
	if (!lay_tokens(&r, err))
		return false;
	sort_out_harbors(&r);
	choose_start_islands(&r);
	if (r.flags[SHUFFLED])
		gather_land_pile(&r);
	if (r.numbers[STOCK + MAP_SHIP] == 0)
		drop_sea(r.size);
	fill_box(&r);
	take_rules(&r);
	return map_finish(out, games, err);
}
