#include "base/utf8.h"

#include <glib.h>
#include <string.h>

uint32_t utf8_take(const char **text)
{
	gunichar character = g_utf8_get_char_validated(*text, -1);

	if (character == 0 || !g_unichar_validate(character))
		return 0;
	*text = g_utf8_next_char(*text);
	return character;
}

void utf8_copy_cut(char *out, const char *text, size_t size)
{
	const char *end;

	g_utf8_validate(text, strnlen(text, size - 1), &end);
	g_strlcpy(out, text, end - text + 1);
}
