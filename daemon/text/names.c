#include "daemon/text/names.h"

#include <string.h>
#include <utf8proc.h>

enum { MOST_GRAPHEMES = 32, JOINER = 0x200d, NON_JOINER = 0x200c };

/* The joiners and tags are invisible too, but emoji and Persian need them. */
static bool is_unwanted(gunichar c)
{
	bool is_tag = c >= 0xe0020 && c <= 0xe007f;

	return g_unichar_type(c) == G_UNICODE_FORMAT && c != JOINER && c != NON_JOINER && !is_tag;
}

static bool is_visible(gunichar c)
{
	return c != ' ' && !utf8proc_get_property(c)->ignorable;
}

void name_clean(char out[NAME_BYTES], const char *name)
{
	g_autofree char *valid = g_utf8_make_valid(name, strnlen(name, 1024));
	g_autoptr(GString) clean = g_string_new(NULL);
	gunichar last = ' ';
	int graphemes = 0, state = 0;
	bool visible = false;

	for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
		gunichar c = g_utf8_get_char(at);

		if (g_unichar_isspace(c) || g_unichar_iscntrl(c))
			c = ' ';
		if (is_unwanted(c) || (c == ' ' && last == ' '))
			continue;
		graphemes += utf8proc_grapheme_break_stateful(last, c, &state);
		if (graphemes > MOST_GRAPHEMES || clean->len + 8 >= NAME_BYTES) {
			g_string_append(clean, "…");
			break;
		}
		g_string_append_unichar(clean, c == '`' ? '\'' : c);
		visible |= is_visible(c);
		last = c;
	}
	g_strlcpy(out, visible ? g_strchomp(clean->str) : "", NAME_BYTES);
}
