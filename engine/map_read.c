/* Reads the lines of a map's file (docs/maps.md). Each begins with a keyword, but the drawing's. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/nearest.h"
#include "engine/map_internal.h"
#include "engine/map_words.h"

struct reader {
	const struct ruleset *const *games;
	struct map *map;
	struct map_size *size; /* the one being read */
	struct map_size common; /* what stood before the first `players` */
	struct map_grid grid;
	bool is_drawing;
	int line;
};

/* "roads" and "cities" name what "road" and "city" do. */
static bool is_name(const char *word, const char *name)
{
	size_t stem = strlen(name) - 1;

	return strncasecmp(word, name, stem) == 0 &&
	       (strcasecmp(word + stem, name + stem) == 0 ||
	        (name[stem] == 'y' && strcasecmp(word + stem, "ies") == 0) ||
	        (tolower((unsigned char)word[stem]) == name[stem] &&
	         strcasecmp(word + stem + 1, "s") == 0));
}

struct tally {
	const char *const *names;
	int name_count, most;
};

static bool refuse_name(const char *word, struct tally tally, struct error *err)
{
	char names[128] = "";

	for (int i = 0, length = 0; i < tally.name_count; i++)
		length += snprintf(names + length, sizeof names - length, "%s%s", i ? ", " : "",
		                   tally.names[i]);
	return error_set(err, "\"%s\" is none of %s", word, names);
}

/* Reads "4 wood, brick, 2 ore". What is not named is left as it was. */
static bool read_tally(const char *text, struct tally tally, int counts[], struct error *err)
{
	bool named[MAP_TERRAINS] = { false };
	char word[MAP_WORD_BYTES];

	while (map_take_word(&text, word)) {
		int count = 1, i = 0;

		if (isdigit((unsigned char)word[0])) {
			if (!map_read_number(word, 0, tally.most, &count, err))
				return false;
			if (!map_take_word(&text, word))
				return error_set(err, "%d of what?", count);
		}
		while (i < tally.name_count && !is_name(word, tally.names[i]))
			i++;
		if (i == tally.name_count)
			return refuse_name(word, tally, err);
		counts[i] = named[i] ? counts[i] + count : count;
		named[i] = true;
		if (counts[i] > tally.most)
			return error_set(err, "there can be at most %d of %s", tally.most, word);
	}
	return true;
}

static bool read_pile_tally(const char *text, struct tally tally, uint8_t out[], struct error *err)
{
	int counts[MAP_TERRAINS] = { 0 };

	if (!read_tally(text, tally, counts, err))
		return false;
	for (int i = 0; i < tally.name_count; i++)
		out[i] = counts[i];
	return true;
}

static struct map_pile *take_pile(struct reader *r, const char **text, struct error *err)
{
	char word[MAP_WORD_BYTES];

	map_take_word(text, word);
	if (strcmp(word, "?") == 0)
		return &r->size->fog;
	if (word[0] >= 'A' && word[0] < 'A' + MAP_MAX_PILES && !word[1])
		return &r->size->piles[word[0] - 'A'];
	error_set(err, "first name the pile: A to H, or ? for the fog");
	return NULL;
}

static bool read_terrains(struct reader *r, const char *text, struct error *err)
{
	struct tally tally = { map_terrain_names, MAP_FOG, MAP_MAX_HEXES };
	struct map_pile *pile = take_pile(r, &text, err);

	if (!pile)
		return false;
	pile->terrains_line = r->line;
	return read_pile_tally(text, tally, pile->terrains, err);
}

static bool read_tokens(struct reader *r, const char *text, struct error *err)
{
	struct map_pile *pile = take_pile(r, &text, err);
	char word[MAP_WORD_BYTES];

	if (!pile)
		return false;
	pile->tokens_line = r->line;
	memset(pile->tokens, 0, sizeof pile->tokens);
	for (int count = 1, token; map_take_word(&text, word); count++) {
		if (!map_read_token(word, &token, err))
			return false;
		if (count > MAP_MAX_HEXES)
			return error_set(err, "there are more than %d", MAP_MAX_HEXES);
		pile->tokens[token]++;
		pile->token_list[count - 1] = token;
	}
	return true;
}

static bool read_order(struct reader *r, const char *text, struct error *err)
{
	struct map_pile *pile = take_pile(r, &text, err);
	char word[MAP_WORD_BYTES];
	int place;

	if (!pile)
		return false;
	pile->order_line = r->line;
	for (pile->order_count = 0; map_take_word(&text, word);
	     pile->order[pile->order_count++] = place) {
		if (!map_read_number(word, 1, MAP_MAX_HEXES, &place, err))
			return false;
		if (memchr(pile->order, place, pile->order_count))
			return error_set(err, "two hexes have the place %d", place);
	}
	return true;
}

static bool read_options(struct reader *r, const char *text, struct error *err)
{
	char word[MAP_WORD_BYTES];

	while (map_take_word(&text, word)) {
		struct map_option option = { .line = r->line };

		if (sscanf(word, "%31[^=]=%31s", option.name, option.value) != 2)
			return error_set(err, "\"%s\" is not of the form option=value", word);
		if (r->map->option_count == MAP_MAX_OPTIONS)
			return error_set(err, "a map sets at most %d", MAP_MAX_OPTIONS);
		r->map->options[r->map->option_count++] = option;
	}
	return true;
}

static bool read_harbors(struct reader *r, const char *text, struct error *err)
{
	struct tally tally = { map_harbor_names, MAP_HARBOR_KINDS, MAX_HARBORS };

	r->size->harbors_line = r->line;
	return read_pile_tally(text, tally, r->size->harbor_pile, err);
}

