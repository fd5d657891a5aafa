#include "adapters/direction.h"

#include <glib.h>
#include <stdbool.h>
#include <utf8proc.h>

enum { FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };

static bool is_direction_control(gunichar c)
{
	return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0x200E ||
	       c == 0x200F || c == 0x061C;
}

static bool has_right_to_left(const char *text)
{
	for (; *text; text = g_utf8_next_char(text)) {
		int direction = utf8proc_get_property(g_utf8_get_char(text))->bidi_class;

		if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL)
			return true;
	}
	return false;
}

char *direction_confined(const char *text)
{
	if (g_str_is_ascii(text))
		return g_strdup(text);
	GString *confined = g_string_new(NULL);

	for (const char *at = text; *at; at = g_utf8_next_char(at)) {
		if (!is_direction_control(g_utf8_get_char(at)))
			g_string_append_unichar(confined, g_utf8_get_char(at));
	}
	if (has_right_to_left(confined->str)) {
		g_string_prepend_unichar(confined, FIRST_STRONG_ISOLATE);
		g_string_append_unichar(confined, POP_ISOLATE);
	}
	return g_string_free(confined, false);
}
