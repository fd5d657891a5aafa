#include "base/lines.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

/* Text is made of units of one or two bytes, and a line end is one unit. */
struct encoding {
	const char *name, *family;
	size_t unit_size;
	const char *lf, *cr;
};

static const struct encoding utf8 = { "UTF-8", "UTF-8", 1, "\n", "\r" };
static const struct encoding utf16_le = { "UTF-16LE", "UTF-16", 2, "\n\0", "\r\0" };
static const struct encoding utf16_be = { "UTF-16BE", "UTF-16", 2, "\0\n", "\0\r" };

enum unit { UNIT_TEXT, UNIT_LF, UNIT_CR, UNIT_EOF };

struct lines {
	FILE *file;
	size_t max_bytes;
	const struct encoding *encoding; /* NULL until the first read */
	int first_byte; /* taken to tell the encoding; EOF once it has been used */
	enum unit last; /* UNIT_TEXT while the rest of a line that was too long is unread */
	bool failed;
	int number;
	GString *raw;
	char *text;
};

struct lines *lines_new(FILE *file, size_t max_bytes)
{
	struct lines *in = g_new0(struct lines, 1);

	in->file = file;
	in->max_bytes = max_bytes;
	in->last = UNIT_LF;
	in->raw = g_string_new(NULL);
	return in;
}

void lines_free(struct lines *in)
{
	if (!in)
		return;
	g_string_free(in->raw, TRUE);
	g_free(in->text);
	g_free(in);
}

int lines_number(const struct lines *in)
{
	return in->number;
}

/* Without a mark, UTF-16 shows by the zero byte of its first, ASCII, character. */
static const struct encoding *detect_encoding(struct lines *in)
{
	int first = in->first_byte = getc(in->file);
	/* After a blank first line, the other side may be waiting for its answer. */
	int second = first == '\n' ? EOF : ungetc(getc(in->file), in->file);

	if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0))
		return &utf16_le;
	if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0))
		return &utf16_be;
	return &utf8;
}

/* Adds the next unit to `raw`, unless it is a line end. */
static enum unit read_unit(struct lines *in)
{
	size_t start = in->raw->len, size = in->encoding->unit_size;

	while (in->raw->len < start + size) {
		int byte = in->first_byte != EOF ? in->first_byte : getc_unlocked(in->file);

		in->first_byte = EOF;
		if (byte == EOF)
			return UNIT_EOF;
		g_string_append_c(in->raw, byte);
	}
	bool is_lf = memcmp(in->raw->str + start, in->encoding->lf, size) == 0;

	if (!is_lf && memcmp(in->raw->str + start, in->encoding->cr, size) != 0)
		return UNIT_TEXT;
	g_string_truncate(in->raw, start);
	return is_lf ? UNIT_LF : UNIT_CR;
}

/* Fills `raw` with the next line, and stops early once that has passed the limit. */
static void read_line(struct lines *in)
{
	for (; in->last == UNIT_TEXT; in->last = read_unit(in))
		g_string_truncate(in->raw, 0);
	bool after_cr = in->last == UNIT_CR;

	g_string_truncate(in->raw, 0);
	in->last = read_unit(in);
	if (after_cr && in->last == UNIT_LF)
		in->last = read_unit(in);
	while (in->last == UNIT_TEXT && in->raw->len <= in->max_bytes * in->encoding->unit_size)
		in->last = read_unit(in);
}

static bool decode(struct lines *in, struct error *err)
{
	gsize length;

	g_free(in->text);
	in->text = g_convert(in->raw->str, in->raw->len, "UTF-8", in->encoding->name, NULL, &length,
	                     NULL);
	if (in->text && strlen(in->text) != length)
		return error_set(err, "the line holds a zero byte");
	if (!in->text || !g_utf8_validate(in->text, -1, NULL))
		return error_set(err, "the line is not valid %s", in->encoding->family);
	return true;
}

enum line_status lines_next(struct lines *in, const char **line, struct error *err)
{
	if (in->failed)
		return LINE_END;
	if (!in->encoding)
		in->encoding = detect_encoding(in);
	read_line(in);
	in->failed = ferror(in->file);
	if (in->last == UNIT_EOF && in->raw->len == 0 && !in->failed)
		return LINE_END;
	in->number++;
	if (in->failed) {
		error_set(err, "cannot read: %s", g_strerror(errno));
		return LINE_BAD;
	}
	if (in->last == UNIT_TEXT) {
		error_set(err, "the line is longer than %zu bytes", in->max_bytes);
		return LINE_BAD;
	}
	if (!decode(in, err))
		return LINE_BAD;
	*line = in->text + (g_str_has_prefix(in->text, "\ufeff") ? strlen("\ufeff") : 0);
	return LINE_READ;
}
