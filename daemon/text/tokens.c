#include "daemon/text/tokens.h"

#include <glib.h>
#include <string.h>
#include <utf8proc.h>

#include "daemon/text/catalogue.h"

enum { LARGEST_NUMBER = 99999 };

static bool is_quote_mark(gunichar c)
{
	return c && g_utf8_strchr("`'\"‘’‚“”„«»", -1, c);
}

bool has_quote_mark(const char *text)
{
	while (*text && !is_quote_mark(g_utf8_get_char(text)))
		text = g_utf8_next_char(text);
	return *text;
}

bool skip_as_typed(const char **text, const char *start)
{
	const char *at = *text;

	for (; *start; start = g_utf8_next_char(start), at = g_utf8_next_char(at)) {
		gunichar typed = g_utf8_get_char(at), wanted = g_utf8_get_char(start);
		bool both_quote = is_quote_mark(typed) && is_quote_mark(wanted) && typed != '`';

		if (!both_quote && g_unichar_tolower(typed) != g_unichar_tolower(wanted))
			return false;
	}
	*text = at;
	return true;
}

/* 0 for a character that is dropped. */
static gunichar plain_character(gunichar c)
{
	if (c < 0x80 && g_ascii_isalnum(c))
		return c;
	if (g_unichar_isspace(c) || g_unichar_iscntrl(c))
		return ' ';
	if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION || c == U'−')
		return '-';
	if (is_quote_mark(c))
		return 0;
	if (g_unichar_isdigit(c))
		return '0' + g_unichar_digit_value(c);
	if (c == U'、')
		return ',';
	return c == U'×' ? 'x' : c;
}

/* NULL unless `text` is UTF-8. */
static char *normalised(const char *text)
{
	const int how = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
	                UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
	utf8proc_uint8_t *folded = NULL;

	if (g_str_is_ascii(text))
		return g_ascii_strdown(text, -1);
	utf8proc_map((const utf8proc_uint8_t *)text, 0, &folded, how);
	return (char *)folded; /* GLib allocates with malloc() too */
}

static bool is_one_plain_word(const char *text)
{
	while (g_ascii_isalnum(*text))
		text++;
	return !*text;
}

char *text_fold(const char *text)
{
	if (is_one_plain_word(text))
		return g_ascii_strdown(text, -1);
	g_autofree char *folded = normalised(text);
	GString *plain = g_string_new(NULL);
	gunichar last = ' ';

	for (const char *at = folded; at && *at; at = g_utf8_next_char(at)) {
		gunichar c = plain_character(g_utf8_get_char(at));

		if (c == 0 || (c == ' ' && last == ' '))
			continue;
		g_string_append_unichar(plain, c);
		last = c;
	}
	return g_strchomp(g_string_free(plain, FALSE));
}

static size_t arrow_length(const char *text)
{
	static const char *const arrows[] = { "-->", "->", "=>", "→", "➡", ">" };

	for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++) {
		if (*text == *arrows[i] && g_str_has_prefix(text, arrows[i]))
			return strlen(arrows[i]);
	}
	return 0;
}

static bool is_letter(const char *at)
{
	if ((unsigned char)*at < 0x80)
		return g_ascii_isalpha(*at);
	gunichar c = g_utf8_get_char(at);

	return g_unichar_isalpha(c) || g_unichar_ismark(c);
}

/* Says what starts at `at`, and moves `*end` to where it ends. TOKEN_END means nothing of note. */
static enum token_type scan(const char *at, const char **end)
{
	*end = g_utf8_next_char(at);
	if (g_ascii_isdigit(*at)) {
		*end = at + strspn(at, "0123456789");
		return TOKEN_NUMBER;
	}
	if (*at == ' ')
		return TOKEN_END;
	if (at[0] == '<' && at[1] == '@' && at[strcspn(at, " >")] == '>') {
		*end = strchr(at, '>') + 1;
		return TOKEN_WORD;
	}
	if (is_letter(at)) {
		while (is_letter(*end))
			*end = g_utf8_next_char(*end);
		return TOKEN_WORD;
	}
	if (g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_OTHER_SYMBOL)
		return TOKEN_WORD;
	if (*at == '-')
		return TOKEN_DASH;
	return strchr(",+&/", *at) ? TOKEN_JOINER : TOKEN_END;
}

