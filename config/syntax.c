/*
 * config/syntax.c: INI files as people write them. No INI library takes all that these hold: long
 * room ids as headings, quotes, and values with a # in them.
 */
#include <string.h>

#include "base/array.h"
#include "config/internal.h"

struct parser {
	struct config *config;
	const char *path;
	struct section *section; /* NULL before the first heading */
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

static bool read_heading(struct parser *p, const char *line, struct error *err)
{
	const char *end = strchr(line, ']');

	/* The server in a room id may be an IPv6 address, in brackets of its own. */
	while (end && !only_comment_follows(end + 1))
		end = strchr(end + 1, ']');
	if (!end)
		return error_set(err, "a heading ends with ] and has its line to itself");
	g_autofree char *heading = g_strstrip(g_strndup(line + 1, end - line - 1));

	p->section = schema_open_section(p->config, heading, err);
	return p->section;
}

static bool read_entry(struct parser *p, char *line, int number, struct error *err)
{
	char *separator = strpbrk(line, "=:");

	if (!separator)
		return error_set(err, "expected 'key = value', a [heading] or a # comment");
	*separator = '\0';
	g_autofree char *source = g_strdup_printf("%s:%d", p->path, number);
	g_autofree char *value = clean_value(g_strchug(separator + 1), err);

	return value &&
	       schema_add_entry(p->config, p->section, g_strchomp(line), value, source, err);
}

static bool read_line(void *arg, const char *text, int number, struct error *err)
{
	struct parser *p = arg;
	g_autoptr(GString) copy = g_string_new(text);

	/* Text copied from a web page often brings no-break spaces along. */
	g_string_replace(copy, "\u00a0", " ", 0);
	char *line = g_strstrip(copy->str);

	if (only_comment_follows(line))
		return true;
	return *line == '[' ? read_heading(p, line, err) : read_entry(p, line, number, err);
}

bool syntax_parse(struct config *config, const char *path, FILE *file, struct error *err)
{
	struct parser p = { config, path };

	return file_each_line(file, path, read_line, &p, err);
}
