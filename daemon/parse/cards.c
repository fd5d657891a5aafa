#include "daemon/parse/cards.h"

#include <glib.h>
#include <string.h>

#include "daemon/text/word_lists.h"

unsigned match_kind(const struct ruleset *rules, const char *word)
{
	return match_names(rules, word, rules->kinds, rules->kind_count);
}

int number_in_words(const struct ruleset *rules, const char *word)
{
	g_auto(GStrv) numbers = g_strsplit(word_list(rules, "words.numbers"), " ", -1);

	for (int i = 0; numbers[i]; i++) {
		if (g_str_equal(word, numbers[i]))
			return i + 1;
	}
	return is_listed(rules, word, "words.one") ? 1 : -1;
}

/* An amount stands before its kind, "2 wood", or else closes it: "wood x2", "wood 2, ore 1". */
struct tally {
	const struct ruleset *rules;
	struct typed_cards *out;
	struct parse_error *err;
	int amount; /* waiting for its kind, or -1 */
	int bare_kind; /* the last one named, if it had no amount; or NO_KIND */
	bool times; /* an x has come since that */
};

static bool unclear_amount(struct tally *t)
{
	return parse_fail(t->err, PARSE_AMOUNT_UNCLEAR);
}

static bool add(struct tally *t, int kind, int amount)
{
	int total = t->out->cards.of[kind] + amount;

	if (total > MAX_CARDS_OF_A_KIND)
		return parse_fail(t->err, PARSE_AMOUNT_TOO_LARGE);
	t->out->counted |= total > 1;
	t->out->cards.of[kind] = total;
	t->amount = -1;
	t->bare_kind = NO_KIND;
	t->times = false;
	return true;
}

/* Ends an item: an amount that is still waiting belongs to the kind before it. */
static bool close_item(struct tally *t)
{
	if (t->amount < 0) {
		t->bare_kind = NO_KIND;
		return !t->times || unclear_amount(t);
	}
	return t->bare_kind == NO_KIND ? unclear_amount(t) : add(t, t->bare_kind, t->amount - 1);
}

static bool take_amount(struct tally *t, int amount)
{
	if (t->amount >= 0)
		return unclear_amount(t);
	t->amount = amount;
	t->out->counted = true;
	return !t->times || close_item(t);
}

static bool fail_on_kind(struct parse_error *err, const char *word, unsigned matches)
{
	parse_fail(err, matches ? PARSE_KIND_UNCLEAR : PARSE_KIND_UNKNOWN);
	g_strlcpy(err->word, word, sizeof err->word);
	err->candidates = matches;
	return false;
}

static bool take_kind(struct tally *t, char *word)
{
	char sign = *word_list(t->rules, "words.times");
	size_t length = strlen(word);
	bool bare = t->amount < 0, times = false;

	if (!match_kind(t->rules, word) && length > 1 && word[0] == sign && !bare) {
		word++; /* 2xwood */
	} else if (!match_kind(t->rules, word) && length > 1 && word[length - 1] == sign && bare) {
		word[length - 1] = '\0'; /* woodx2 */
		times = true;
	}
	unsigned matches = match_kind(t->rules, word);

	if (__builtin_popcount(matches) != 1)
		return fail_on_kind(t->err, word, matches);
	int kind = g_bit_nth_lsf(matches, -1);

	if (t->times)
		return unclear_amount(t);
	if (!add(t, kind, bare ? 1 : t->amount))
		return false;
	t->bare_kind = bare ? kind : NO_KIND;
	t->times = times;
	return true;
}

static bool take_token(struct tally *t, struct token *token)
{
	if (token->type == TOKEN_NUMBER)
		return take_amount(t, token->number);
	if (token->type == TOKEN_DASH)
		return unclear_amount(t);
	/* "or" is also how "ore" begins. */
	if (is_listed(t->rules, token->text, "words.or"))
		return parse_fail(t->err, PARSE_ALTERNATIVES);
	if (token->type == TOKEN_JOINER || is_listed(t->rules, token->text, "words.and"))
		return close_item(t);
	if (is_listed(t->rules, token->text, "words.around_cards"))
		return true;
	if (is_listed(t->rules, token->text, "words.times")) {
		t->times = t->amount < 0;
		return true;
	}
	int amount = number_in_words(t->rules, token->text);

	return amount > 0 ? take_amount(t, amount) : take_kind(t, token->text);
}

bool parse_cards(const struct ruleset *rules, const char *text, struct typed_cards *out,
                 struct parse_error *err)
{
	struct tally tally = { rules, out, err, .amount = -1, .bare_kind = NO_KIND };

	*out = (struct typed_cards){ 0 };
	for (struct token t = token_next(&text); t.type != TOKEN_END; t = token_next(&text)) {
		if (!take_token(&tally, &t))
			return false;
	}
	return close_item(&tally);
}

bool begins_with_cards(const struct ruleset *rules, const char *text)
{
	skip_words(&text, word_list(rules, "words.around_cards"));
	struct token t = token_next_solid(&text);

	return t.type == TOKEN_NUMBER || number_in_words(rules, t.text) > 0 ||
	       match_kind(rules, t.text);
}

bool parse_swap(const struct ruleset *rules, const char *text, struct typed_cards *give,
                struct typed_cards *get, struct parse_error *err)
{
	g_autofree char *given = cut_at_word(&text, word_list(rules, "words.for"));

	if (!given || text_is_blank(given) || text_is_blank(text))
		return parse_fail(err, PARSE_MALFORMED);
	return parse_cards(rules, given, give, err) && parse_cards(rules, text, get, err);
}

bool parse_kind(const struct ruleset *rules, const char *text, int *kind, struct parse_error *err)
{
	struct typed_cards typed;

	if (!parse_cards(rules, text, &typed, err))
		return false;
	if (cards_total(&typed.cards) != 1)
		return parse_fail(err, PARSE_MALFORMED);
	for (*kind = 0; typed.cards.of[*kind] == 0;)
		++*kind;
	return true;
}