static struct token arrow_at(const char *start)
{
	struct token t = { TOKEN_WORD, .start = start };

	g_strlcpy(t.text, catalogue_find("words.for"), sizeof t.text);
	return t;
}

struct token token_next(const char **rest)
{
	struct token t = { TOKEN_END, .start = *rest };

	while (t.type == TOKEN_END && **rest) {
		t.start = *rest;
		*rest += arrow_length(t.start);
		if (*rest != t.start)
			return arrow_at(t.start);
		t.type = scan(t.start, rest);
	}
	if (t.type == TOKEN_END)
		return (struct token){ TOKEN_END, .start = *rest };
	const char *end;

	g_utf8_validate(t.start, MIN((size_t)(*rest - t.start), sizeof t.text - 1), &end);
	memcpy(t.text, t.start, end - t.start);
	if (t.type == TOKEN_NUMBER)
		t.number = MIN(g_ascii_strtoull(t.text, NULL, 10), LARGEST_NUMBER);
	return t;
}

struct token token_next_solid(const char **rest)
{
	struct token t;

	do
		t = token_next(rest);
	while (t.type == TOKEN_JOINER || t.type == TOKEN_DASH);
	return t;
}

bool text_is_blank(const char *text)
{
	return token_next_solid(&text).type == TOKEN_END;
}

bool word_among(const char *word, const char *words)
{
	size_t length = strlen(word);

	if (!words || length == 0 || strchr(word, ' '))
		return false;
	for (const char *at = words; (at = strstr(at, word)); at++) {
		if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
			return true;
	}
	return false;
}

void skip_words(const char **rest, const char *words)
{
	for (const char *after = *rest; word_among(token_next_solid(&after).text, words);)
		*rest = after;
}

/* This settles most comparisons without taking either text apart. */
static bool first_letters_differ(const char *one, const char *other)
{
	for (int i = 0; i < TOKEN_BYTES - 1 && g_ascii_isalpha(one[i]) && g_ascii_isalpha(other[i]);
	     i++) {
		if (one[i] != other[i])
			return true;
	}
	return false;
}

bool skip_phrase(const char **rest, const char *phrase)
{
	const char *after = *rest;

	if (first_letters_differ(after, phrase))
		return false;
	for (struct token t = token_next(&phrase);
	     (t.type == TOKEN_WORD && *t.start != '-') || t.type == TOKEN_NUMBER;
	     t = token_next(&phrase)) {
		if (strcmp(token_next_solid(&after).text, t.text) != 0)
			return false;
	}
	*rest = after;
	return true;
}

bool skip_any_phrase(const char **rest, const char *phrases)
{
	const char *start = *rest;

	for (const char *phrase = phrases; phrase; phrase = strchr(phrase + 1, ',')) {
		const char *end = start;

		if (skip_phrase(&end, phrase + (*phrase == ',')))
			*rest = MAX(*rest, end);
	}
	return *rest > start;
}

char *cut_at_word(const char **rest, const char *word)
{
	const char *start = *rest, *after = *rest;

	for (struct token t = token_next(&after); t.type != TOKEN_END; t = token_next(&after)) {
		if (strcmp(t.text, word) == 0) {
			*rest = after;
			return g_strndup(start, t.start - start);
		}
	}
	return NULL;
}

char *without_last_words(const char *text, const char *words)
{
	const char *rest = text, *end = NULL;

	for (struct token t = token_next_solid(&rest); t.type != TOKEN_END;
	     t = token_next_solid(&rest)) {
		if (!word_among(t.text, words))
			end = NULL;
		else if (!end)
			end = t.start;
	}
	return g_strchomp(end ? g_strndup(text, end - text) : g_strdup(text));
}
