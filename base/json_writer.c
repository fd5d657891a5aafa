#include "base/json_writer.h"

#include <glib.h>
#include <string.h>

enum { FIRST_ROOM = 1000, MOST_DIGITS = 20, LONGEST_ESCAPE = sizeof "\\u0000" - 1 };

static void grow(struct json_writer *w, size_t bytes)
{
	w->room = MAX(2 * (w->length + bytes), FIRST_ROOM);
	w->text = g_realloc(w->text, w->room);
}

/* Returns the end of the text, with room for that many bytes after it. */
static inline char *make_room(struct json_writer *w, size_t bytes)
{
	if (w->length + bytes > w->room)
		grow(w, bytes);
	return w->text + w->length;
}

static void put_byte(struct json_writer *w, char byte)
{
	*make_room(w, 1) = byte;
	w->length++;
}

/* Writes what goes in front of a value, and returns where that goes, with room for `bytes`. */
static inline char *begin_value(struct json_writer *w, const char *key, size_t bytes)
{
	size_t key_length = key ? strlen(key) : 0;
	char *at = make_room(w, sizeof ",\"\":" + key_length + bytes);

	if (w->length > 0 && at[-1] != '{' && at[-1] != '[')
		*at++ = ',';
	if (key) {
		*at++ = '"';
		at = mempcpy(at, key, key_length);
		*at++ = '"';
		*at++ = ':';
	}
	return at;
}

static inline void put_value(struct json_writer *w, const char *key, const char *json,
                             size_t length)
{
	char *end = mempcpy(begin_value(w, key, length), json, length);

	w->length = end - w->text;
}

char *jw_finish(struct json_writer *w)
{
	put_byte(w, '\0');
	return w->text;
}

void jw_object(struct json_writer *w, const char *key)
{
	put_value(w, key, "{", 1);
}

void jw_end_object(struct json_writer *w)
{
	put_byte(w, '}');
}

void jw_list(struct json_writer *w, const char *key)
{
	put_value(w, key, "[", 1);
}

void jw_end_list(struct json_writer *w)
{
	put_byte(w, ']');
}

void jw_drop_if_empty(struct json_writer *w, size_t start)
{
	char before_the_end = w->text[w->length - 2];

	if (before_the_end == '{' || before_the_end == '[')
		w->length = start;
}

void jw_int(struct json_writer *w, const char *key, int64_t number)
{
	char text[MOST_DIGITS], *first = text + MOST_DIGITS;
	uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;

	do
		*--first = '0' + rest % 10;
	while ((rest /= 10) > 0);
	if (number < 0)
		*--first = '-';
	put_value(w, key, first, text + MOST_DIGITS - first);
}

static char *put_escaped(char *at, unsigned char byte)
{
	if (byte == '\n')
		return stpcpy(at, "\\n");
	if (byte < ' ')
		return at + g_snprintf(at, LONGEST_ESCAPE + 1, "\\u%04x", byte);
	if (byte == '"' || byte == '\\')
		*at++ = '\\';
	*at++ = byte;
	return at;
}

static bool is_plain_ascii(unsigned char byte)
{
	return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\';
}

/* Writes the character that `*text` starts with, and moves `*text` past it. */
static char *put_character(char *at, const char **text)
{
	const char *start = *text;

	if ((unsigned char)*start < 0x80)
		return put_escaped(at, *(*text)++);
	if (!g_unichar_validate(g_utf8_get_char_validated(start, -1))) {
		++*text;
		return put_escaped(at, '?');
	}
	*text = g_utf8_next_char(start);
	return mempcpy(at, start, *text - start);
}

void jw_string(struct json_writer *w, const char *key, const char *text)
{
	if (!text)
		return;
	char *at = begin_value(w, key, LONGEST_ESCAPE * strlen(text) + sizeof "\"\"");

	*at++ = '"';
	while (*text) {
		while (is_plain_ascii(*text))
			*at++ = *text++;
		if (*text)
			at = put_character(at, &text);
	}
	*at++ = '"';
	w->length = at - w->text;
}

void jw_raw(struct json_writer *w, const char *key, const char *json)
{
	put_value(w, key, json, strlen(json));
}
