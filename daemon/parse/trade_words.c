#include "daemon/parse/trade_words.h"

#include <string.h>

#include "daemon/parse/cards.h"
#include "daemon/parse/players.h"
#include "daemon/parse/spelling.h"
#include "daemon/text/catalogue.h"
#include "daemon/text/word_lists.h"

enum { LONGEST_PHRASE = 4, SHORTEST_KIND = 3, SHORTEST_NAME_BEGINNING = 4, SHORTEST_PRONOUN = 5 };

static const char *const lists[PARTS] = {
	[PART_ARTICLE] = "trade.articles",
	[PART_FILLER] = "trade.fillers",
	[PART_TIMES] = "words.times",
	[PART_FOR] = "trade.for",
	[PART_OR] = "trade.or",
	[PART_AND] = "trade.and",
	[PART_AND_OR] = "trade.and_or",
	[PART_STOP] = "trade.stop",
	[PART_TOWARD] = "trade.toward",
	[PART_IN_RETURN] = "trade.in_return",
	[PART_SELF] = "trade.self",
	[PART_MAY_I] = "trade.may_i",
	[PART_ME] = "trade.me",
	[PART_OTHER] = "trade.other",
	[PART_ANY] = "trade.any",
	[PART_MINE] = "trade.mine",
	[PART_THEIRS] = "trade.theirs",
	[PART_HAS] = "trade.has",
	[PART_GIVES] = "trade.gives",
	[PART_SWAPS] = "trade.swaps",
	[PART_PLENTY] = "trade.plenty",
	[PART_WANTS] = "trade.wants",
	[PART_NEEDS] = "trade.needs",
	[PART_OFFERING] = "trade.offering",
	[PART_ASKING] = "trade.asking",
	[PART_PLEASE] = "trade.please",
	[PART_NO] = "trade.no",
	[PART_NOT] = "trade.not",
	[PART_KEEPS] = "trade.keeps",
	[PART_EXCEPT] = "trade.except",
	[PART_INSTEAD_OF] = "trade.instead_of",
	[PART_CORRECTION] = "trade.correction",
	[PART_IS] = "trade.is",
	[PART_OTHER_TOPIC] = "trade.other_topic",
	[PART_PURPOSE] = "trade.purpose",
};

struct reader {
	const struct ruleset *rules;
	const struct roster *roster;
	const char *text, *rest;
	struct trade_words *out;
	struct parse_error *err;
};

bool word_plays(const struct trade_word *word, const enum part parts[])
{
	while (*parts != PARTS && *parts != word->part)
		parts++;
	return *parts != PARTS;
}

static bool list_has(const char *list, const char *phrase)
{
	for (const char *at = list; (at = strstr(at, phrase)); at++) {
		bool begins = at == list || (at > list + 1 && at[-2] == ',');
		char after = at[strlen(phrase)];

		if (begins && (after == ',' || after == '\0'))
			return true;
	}
	return false;
}

bool is_trade_phrase(const char *key, const char *phrase)
{
	return *phrase && list_has(catalogue_find(key), phrase);
}

bool says_any(const char *text, const char *key)
{
	const char *phrases = catalogue_find(key);

	do {
		if (skip_any_phrase(&text, phrases))
			return true;
	} while (token_next(&text).type != TOKEN_END);
	return false;
}

static enum part part_of(const char *phrase)
{
	for (int part = 0; part < PARTS; part++) {
		if (lists[part] && is_trade_phrase(lists[part], phrase))
			return part;
	}
	return PART_UNKNOWN;
}

/* The longest listed phrase that begins at `start`. Returns where it ends, or NULL. */
static const char *find_phrase(const char *start, struct trade_word *out)
{
	char phrase[TOKEN_BYTES] = "";
	const char *rest = start, *end = NULL;

	for (int length = 0; length < LONGEST_PHRASE; length++) {
		const char *gap = rest;
		struct token t = token_next(&rest);

		if (length > 0 && *t.text == '/')
			continue;
		if ((t.type != TOKEN_WORD && t.type != TOKEN_NUMBER) ||
		    strcspn(gap, ".?!") < (size_t)(t.start - gap))
			break;
		g_strlcat(phrase, length > 0 ? " " : "", sizeof phrase);
		g_strlcat(phrase, t.text, sizeof phrase);
		enum part part = part_of(phrase);

		if (part != PART_UNKNOWN) {
			out->part = part;
			g_strlcpy(out->text, phrase, sizeof out->text);
			end = rest;
		}
	}
	return end;
}

