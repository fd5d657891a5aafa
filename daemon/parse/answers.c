#include "daemon/parse/answers.h"

#include <glib.h>

#include "daemon/parse/cards.h"
#include "daemon/parse/clues.h"
#include "daemon/parse/players.h"
#include "daemon/text/word_lists.h"

static bool is_number(const char *text)
{
	return token_next_solid(&text).type == TOKEN_NUMBER && text_is_blank(text);
}

static bool is_cards(const struct ruleset *rules, const char *text)
{
	struct typed_cards typed;
	struct parse_error err;

	return parse_cards(rules, text, &typed, &err) && cards_total(&typed.cards) > 0;
}

/* "wood" alone is more likely talk than a place. */
static bool is_place(const struct game *g, const char *text)
{
	struct clue clues[MOST_CLUES];
	int count = parse_clues(g, text, clues);

	return count > 1 || (count == 1 && clues[0].number);
}

/* A player may follow it. */
static bool is_hex(const struct game *g, const struct roster *roster, const char *text)
{
	const char *rest = text;

	if (hex_labelled(&g->board, token_next_solid(&rest).text) == NO_HEX) {
		rest = text;
		struct clue clue = parse_hex_clue(g, roster, &rest);

		if (!clue.number && !clue.terrains)
			return false;
	}
	return text_is_blank(rest) || match_player(roster, rest);
}

static bool is_phrase(const struct ruleset *rules, const char *name, const char *text)
{
	g_autofree char *key = g_strconcat("answer.", name, NULL);

	if (!skip_any_phrase(&text, word_list(rules, key)))
		return false;
	skip_words(&text, word_list(rules, "words.polite"));
	return text_is_blank(text);
}

bool is_answer(const struct ruleset *rules, const struct view *view, const struct roster *roster,
               const char *kind, const char *text)
{
	if (g_str_equal(kind, "player"))
		return roster && match_player(roster, text);
	if (g_str_equal(kind, "cards"))
		return is_cards(rules, text);
	if (g_str_equal(kind, "number"))
		return is_number(text);
	if (g_str_equal(kind, "corner") || g_str_equal(kind, "edge"))
		return view && is_place(&view->known, text);
	if (g_str_equal(kind, "hex"))
		return view && is_hex(&view->known, roster, text);
	return is_phrase(rules, kind, text);
}
