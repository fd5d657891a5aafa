/*
 * daemon/parse/trade_words.h: the first step in reading trade talk. It gives each word or phrase
 * the part that it plays, by the lists in daemon/text/trade_words.txt.
 */
#pragma once

#include <glib.h>

#include "daemon/parse/error.h"
#include "daemon/table/roster.h"

enum part {
	PART_END,
	PART_UNKNOWN,
	PART_ARTICLE, /* left out */
	PART_FILLER, /* left out */

	PART_CARD,
	PART_AMOUNT,
	PART_TIMES,

	PART_FOR,
	PART_OR,
	PART_AND,
	PART_AND_OR,
	PART_COMMA,
	PART_STOP,
	PART_QUESTION,
	PART_TOWARD,
	PART_IN_RETURN,

	PART_SELF,
	PART_MAY_I,
	PART_ME,
	PART_OTHER,
	PART_NAME,
	PART_ANY,
	PART_MINE,
	PART_THEIRS,

	PART_HAS,
	PART_GIVES,
	PART_SWAPS,
	PART_PLENTY,
	PART_WANTS,
	PART_NEEDS,
	PART_OFFERING,
	PART_ASKING,
	PART_PLEASE,

	PART_NO,
	PART_NOT,
	PART_KEEPS,
	PART_EXCEPT,
	PART_INSTEAD_OF,
	PART_CORRECTION,

	PART_IS, /* left out unless it follows a card or an amount */
	PART_OTHER_TOPIC,
	PART_PURPOSE,
	PARTS
};

struct trade_word {
	enum part part;
	int value; /* a card's kind, an amount, or a name's seat */
	char text[TOKEN_BYTES];
};

struct trade_words {
	GArray *list; /* of struct trade_word; the last is a PART_END */
	int counts[PARTS]; /* of those that were left out too */
	bool has_ratio; /* like "2:1" or "two for one", which is left out of the list */
	int ratio[2];
	bool has_slip; /* a card's name was misspelt */
};

static inline const struct trade_word *words_of(const struct trade_words *words)
{
	return &g_array_index(words->list, struct trade_word, 0);
}

/* The caller frees `out->list`, even after a failure. */
bool read_trade_words(const struct ruleset *rules, const struct roster *roster, const char *text,
                      struct trade_words *out, struct parse_error *err);
/* Whether the list with that key has the whole of `phrase`. */
bool is_trade_phrase(const char *key, const char *phrase);
/* Whether one of that list's phrases comes anywhere in `text`. */
bool says_any(const char *text, const char *key);

#define PARTS_OF(...) ((const enum part[]){ __VA_ARGS__, PARTS })
/* Whether the word plays one of those parts. */
#define word_is(word, ...) word_plays(word, PARTS_OF(__VA_ARGS__))
bool word_plays(const struct trade_word *word, const enum part parts[]);

static inline bool ends_clause(const struct trade_word *w)
{
	return word_is(w, PART_END, PART_STOP, PART_COMMA, PART_QUESTION);
}
