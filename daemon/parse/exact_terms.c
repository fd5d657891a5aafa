#include "daemon/parse/exact_terms.h"

#include <glib.h>
#include <string.h>

#include "daemon/parse/cards.h"
#include "daemon/parse/players.h"
#include "daemon/text/word_lists.h"

/* The words of an offer, taken apart. */
struct wording {
	char *swap;
	char *partner; /* NULL if none is named */
};

static void wording_clear(struct wording *w)
{
	g_free(w->swap);
	g_free(w->partner);
}

typedef struct wording wording;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(wording, wording_clear)

/* Only a whole name will do at the end, where a slip for a card could pass for its beginning. */
static bool is_closing_name(const struct ruleset *rules, const struct roster *roster,
                            const char *word)
{
	int seat = g_bit_nth_lsf(match_player(roster, word), -1);

	if (begins_with_cards(rules, word))
		return false;
	return is_listed(rules, word, "words.everyone") ||
	       (seat >= 0 && (g_ascii_strcasecmp(word, roster->seats[seat].name) == 0 ||
	                      g_str_equal(word, colour_word(roster->seats[seat].colour))));
}

/* Where the partner's words begin: at "to", at a mention, or at a name that comes first or last. */
static const char *find_partner(const struct ruleset *rules, const struct roster *roster,
                                const char *text)
{
	const char *rest = text;
	g_autofree char *first = g_strndup(text, strcspn(text, " "));

	for (struct token t = token_next(&rest); t.type != TOKEN_END; t = token_next(&rest)) {
		if (is_listed(rules, t.text, "words.before_partner") || *t.text == '<' ||
		    (t.start > text && t.start[-1] == '@') ||
		    (t.start > text && text_is_blank(rest) &&
		     is_closing_name(rules, roster, t.text)))
			return t.start;
	}
	return !begins_with_cards(rules, text) && match_player(roster, first) ? text : NULL;
}

static char *up_to_for(const struct ruleset *rules, const char *text)
{
	return cut_at_word(&text, word_list(rules, "words.for"));
}

/* "wood for ore to bo", "wood to bo for ore" and "bo wood for ore" are the same offer. */
static struct wording take_apart(const struct ruleset *rules, const struct roster *roster,
                                 const char *text)
{
	const char *name = find_partner(rules, roster, text);

	if (!name)
		return (struct wording){ g_strdup(text) };
	g_autofree char *before = g_strndup(text, name - text);

	skip_words(&name, word_list(rules, "words.before_partner"));
	name += strspn(name, " ");
	size_t length = strlen(name);
	g_autofree char *name_up_to_for = up_to_for(rules, name);
	g_autofree char *given = up_to_for(rules, before);

	if (text_is_blank(before))
		length = strcspn(name, " ");
	else if (name_up_to_for && !given)
		length = strlen(name_up_to_for);
	return (struct wording){ g_strconcat(before, " ", name + length, NULL),
		                 g_strndup(name, length) };
}

static bool partner_is(const struct ruleset *rules, const struct wording *w, const char *key)
{
	const char *rest = w->partner ? w->partner : "";

	skip_words(&rest, word_list(rules, "words.articles"));
	return skip_listed(rules, &rest, key) && text_is_blank(rest);
}

/* "Your ore for my wood" does not give the first cards. */
static bool runs_backwards(const struct ruleset *rules, const char *swap)
{
	const char *wrong_owner = word_list(rules, "trade.theirs");

	for (const char *rest = swap; *rest; token_next(&rest)) {
		const char *word = rest;

		if (skip_any_phrase(&word, wrong_owner))
			return true;
		if (skip_listed(rules, &word, "words.for"))
			wrong_owner = word_list(rules, "trade.mine");
	}
	return false;
}

bool parse_exact_terms(const struct ruleset *rules, const struct roster *roster, const char *text,
                       struct terms *out, int *partner, struct parse_error *err)
{
	skip_listed(rules, &text, "trade.before_exact");
	g_auto(wording) w = take_apart(rules, roster, text + strspn(text, " "));
	struct typed_cards give, get;

	if (!parse_swap(rules, w.swap, &give, &get, err))
		return false;
	if (runs_backwards(rules, w.swap))
		return parse_fail(err, PARSE_MALFORMED);
	*out = (struct terms){ side_of(give.cards), side_of(get.cards) };
	*partner = NO_SEAT;
	return !w.partner || partner_is(rules, &w, "words.everyone") ||
	       parse_player(roster, w.partner, partner, err);
}

char *swap_with_bank(const struct ruleset *rules, const struct roster *roster, const char *text)
{
	skip_listed(rules, &text, "trade.before_exact");
	g_auto(wording) w = take_apart(rules, roster, text + strspn(text, " "));

	return partner_is(rules, &w, "words.bank") ? g_steal_pointer(&w.swap) : NULL;
}
