#include "adapters/net/json.h"

#include <glib.h>
#include <string.h>

enum { DEEPEST = 256, ESCAPE_LENGTH = 6 };

/* The value of the \uXXXX at `at`, or -1. */
static int escape_at(const char *at)
{
	int value = 0;

	if (at[0] != '\\' || at[1] != 'u')
		return -1;
	for (int i = 2; i < ESCAPE_LENGTH; i++) {
		if (!g_ascii_isxdigit(at[i]))
			return -1;
		value = value * 16 + g_ascii_xdigit_value(at[i]);
	}
	return value;
}

static bool is_high_half(int unit)
{
	return unit >= 0xD800 && unit < 0xDC00;
}

static bool is_low_half(int unit)
{
	return unit >= 0xDC00 && unit < 0xE000;
}

/* These two append the mended token that begins at `at`, and return where it ends. */
static const char *mend_string(GString *out, const char *at)
{
	g_string_append_c(out, *at++);
	while (*at && *at != '"') {
		int unit = escape_at(at);
		int length = at[0] == '\\' && at[1] ? 2 : 1;

		if (is_high_half(unit) && is_low_half(escape_at(at + ESCAPE_LENGTH))) {
			length = 2 * ESCAPE_LENGTH;
		} else if (unit == 0 || is_high_half(unit) || is_low_half(unit)) {
			g_string_append(out, "\\uFFFD");
			at += ESCAPE_LENGTH;
			continue;
		}
		g_string_append_len(out, at, length);
		at += length;
	}
	if (*at)
		g_string_append_c(out, *at++);
	return at;
}

static const char *mend_number(GString *out, const char *at)
{
	size_t length = strspn(at, "+-.0123456789Ee");
	json_t *number = json_loadb(at, length, JSON_DECODE_ANY, NULL);

	if (number)
		g_string_append_len(out, at, (gssize)length);
	else
		g_string_append(out, "null");
	json_decref(number);
	return at + length;
}

static GString *mend(const char *at)
{
	GString *out = g_string_new(NULL);
	size_t too_deep_from = 0;
	long depth = 0;

	while (*at) {
		if (*at == '"') {
			at = mend_string(out, at);
		} else if (*at == '-' || g_ascii_isdigit(*at)) {
			at = mend_number(out, at);
		} else {
			char c = *at++;

			if ((c == '[' || c == '{') && ++depth == DEEPEST)
				too_deep_from = out->len;
			g_string_append_c(out, c);
			if ((c == ']' || c == '}') && depth-- == DEEPEST)
				g_string_append(g_string_truncate(out, too_deep_from), "null");
		}
	}
	return out;
}

json_t *json_from_network(const char *text, size_t size)
{
	json_t *json = json_loadb(text, size, 0, NULL);

	if (!json) {
		g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
		g_autoptr(GString) mended = mend(valid);

		json = json_loadb(mended->str, mended->len, 0, NULL);
	}
	return json;
}

const char *field_text(const json_t *object, const char *key)
{
	return json_string_value(json_object_get(object, key));
}

json_int_t field_number(const json_t *object, const char *key)
{
	return json_integer_value(json_object_get(object, key));
}

bool field_flag(const json_t *object, const char *key)
{
	return json_is_true(json_object_get(object, key));
}
