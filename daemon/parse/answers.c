#include "daemon/parse/answers.h"

#include <glib.h>
#include <string.h>

#include "daemon/parse/cards.h"
#include "daemon/parse/clues.h"
#include "daemon/parse/players.h"
#include "daemon/text/catalogue.h"
#include "daemon/text/word_lists.h"

static bool is_number(const char *text)
{
	return token_next_solid(&text).type == TOKEN_NUMBER && text_is_blank(text);
}

static bool is_cards(const struct ruleset *rules, const char *text)
{
	struct typed_cards typed;
	struct parse_error err;

	if (skip_listed(rules, &text, "words.auto"))
		return text_is_blank(text);
	return parse_cards(rules, text, &typed, &err) && cards_total(&typed.cards) > 0;
}

/* "wood" alone is more likely talk than a place, and "city 15" is a command of its own. */
static bool is_place(const struct game *g, const char *text)
{
	struct clue clues[MOST_CLUES];
	int count = parse_clues(g, text, clues);

	while (count > 0 && !text_is_blank(text)) {
		if (is_listed(g->rules, token_next_solid(&text).text, "words.buildings"))
			return false;
	}
	return count > 1 || (count == 1 && clues[0].number);
}

/* "no" and "ok" are talk, even at a table with Nora and Oksana. */
static bool is_player(const struct roster *roster, const char *text)
{
	enum { SHORTEST_BEGINNING = 3 };
	const char *rest = text;

	return match_whole_name(roster, text) ||
	       (match_player(roster, text) &&
	        g_utf8_strlen(token_next_solid(&rest).text, -1) >= SHORTEST_BEGINNING);
}

static bool is_victim(const struct table *t, const char *text)
{
	if (!is_player(&t->roster, text))
		skip_words(&text, word_list(t->game.rules, "words.before_victim"));
	return is_player(&t->roster, text);
}

/* "ore" alone is more likely talk than a hex, but a desert has no token to add. */
static bool describes_a_hex(const struct board *b, const struct clue *clue)
{
	for (const struct hex *hex = b->hexes; hex < b->hexes + b->hex_count; hex++) {
		if ((clue->number || (clue->terrains && !hex->number)) && hex_fits(hex, clue))
			return true;
	}
	return false;
}

/* A player may follow it. */
static bool is_hex(const struct table *t, const char *text)
{
	const struct game *g = &t->game;

	if (!skip_hex_label(g, &text, &(hex_id){ 0 })) {
		struct clue clue = parse_hex_clue(g, &t->roster, &text);

		if (!describes_a_hex(&g->board, &clue))
			return false;
	}
	return text_is_blank(text) || is_victim(t, text);
}

static bool is_phrase(const char *phrases, const char *text)
{
	if (!skip_any_phrase(&text, phrases))
		return false;
	skip_words(&text, catalogue_find("words.polite"));
	return text_is_blank(text);
}

static bool has_same_words(const char *one, const char *other)
{
	while (!text_is_blank(one)) {
		if (strcmp(token_next_solid(&one).text, token_next_solid(&other).text) != 0)
			return false;
	}
	return text_is_blank(other);
}

bool is_answer(const struct table *t, const char *kind, const char *text)
{
	g_autofree char *key = g_strconcat("answer.", kind, NULL);

	if (*kind == '=')
		return !text_is_blank(text) && has_same_words(kind + 1, text);
	if (g_str_equal(kind, "number"))
		return is_number(text);
	if (!t)
		return is_phrase(catalogue_find(key), text);
	if (g_str_equal(kind, "player"))
		return is_player(&t->roster, text);
	if (g_str_equal(kind, "cards"))
		return is_cards(options_ruleset(&t->options), text);
	if (g_str_equal(kind, "victim"))
		return table_has_game(t) && is_victim(t, text);
	if (g_str_equal(kind, "corner") || g_str_equal(kind, "edge"))
		return table_has_game(t) && is_place(&t->game, text);
	if (g_str_equal(kind, "hex"))
		return table_has_game(t) && is_hex(t, text);
	return is_phrase(word_list(options_ruleset(&t->options), key), text);
}
