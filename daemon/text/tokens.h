/* daemon/text/tokens.h: takes typed text apart. Most of this reads folded text. */
#pragma once

#include <stdbool.h>

/*
 * The plain form of what keyboards produce: lower case, ordinary widths, one kind of dash, single
 * spaces, and no quotes, backticks or invisible characters. The caller frees it.
 */
char *text_fold(const char *text);
/* These two read text that is not folded, for the sake of the quotes that folding drops. */
bool has_quote_mark(const char *text);
/* Moves `*text` past `start`, in any case, and with any quotation mark for another. */
bool skip_as_typed(const char **text, const char *start);

enum token_type {
	TOKEN_END,
	TOKEN_WORD, /* a run of letters, one emoji, a mention, or an arrow, which reads "for" */
	TOKEN_NUMBER,
	TOKEN_JOINER, /* , + & / */
	TOKEN_DASH,
};

enum { TOKEN_BYTES = 48 };

struct token {
	enum token_type type;
	char text[TOKEN_BYTES]; /* cut short if it is longer than any word of ours */
	int number; /* at most 99999 */
	const char *start;
};

/* Moves `*rest` past the token. Other punctuation is passed over. */
struct token token_next(const char **rest);
/* The next word or number, past any joiners and dashes. */
struct token token_next_solid(const char **rest);
/* Whether no word or number is left. */
bool text_is_blank(const char *text);

/* Whether `word` is one of the space-separated `words`. */
bool word_among(const char *word, const char *words);
/* Moves `*rest` past any of the space-separated `words`. */
void skip_words(const char **rest, const char *words);
/* Moves `*rest` past the words of `phrase`, up to any comma or "->", if they come next. */
bool skip_phrase(const char **rest, const char *phrase);
/* The same for the longest of `phrases`, which are separated by commas and may be NULL. */
bool skip_any_phrase(const char **rest, const char *phrases);
/* Moves `*rest` past the first `word`, and returns a copy of what is before it; NULL for none. */
char *cut_at_word(const char **rest, const char *word);
/* A copy of `text` without any of the space-separated `words` that it ends with. */
char *without_last_words(const char *text, const char *words);
