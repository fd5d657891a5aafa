#include "adapters/matrix/html.h"

#include <glib.h>
#include <string.h>

#include "adapters/matrix/common/event.h"
#include "base/array.h"

static const char *const ignored_tags[] = { "mx-reply", "blockquote", "del", "s", "strike", NULL };
static const char *const line_tags[] = {
	"br", "p", "div", "li", "pre", "tr", "h1", "h2", "h3", "h4", "h5", "h6", NULL,
};

static const struct {
	const char *name, *text;
} entities[] = {
	{ "&amp;", "&" },   { "&lt;", "<" },   { "&gt;", ">" },
	{ "&quot;", "\"" }, { "&apos;", "'" }, { "&nbsp;", " " },
};

struct reader {
	GString *text;
	int ignored; /* how many such tags are open */
	bool in_pill;
};

/* Appends the character that the '&' at `at` begins, and returns where it ends. */
static const char *read_entity(GString *text, const char *at)
{
	if (at[1] == '#') {
		bool hex = g_ascii_tolower(at[2]) == 'x';
		char *end;
		guint64 code = g_ascii_strtoull(at + 2 + hex, &end, hex ? 16 : 10);

		if (*end == ';' && code > 0 && code <= G_MAXINT && g_unichar_validate(code)) {
			g_string_append_unichar(text, code);
			return end + 1;
		}
	}
	for (int i = 0; i < COUNT_OF(entities); i++) {
		if (strncmp(at, entities[i].name, strlen(entities[i].name)) == 0) {
			g_string_append(text, entities[i].text);
			return at + strlen(entities[i].name);
		}
	}
	g_string_append_c(text, '&');
	return at + 1;
}

/* The user that a link's tag points to, or NULL. The caller frees it. */
static char *linked_user(const char *tag)
{
	static const char web[] = "https://matrix.to/#/", uri[] = "matrix:u/";
	const char *in_web = strstr(tag, web), *in_uri = strstr(tag, uri);

	if (!in_web && !in_uri)
		return NULL;
	const char *start = in_web ? in_web + strlen(web) : in_uri + strlen(uri);
	g_autofree char *id = g_uri_unescape_segment(start, start + strcspn(start, "\"'?> "), NULL);
	g_autofree char *user = id ? g_strconcat(in_web ? "" : "@", id, NULL) : NULL;

	return is_user_id(user) && g_utf8_validate(user, -1, NULL) ? g_steal_pointer(&user) : NULL;
}

/* `tag` is what stands between the angle brackets. */
static void read_tag(struct reader *reader, const char *tag)
{
	bool closes = tag[0] == '/';
	g_autofree char *name = g_ascii_strdown(tag + closes, strcspn(tag + closes, " \t\r\n/"));

	if (g_strv_contains(ignored_tags, name)) {
		reader->ignored = MAX(0, reader->ignored + (closes ? -1 : 1));
	} else if (reader->ignored > 0) {
		return;
	} else if (g_strv_contains(line_tags, name)) {
		if (reader->text->len > 0 && reader->text->str[reader->text->len - 1] != '\n')
			g_string_append_c(reader->text, '\n');
	} else if (strcmp(name, "a") == 0) {
		g_autofree char *user = closes ? NULL : linked_user(tag);

		reader->in_pill = user != NULL;
		if (user)
			g_string_append_printf(reader->text, "<@%s>", user);
	}
}

/* The '>' that ends the tag at `at`, or else the end of the text. */
static const char *tag_end(const char *at)
{
	char quote = 0;

	for (; *at && (quote || *at != '>'); at++) {
		if (*at == quote)
			quote = 0;
		else if (!quote && (*at == '"' || *at == '\''))
			quote = *at;
	}
	return at;
}

char *html_to_text(const char *html)
{
	struct reader reader = { .text = g_string_new(NULL) };

	for (const char *at = html; *at;) {
		if (at[0] == '<' && (g_ascii_isalpha(at[1]) || at[1] == '/')) {
			const char *end = tag_end(at);
			g_autofree char *tag = g_strndup(at + 1, end - at - 1);

			read_tag(&reader, tag);
			at = *end ? end + 1 : end;
		} else if (reader.ignored > 0 || reader.in_pill) {
			at++;
		} else if (*at == '&') {
			at = read_entity(reader.text, at);
		} else {
			g_string_append_c(reader.text, *at++);
		}
	}
	return g_string_free(reader.text, false);
}