/* The length of the whole name or colour that `text` begins with, or 0. */
static size_t name_length(const struct roster *roster, const char *text)
{
	size_t longest = 0;

	for (const struct seat *seat = roster->seats; seat < roster->seats + roster->count;
	     seat++) {
		g_autofree char *name = text_fold(seat->name);
		const char *names[] = { name, colour_word(seat->colour) };

		for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
			size_t length = strlen(names[i]);

			if (g_str_has_prefix(text, names[i]) && !g_ascii_isalnum(text[length]))
				longest = MAX(longest, length);
		}
	}
	return longest;
}

static bool read_name(struct reader *r, const char *start, size_t length, struct trade_word *out)
{
	g_autofree char *name = g_strndup(start, length);

	out->part = PART_NAME;
	r->rest = start + length;
	return parse_player(r->roster, name, &out->value, r->err);
}

/* The part of "neeeed" or "plsss", whose letter may belong there twice or once. */
static enum part part_when_drawn_out(const char *word)
{
	g_autoptr(GString) shorter = g_string_new(NULL);

	for (const char *at = word; *at; at++) {
		if (*at != at[1] || *at != at[2])
			g_string_append_c(shorter, *at);
	}
	if (g_str_equal(shorter->str, word))
		return PART_UNKNOWN;
	g_autofree char *single = without_doubled_letters(word);
	enum part part = part_of(shorter->str);

	return part == PART_UNKNOWN ? part_of(single) : part;
}

static bool take_kind(unsigned kinds, struct trade_word *out)
{
	if (__builtin_popcount(kinds) != 1)
		return false;
	out->part = PART_CARD;
	out->value = g_bit_nth_lsf(kinds, -1);
	return true;
}

static bool take_amount(const struct ruleset *rules, const struct token *t, struct trade_word *out)
{
	out->value = t->type == TOKEN_NUMBER ? t->number : number_in_words(rules, t->text);
	if (list_has(word_list(rules, "trade.pair"), t->text))
		out->value = 2;
	if (out->value >= 0)
		out->part = PART_AMOUNT;
	return out->value >= 0;
}

/* A word that no list has as it was typed. */
static void guess_word(struct reader *r, const struct token *t, struct trade_word *out)
{
	size_t length = strlen(t->text);
	unsigned seats = match_player(r->roster, t->text);

	if (length >= SHORTEST_NAME_BEGINNING && __builtin_popcount(seats) == 1) {
		out->part = PART_NAME;
		out->value = g_bit_nth_lsf(seats, -1);
	} else if (length >= SHORTEST_KIND && take_kind(misspelt_kinds(r->rules, t->text), out)) {
		r->out->has_slip = true;
	} else if (length >= SHORTEST_PRONOUN &&
	           is_slip_for_any(t->text, catalogue_find(lists[PART_OTHER]))) {
		out->part = PART_OTHER;
	} else if (g_unichar_type(g_utf8_get_char(t->text)) == G_UNICODE_OTHER_SYMBOL) {
		out->part = PART_FILLER;
	} else {
		out->part = part_when_drawn_out(t->text);
	}
}

/* A name that is also a word of ours is that word, unless it has an @. */
static bool read_word(struct reader *r, const struct token *t, struct trade_word *out)
{
	const char *after_token = r->rest, *after_phrase = find_phrase(t->start, out);
	size_t name = name_length(r->roster, t->start);

	if (g_str_has_prefix(t->start, "<@") || (t->start > r->text && t->start[-1] == '@' && name))
		return read_name(r, t->start, name ? name : (size_t)(after_token - t->start), out);
	if (name && t->start + name > (after_phrase ? after_phrase : after_token))
		return read_name(r, t->start, name, out);
	if (after_phrase) {
		r->rest = after_phrase;
		return true;
	}
	if (take_amount(r->rules, t, out) ||
	    (strlen(t->text) >= SHORTEST_KIND && take_kind(match_kind(r->rules, t->text), out)))
		return true;
	if (name)
		return read_name(r, t->start, name, out);
	guess_word(r, t, out);
	return true;
}

