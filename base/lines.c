#include "base/lines.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

enum encoding { UNDECIDED, UTF8, UTF16_LE, UTF16_BE };

struct lines {
	FILE *file;
	size_t max_bytes;
	enum encoding encoding;
	int ahead[2], ahead_count; /* bytes taken to tell the encoding, the next one last */
	bool after_cr, failed;
	int number;
	GString *text;
};

struct lines *lines_new(FILE *file, size_t max_bytes)
{
	struct lines *in = g_new0(struct lines, 1);

	in->file = file;
	in->max_bytes = max_bytes;
	in->text = g_string_new(NULL);
	return in;
}

void lines_free(struct lines *in)
{
	if (!in)
		return;
	g_string_free(in->text, TRUE);
	g_free(in);
}

int lines_number(const struct lines *in)
{
	return in->number;
}

/* Without a mark, UTF-16 shows by the zero byte of its first, ASCII, character. */
static void decide_encoding(struct lines *in)
{
	int first = getc(in->file);
	/* After a blank first line, the other side may be waiting for its answer. */
	int second = first == '\n' ? EOF : getc(in->file);

	in->encoding = UTF8;
	if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0))
		in->encoding = UTF16_LE;
	else if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0))
		in->encoding = UTF16_BE;
	if (second != EOF)
		in->ahead[in->ahead_count++] = second;
	in->ahead[in->ahead_count++] = first;
}

static int next_byte(struct lines *in)
{
	return in->ahead_count > 0 ? in->ahead[--in->ahead_count] : getc(in->file);
}

/* A byte of UTF-8 or a 16-bit unit of UTF-16. */
static int next_unit(struct lines *in)
{
	int first = next_byte(in);

	if (first == EOF || in->encoding == UTF8)
		return first;
	int second = next_byte(in);

	if (second == EOF)
		return 0xd800; /* half a unit is as invalid as half a pair */
	return in->encoding == UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* Collects the raw units of one line and returns how many there were, or -1 at the end. */
static gssize collect(struct lines *in)
{
	int unit = next_unit(in);
	size_t count = 0;

	if (in->after_cr && unit == '\n')
		unit = next_unit(in);
	if (unit == EOF)
		return -1;
	g_string_truncate(in->text, 0);
	for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_unit(in)) {
		gunichar2 wide = unit;

		if (++count > in->max_bytes)
			continue;
		if (in->encoding == UTF8)
			g_string_append_c(in->text, unit);
		else
			g_string_append_len(in->text, (const char *)&wide, sizeof wide);
	}
	in->after_cr = unit == '\r';
	return count;
}

static bool decode(struct lines *in, struct error *err)
{
	if (in->encoding != UTF8) {
		gsize length;
		const char *from = G_BYTE_ORDER == G_LITTLE_ENDIAN ? "UTF-16LE" : "UTF-16BE";
		char *utf8 =
			g_convert(in->text->str, in->text->len, "UTF-8", from, NULL, &length, NULL);

		if (!utf8)
			return error_set(err, "the line is not valid UTF-16");
		g_string_append_len(g_string_truncate(in->text, 0), utf8, length);
		g_free(utf8);
	}
	if (strlen(in->text->str) != in->text->len)
		return error_set(err, "the line holds a zero byte");
	if (!g_utf8_validate(in->text->str, -1, NULL))
		return error_set(err, "the line is not valid UTF-8");
	if (g_str_has_prefix(in->text->str, "\ufeff"))
		g_string_erase(in->text, 0, strlen("\ufeff"));
	return true;
}

enum line_status lines_next(struct lines *in, const char **line, struct error *err)
{
	if (in->failed)
		return LINE_END;
	if (in->encoding == UNDECIDED)
		decide_encoding(in);
	gssize count = collect(in);

	in->failed = ferror(in->file);
	if (count < 0 && !in->failed)
		return LINE_END;
	in->number++;
	if (in->failed) {
		error_set(err, "cannot read: %s", g_strerror(errno));
		return LINE_BAD;
	}
	if ((size_t)count > in->max_bytes) {
		error_set(err, "the line is longer than %zu bytes", in->max_bytes);
		return LINE_BAD;
	}
	if (!decode(in, err))
		return LINE_BAD;
	*line = in->text->str;
	return LINE_READ;
}