static bool read_stock(struct reader *r, const char *text, struct error *err)
{
	r->size->stock_line = r->line;
	return read_tally(text, (struct tally){ map_piece_names, MAP_PIECES, MAX_SUPPLY },
	                  r->size->stock, err);
}

static bool read_deck(struct reader *r, const char *text, struct error *err)
{
	return read_tally(text, (struct tally){ dev_card_names, DEV_CARDS, MAP_MAX_OF_A_DEV },
	                  r->size->deck, err);
}

static bool read_bank(struct reader *r, const char *text, struct error *err)
{
	return map_read_number(text, 1, MAX_CARDS_OF_A_KIND, &r->size->bank, err);
}

static bool read_points(struct reader *r, const char *text, struct error *err)
{
	r->size->points_line = r->line;
	return map_read_number(text, 1, MAP_MAX_POINTS, &r->size->points, err);
}

static bool read_bonus(struct reader *r, const char *text, struct error *err)
{
	return map_read_number(text, 0, MAP_MAX_BONUS, &r->size->bonus, err);
}

static bool read_robber(struct reader *r, const char *text, struct error *err)
{
	r->size->robber_outside = true;
	return strcasecmp(text, "outside") == 0 ||
	       error_set(err, "say \"robber outside\", or mark its hex with !");
}

/* The first such line ends what all sizes share, and each further one begins another size. */
static bool read_players(struct reader *r, const char *text, struct error *err)
{
	char least[MAP_WORD_BYTES];
	const char *dash = strchr(text, '-');

	if (r->size->players_line == 0) {
		r->common = *r->size;
	} else if (r->map->size_count == MAP_MAX_SIZES) {
		return error_set(err, "a map has at most %d sizes", MAP_MAX_SIZES);
	} else {
		r->size = &r->map->sizes[r->map->size_count++];
		*r->size = r->common;
	}
	r->size->players_line = r->line;
	snprintf(least, sizeof least, "%.*s", (int)strcspn(text, "-"), text);
	return map_read_number(least, 2, MAX_SEATS, &r->size->min_players, err) &&
	       map_read_number(dash ? dash + 1 : text, r->size->min_players, MAX_SEATS,
	                       &r->size->max_players, err);
}

static bool read_rules(struct reader *r, const char *text, struct error *err)
{
	for (const struct ruleset *const *rules = r->games; *rules; rules++) {
		if ((*rules)->maps && strcasecmp(text, (*rules)->name) == 0) {
			r->map->rules = *rules;
			return true;
		}
	}
	return error_set(err, "\"%.40s\" is no game that is played on maps", text);
}

static bool read_title(struct reader *r, const char *text, struct error *err)
{
	r->map->title[0] = '\0';
	return map_add_text(r->map->title, sizeof r->map->title, text) ||
	       error_set(err, "it is longer than %d bytes", MAP_TITLE_BYTES - 1);
}

static bool read_about(struct reader *r, const char *text, struct error *err)
{
	return map_add_text(r->map->about, sizeof r->map->about, text) ||
	       error_set(err, "it is longer than %d bytes in all", MAP_ABOUT_BYTES - 1);
}

static bool begin_drawing(struct reader *r, const char *text, struct error *err)
{
	if (*text)
		return error_set(err, "the rows begin on the next line");
	if (r->size->line)
		return error_set(err, "there is one on line %d; another needs its own \"players\"",
		                 r->size->line);
	r->size->line = r->line;
	r->grid = (struct map_grid){ 0 };
	r->is_drawing = true;
	return true;
}

static const struct keyword {
	const char *word;
	bool (*read)(struct reader *, const char *value, struct error *);
} keywords[] = {
	{ "title", read_title },     { "about", read_about },       { "rules", read_rules },
	{ "players", read_players }, { "points", read_points },     { "bonus", read_bonus },
	{ "stock", read_stock },     { "bank", read_bank },         { "deck", read_deck },
	{ "robber", read_robber },   { "terrains", read_terrains }, { "tokens", read_tokens },
	{ "harbors", read_harbors }, { "order", read_order },       { "options", read_options },
	{ "map", begin_drawing },
};

static bool read_line(void *reader, const char *line, int number, struct error *err)
{
	struct reader *r = reader;
	const char *text = line;
	char word[MAP_WORD_BYTES];
	struct nearest nearest = { .typed = word };

	r->line = number;
	map_take_word(&text, word);
	if (r->is_drawing) {
		r->is_drawing = strcasecmp(word, "end") != 0;
		return !r->is_drawing || map_grid_read_row(&r->grid, line, number, r->size, err);
	}
	for (int i = 0; i < COUNT_OF(keywords); i++) {
		if (strcasecmp(word, keywords[i].word) == 0)
			return keywords[i].read(r, text, err) || error_prefix(err, "%s: ", word);
		nearest_consider(&nearest, keywords[i].word);
	}
	if (nearest.best)
		return error_set(err, "there is no keyword \"%s\"; did you mean \"%s\"?", word,
		                 nearest.best);
	return error_set(err, "there is no keyword \"%s\"", word);
}

bool map_read(const struct ruleset *const *games, const char *name, const char *text,
              struct map *out, struct error *err)
{
	struct reader r = { .games = games, .map = out, .size = out->sizes };

	map_begin(out, name);
	if (!map_each_line(text, read_line, &r, err))
		return false;
	if (r.is_drawing)
		return error_set(err, "line %d: this map has no \"end\"", r.size->line);
	return map_finish(out, games, err);
}
