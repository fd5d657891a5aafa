#include "daemon/picture/names.h"

#include <string.h>

enum { MOST_MARKS = 3 }; /* on one letter */

/* Invisible, but they spell emoji, flags, Persian and the scripts of India. */
static bool joins(gunichar c)
{
	return c == 0x200c || c == 0x200d || (c >= 0xe0020 && c <= 0xe007f);
}

static bool is_dropped(gunichar c)
{
	GUnicodeType type = g_unichar_type(c);

	return type == G_UNICODE_CONTROL || (type == G_UNICODE_FORMAT && !joins(c));
}

char *name_for_one_line(const char *given, const char *otherwise)
{
	g_autofree char *valid = g_utf8_make_valid(given, (gssize)strnlen(given, NAME_BYTES));
	GString *name = g_string_new(NULL);
	bool visible = false;
	int marks = 0;

	for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
		gunichar c = g_unichar_isspace(g_utf8_get_char(p)) ? ' ' : g_utf8_get_char(p);

		if (is_dropped(c))
			continue;
		if (g_unichar_ismark(c)) {
			marks++;
		} else if (!joins(c)) {
			marks = 0;
			visible |= c != ' ';
		}
		if (marks <= MOST_MARKS)
			g_string_append_unichar(name, c);
	}
	if (!visible)
		g_string_assign(name, otherwise);
	return g_strstrip(g_string_free(name, FALSE));
}

char *shown_name(const struct scene *scene, int seat)
{
	return name_for_one_line(scene->seats[seat].name, colour_word(scene->seats[seat].colour));
}

char owner_letter(const struct scene *scene, int seat)
{
	return colour_word(scene->seats[seat].colour)[0];
}