static enum part last_part(const struct trade_words *words)
{
	return words->list->len > 0 ? words_of(words)[words->list->len - 1].part : PART_END;
}

static void add(struct trade_words *words, struct trade_word word)
{
	if (word.part == PART_IS && last_part(words) != PART_CARD &&
	    last_part(words) != PART_AMOUNT)
		word.part = PART_FILLER;
	words->counts[word.part]++;
	if (!word_is(&word, PART_ARTICLE, PART_FILLER))
		g_array_append_val(words->list, word);
}

static void add_punctuation(struct trade_words *words, const char *gap, size_t length)
{
	if (memchr(gap, '?', length))
		add(words, (struct trade_word){ PART_QUESTION });
	else if (strcspn(gap, ".!;()") < length ||
	         (g_strstr_len(gap, (gssize)length, ": ") && last_part(words) == PART_CARD))
		add(words, (struct trade_word){ PART_STOP });
	else if (memchr(gap, '=', length))
		add(words, (struct trade_word){ PART_FOR });
}

static enum part part_of_sign(char sign)
{
	if (sign == '-')
		return PART_STOP;
	if (sign == '/')
		return PART_OR;
	return sign == ',' ? PART_COMMA : PART_AND;
}

/* "sheep 4 wheat", where there is no other "for". */
static void read_digit_as_for(struct trade_words *words)
{
	if (words->counts[PART_FOR])
		return;
	for (guint i = 1; i + 2 < words->list->len; i++) {
		struct trade_word *w = &g_array_index(words->list, struct trade_word, i);

		if (w[-1].part == PART_CARD &&
		    g_str_equal(w->text, catalogue_find("trade.for_digit")) &&
		    word_is(w + 1, PART_CARD, PART_AMOUNT, PART_MINE, PART_THEIRS)) {
			w->part = PART_FOR;
			words->counts[PART_FOR]++;
			words->has_slip = true;
		}
	}
}

/* "2 for 1" is a ratio unless its numbers count the cards beside it, as in "wood 2 for 1 ore". */
static bool is_ratio(const struct trade_words *words, const struct trade_word *w)
{
	if (w->part != PART_AMOUNT || w[2].part != PART_AMOUNT || w[1].part != PART_FOR)
		return false;
	return (w[1].text[0] == ':' || words->counts[PART_FOR] > 1 ||
	        (w[3].part != PART_CARD && (w == words_of(words) || w[-1].part != PART_CARD)));
}

static void take_ratio(struct trade_words *words)
{
	for (guint i = 0; i + 3 < words->list->len; i++) {
		const struct trade_word *w = words_of(words) + i;

		if (!is_ratio(words, w))
			continue;
		words->has_ratio = true;
		words->ratio[0] = w->value;
		words->ratio[1] = w[2].value;
		words->counts[PART_FOR]--;
		g_array_remove_range(words->list, i, 3);
		return;
	}
}

bool read_trade_words(const struct ruleset *rules, const struct roster *roster, const char *text,
                      struct trade_words *out, struct parse_error *err)
{
	struct reader r = { rules, roster, text, text, out, err };

	*out = (struct trade_words){ g_array_new(FALSE, FALSE, sizeof(struct trade_word)) };
	for (;;) {
		const char *gap = r.rest;
		struct token t = token_next(&r.rest);
		struct trade_word word = { PART_UNKNOWN };

		add_punctuation(out, gap, t.start - gap);
		if (t.type == TOKEN_NUMBER && *gap == ':' && gap > text && g_ascii_isdigit(gap[-1]))
			add(out, (struct trade_word){ PART_FOR, .text = ":" });
		if (t.type == TOKEN_END)
			break;
		if (t.type == TOKEN_DASH && g_ascii_isdigit(*r.rest))
			return parse_fail(err, PARSE_AMOUNT_UNCLEAR);
		g_strlcpy(word.text, t.text, sizeof word.text);
		if (t.type == TOKEN_JOINER || t.type == TOKEN_DASH)
			word.part = part_of_sign(*t.text);
		else if (!read_word(&r, &t, &word))
			return false;
		add(out, word);
	}
	add(out, (struct trade_word){ PART_END });
	take_ratio(out);
	read_digit_as_for(out);
	return true;
}
