/*
 * config/syntax.c: INI files as people write them. inih finds the keys and values. Headings are
 * read here, as it would cut a long room id short; so are trailing comments, as it knows no quotes.
 */
#include <ini.h>
#include <string.h>

#include "base/array.h"
#include "base/lines.h"
#include "config/internal.h"

enum { MAX_LINE = 8192 };

struct parser {
	struct config *config;
	const char *path;
	struct lines *in;
	struct section *section; /* NULL before the first heading */
	struct error *err;
	bool failed;
};

struct quotes {
	const char *open, *close;
};

static const struct quotes *opening_quote(const char *text)
{
	static const struct quotes pairs[] = {
		{ "\"", "\"" },
		{ "'", "'" },
		{ "“", "”" },
		{ "‘", "’" },
	};

	for (int i = 0; i < COUNT_OF(pairs); i++) {
		if (g_str_has_prefix(text, pairs[i].open))
			return &pairs[i];
	}
	return NULL;
}

char *syntax_unquote(const char *text)
{
	g_autofree char *bare = g_strstrip(g_strdup(text));
	const struct quotes *quotes = opening_quote(bare);
	const char *inside = quotes ? bare + strlen(quotes->open) : NULL;

	if (quotes && g_str_has_suffix(inside, quotes->close))
		return g_strndup(inside, strlen(inside) - strlen(quotes->close));
	return g_steal_pointer(&bare);
}

static bool is_comment_mark(char c)
{
	return c == '#' || c == ';';
}

static bool only_comment_follows(const char *text)
{
	text += strspn(text, " \t");
	return !*text || is_comment_mark(*text);
}

/* A mark that begins a value, as in `prefix = #`, or a Matrix alias such as #den:example.org. */
static bool is_part_of_value(const char *value, const char *mark)
{
	size_t word = strcspn(mark, " \t");

	if (mark == value && (word > 1 || !mark[word]))
		return true;
	return *mark == '#' && word > 1 && memchr(mark, ':', word - 1);
}

static char *bare_value(const char *text)
{
	const char *end = text;

	for (; *end; end++) {
		bool begins_word = end == text || g_ascii_isspace(end[-1]);

		if (begins_word && is_comment_mark(*end) && !is_part_of_value(text, end))
			break;
	}
	return g_strchomp(g_strndup(text, end - text));
}

static char *clean_value(const char *text, struct error *err)
{
	const struct quotes *quotes = opening_quote(text);

	if (!quotes)
		return bare_value(text);
	const char *inside = text + strlen(quotes->open);
	const char *end = strstr(inside, quotes->close);

	if (!end)
		error_set(err, "the quote %s is never closed", quotes->open);
	else if (!only_comment_follows(end + strlen(quotes->close)))
		error_set(err, "there is more text after the closing quote");
	else
		return g_strndup(inside, end - inside);
	return NULL;
}

static bool read_heading(struct parser *p, const char *line)
{
	const char *end = strchr(line, ']');

	/* The server in a room id may be an IPv6 address, in brackets of its own. */
	while (end && !only_comment_follows(end + 1))
		end = strchr(end + 1, ']');
	if (!end)
		return error_set(p->err, "a heading ends with ] and has its line to itself");
	g_autofree char *heading = g_strstrip(g_strndup(line + 1, end - line - 1));

	p->section = schema_open_section(p->config, heading, p->err);
	return p->section;
}

/* Text copied from a web page often brings no-break spaces along. */
static void copy_with_plain_spaces(char *out, size_t size, const char *line)
{
	g_autoptr(GString) text = g_string_new(line);

	g_string_replace(text, "\u00a0", " ", 0);
	g_strlcpy(out, g_strstrip(text->str), size);
}

static char *feed_line(char *out, int size, void *arg)
{
	struct parser *p = arg;
	const char *line;
	enum line_status status = lines_next(p->in, &line, p->err);

	if (status != LINE_READ) {
		p->failed = status == LINE_BAD;
		return NULL;
	}
	copy_with_plain_spaces(out, size, line);
	if (*out == '[') {
		p->failed = !read_heading(p, out);
		*out = '\0';
	}
	return p->failed ? NULL : out;
}

static int take_entry(void *arg, const char *section, const char *key, const char *text)
{
	struct parser *p = arg;
	g_autofree char *source = g_strdup_printf("%s:%d", p->path, lines_number(p->in));
	g_autofree char *value = clean_value(text, p->err);

	p->failed = !value || !schema_add_entry(p->config, p->section, key, value, source, p->err);
	return !p->failed;
}

bool syntax_parse(struct config *config, const char *path, const void *data, size_t size,
                  struct error *err)
{
	FILE *file = fmemopen((void *)data, size, "r");
	struct parser p = { config, path, lines_new(file, MAX_LINE), .err = err };

	ini_max_line = 4 * MAX_LINE; /* UTF-16 may grow on its way to UTF-8 */
	ini_allow_multiline = false;
	ini_allow_inline_comments = false;
	ini_stop_on_first_error = true;
	if (ini_parse_stream(feed_line, &p, take_entry, &p) != 0 && !p.failed) {
		error_set(err, "expected 'key = value', a [heading] or a # comment");
		p.failed = true;
	}
	if (p.failed)
		error_prefix(err, "%s:%d: ", path, lines_number(p.in));
	lines_free(p.in);
	fclose(file);
	return !p.failed;
}
