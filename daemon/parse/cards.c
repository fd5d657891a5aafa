#include "daemon/parse/cards.h"

#include <string.h>

#include "base/nearest.h"
#include "daemon/commands/command.h"
#include "daemon/parse/tokens.h"

static char **words_for(const struct narrator *n, const char *name)
{
	const char *words = narrator_find(n, key_of(n, "names", name));

	return g_strsplit(words ? words : name, " ", -1);
}

static bool is_plural_of(const char *word, const char *singular)
{
	return g_str_has_prefix(word, singular) && word_among(word + strlen(singular), "s es");
}

unsigned match_names(const struct narrator *n, const char *word, const char *const names[],
                     int count)
{
	unsigned whole = 0, begun = 0;

	for (int i = 0; i < count && *word; i++) {
		g_auto(GStrv) words = words_for(n, names[i]);

		for (char **known = words; *known; known++) {
			if (g_str_equal(word, *known) || is_plural_of(word, *known))
				whole |= 1U << i;
			else if (g_str_has_prefix(*known, word))
				begun |= 1U << i;
		}
	}
	return whole ? whole : begun;
}

static bool refuse_kind(struct context *ctx, const char *word, unsigned matches)
{
	const struct narrator *n = &ctx->narrator;
	struct nearest nearest = { .typed = word };
	struct list *kinds = list_new(n);

	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		nearest_consider(&nearest, kind_name(n, kind));
		if (!matches || (matches & 1U << kind))
			list_add(kinds, "as_is", TEXT("it", kind_name(n, kind)));
	}
	if (matches)
		return refuse(ctx, "read.kind_unclear", QUOTED("word", word),
		              PHRASE("kinds", list_or(kinds)));
	if (nearest.best)
		return refuse(ctx, "read.kind_misspelt", QUOTED("word", word),
		              TEXT("kind", nearest.best));
	return refuse(ctx, "read.kind_unknown", QUOTED("word", word),
	              PHRASE("kinds", list_and(kinds)));
}

static unsigned match_kind(const struct context *ctx, const char *word)
{
	return match_names(&ctx->narrator, word, ctx->narrator.rules->kinds,
	                   ctx->narrator.rules->kind_count);
}

static int number_in_words(const struct narrator *n, const char *word)
{
	g_auto(GStrv) numbers = g_strsplit(narrator_find(n, "words.numbers"), " ", -1);

	for (int i = 0; numbers[i]; i++) {
		if (g_str_equal(word, numbers[i]))
			return i + 1;
	}
	return word_among(word, narrator_find(n, "words.one")) ? 1 : -1;
}

/* An amount stands before its kind, "2 wood", or else closes it: "wood x2", "wood 2, ore 1". */
struct tally {
	struct context *context;
	struct typed_cards *out;
	int amount; /* waiting for its kind, or -1 */
	int bare_kind; /* the last one named, if it had no amount; or NO_KIND */
	bool times; /* an x has come since that */
};

static bool unclear_amount(struct tally *t)
{
	return refuse(t->context, "read.amount_unclear");
}

static bool add(struct tally *t, int kind, int amount)
{
	int total = t->out->cards.of[kind] + amount;

	if (total > MAX_CARDS_OF_A_KIND)
		return refuse(t->context, "read.amount_too_large",
		              NUMBER("most", MAX_CARDS_OF_A_KIND));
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

static bool take_kind(struct tally *t, char *word)
{
	size_t length = strlen(word);
	bool bare = t->amount < 0, times = false;

	if (!match_kind(t->context, word) && length > 1 && word[0] == 'x' && !bare) {
		word++; /* 2xwood */
	} else if (!match_kind(t->context, word) && length > 1 && word[length - 1] == 'x' && bare) {
		word[length - 1] = '\0'; /* woodx2 */
		times = true;
	}
	unsigned matches = match_kind(t->context, word);

	if (__builtin_popcount(matches) != 1)
		return refuse_kind(t->context, word, matches);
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
	const struct narrator *n = &t->context->narrator;

	if (token->type == TOKEN_NUMBER)
		return take_amount(t, token->number);
	if (token->type == TOKEN_DASH)
		return unclear_amount(t);
	/* "or" is also how "ore" begins. */
	if (word_among(token->text, narrator_find(n, "words.or")))
		return refuse(t->context, "read.alternatives");
	if (token->type == TOKEN_JOINER || word_among(token->text, narrator_find(n, "words.and")))
		return close_item(t);
	if (word_among(token->text, narrator_find(n, "words.around_cards")))
		return true;
	if (g_str_equal(token->text, "x")) {
		t->times = t->amount < 0;
		return true;
	}
	int amount = number_in_words(n, token->text);

	return amount > 0 ? take_amount(t, amount) : take_kind(t, token->text);
}

bool read_cards(struct context *ctx, const char *text, struct typed_cards *out)
{
	struct tally tally = { ctx, out, .amount = -1, .bare_kind = NO_KIND };

	*out = (struct typed_cards){ 0 };
	for (struct token t = token_next(&text); t.type != TOKEN_END; t = token_next(&text)) {
		if (!take_token(&tally, &t))
			return false;
	}
	return close_item(&tally);
}

bool begins_with_cards(const struct context *ctx, const char *text)
{
	skip_words(&text, narrator_find(&ctx->narrator, "words.around_cards"));
	struct token t = token_next_solid(&text);

	return t.type == TOKEN_NUMBER || number_in_words(&ctx->narrator, t.text) > 0 ||
	       match_kind(ctx, t.text);
}

bool read_swap(struct context *ctx, const char *text, struct typed_cards *give,
               struct typed_cards *get)
{
	g_autofree char *given = cut_at_word(&text, "for");

	if (!given || text_is_blank(given) || text_is_blank(text))
		return refuse_usage(ctx);
	return read_cards(ctx, given, give) && read_cards(ctx, text, get);
}

bool read_kind(struct context *ctx, const char *text, int *kind)
{
	struct typed_cards typed;

	if (!read_cards(ctx, text, &typed))
		return false;
	if (cards_total(&typed.cards) != 1)
		return refuse_usage(ctx);
	for (*kind = 0; typed.cards.of[*kind] == 0;)
		++*kind;
	return true;
}
