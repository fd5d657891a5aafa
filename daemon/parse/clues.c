#include "daemon/parse/clues.h"

#include <glib.h>
#include <string.h>

#include "daemon/parse/players.h"
#include "daemon/text/word_lists.h"

enum { MOST_TERRAINS = 32 };

static unsigned match_terrain(const struct game *g, const char *word)
{
	const struct ruleset *rules = g->rules;
	const char *names[MOST_TERRAINS];

	if (strlen(word) < 2) /* a lone letter is a hex's label, or a slip for one */
		return 0;
	for (int terrain = 0; terrain < rules->terrain_count; terrain++)
		names[terrain] = rules->terrains[terrain].name;
	return match_names(rules, word, names, rules->terrain_count);
}

static struct clue clue_of(const struct game *g, const struct token *t)
{
	/* A typed 0 fits nothing. */
	if (t->type == TOKEN_NUMBER)
		return (struct clue){ .number = t->number ? t->number : -1 };
	return (struct clue){ .terrains = match_terrain(g, t->text) };
}

static hex_id hex_labelled(const struct board *b, const char *word)
{
	for (hex_id hex = 0; hex < b->hex_count; hex++) {
		if (g_ascii_strcasecmp(word, hex_label(hex).text) == 0)
			return hex;
	}
	return NO_HEX;
}

bool skip_hex_label(const struct game *g, const char **text, hex_id *hex)
{
	const char *after = *text;

	if (hex_labelled(&g->board, token_next_solid(&after).text) == NO_HEX)
		skip_words(text, word_list(g->rules, "words.around_places"));
	after = *text;
	struct token word = token_next_solid(&after);

	*hex = hex_labelled(&g->board, word.text);
	if (*hex == NO_HEX && !is_listed(g->rules, word.text, "names.nowhere"))
		return false;
	*text = after;
	return true;
}

bool hex_fits(const struct hex *hex, const struct clue *clue)
{
	return (!clue->terrains || (clue->terrains & 1U << hex->terrain)) &&
	       (!clue->number || clue->number == hex->number);
}

static bool has_tokens(const struct game *g, unsigned terrains)
{
	const struct board *b = &g->board;

	for (const struct hex *hex = b->hexes; hex < b->hexes + b->hex_count; hex++) {
		if (hex->number && (terrains & 1U << hex->terrain))
			return true;
	}
	return false;
}

/* Joins a terrain and a number that stand side by side, in either order. */
static bool join_clues(const struct game *g, struct clue *last, struct clue next)
{
	if ((last->number && next.number) || (last->terrains && next.terrains) ||
	    !has_tokens(g, last->terrains | next.terrains))
		return false;
	last->terrains |= next.terrains;
	last->number |= next.number;
	return true;
}

int parse_clues(const struct game *g, const char *text, struct clue clues[MOST_CLUES])
{
	int count = 0;

	for (struct token t = token_next_solid(&text); t.type != TOKEN_END;
	     t = token_next_solid(&text)) {
		if (is_listed(g->rules, t.text, "words.around_places") ||
		    is_listed(g->rules, t.text, "words.articles") ||
		    is_listed(g->rules, t.text, "words.buildings"))
			continue;
		struct clue clue = clue_of(g, &t);

		if (!clue.terrains && !clue.number)
			return -1;
		if (count > 0 && join_clues(g, &clues[count - 1], clue))
			continue;
		if (count == MOST_CLUES)
			return -1;
		clues[count++] = clue;
	}
	return count;
}

int tokens_left_out(const struct board *b, corner_id corner, const struct clue clues[], int count)
{
	static const int orders[6][3] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
		                          { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };

	for (int order = 0; order < 6; order++) {
		int fitted = 0, left_out = 0;

		for (int i = 0; i < 3; i++) {
			hex_id hex = b->corners[corner].hexes[orders[order][i]];

			if (hex != NO_HEX && i < count)
				fitted += hex_fits(&b->hexes[hex], &clues[i]);
			else if (hex != NO_HEX)
				left_out += b->hexes[hex].number != 0;
		}
		if (fitted == count)
			return left_out;
	}
	return -1;
}

int count_fitting(const struct board *b, const struct clue *clue)
{
	int count = 0;

	for (const struct hex *hex = b->hexes; hex < b->hexes + b->hex_count; hex++)
		count += (clue->terrains || clue->number) && hex_fits(hex, clue);
	return count;
}

/* "8 wood" is a hex even at a table with Woody, unless the board has no such hex. */
struct clue parse_hex_clue(const struct game *g, const struct roster *roster, const char **text)
{
	struct token first = token_next_solid(text);
	struct clue clue = clue_of(g, &first), joined = clue;
	const char *after = *text;
	struct token second = token_next_solid(&after);
	struct clue more = clue_of(g, &second);

	if (!(more.terrains || more.number) || !join_clues(g, &joined, more))
		return clue;
	if (roster && (match_whole_name(roster, *text) ||
	               (match_player(roster, *text) && count_fitting(&g->board, &joined) == 0)))
		return clue;
	*text = after;
	return joined;
}
