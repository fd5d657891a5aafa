#include "base/error.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>

/* Errors quote input, which may be malformed, and a long one may be cut inside a character. */
static void make_valid(char *text)
{
	const char *bad;

	while (!g_utf8_validate(text, -1, &bad))
		text[bad - text] = '?';
}

bool error_set(struct error *err, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(err->text, sizeof err->text, format, args);
	va_end(args);
	make_valid(err->text);
	return false;
}

bool error_prefix(struct error *err, const char *format, ...)
{
	struct error cause = *err;
	va_list args;

	va_start(args, format);
	vsnprintf(err->text, sizeof err->text, format, args);
	va_end(args);
	g_strlcat(err->text, cause.text, sizeof err->text);
	make_valid(err->text);
	return false;
}
