#include "adapters/discord/markdown.h"

#include "adapters/direction.h"
#include "adapters/discord/fields.h"

#define ZERO_WIDTH_SPACE "\u200B"

static bool at_line_start(const GString *out)
{
	size_t end = out->len;

	while (end > 0 && out->str[end - 1] == ' ')
		end--;
	return end == 0 || out->str[end - 1] == '\n';
}

static void add_text(GString *out, const char *text)
{
	for (; *text; text++) {
		if (strchr("\\*_~`|<[", *text) || (strchr("#->", *text) && at_line_start(out)))
			g_string_append_c(out, '\\');
		g_string_append_c(out, *text);
	}
}

/* A backslash before ':' and '.' stops links and emoji. An '@' pings in spite of one. */
static void add_quoted_character(GString *out, gunichar c)
{
	if (g_unichar_iscntrl(c) || g_unichar_isspace(c))
		c = ' ';
	if (c < 0x80 && strchr("\\*_~`|<>[]#-:./", (int)c))
		g_string_append_c(out, '\\');
	g_string_append_unichar(out, c);
	if (c == '@')
		g_string_append(out, ZERO_WIDTH_SPACE);
}

static void add_quoted(GString *out, const char *text)
{
	g_autofree char *confined = direction_confined(text);

	for (const char *at = confined; *at; at = g_utf8_next_char(at))
		add_quoted_character(out, g_utf8_get_char(at));
}

/* Code has no escapes, so backticks are kept from making a fence, and an '@' from pinging. */
static void add_verbatim(GString *out, const char *text)
{
	for (; *text; text++) {
		g_string_append_c(out, *text);
		if (*text == '`' || *text == '@')
			g_string_append(out, ZERO_WIDTH_SPACE);
	}
}

static void add_text_and_icons(GString *out, const char *text, const struct emoji *emoji)
{
	size_t start = out->len;

	add_text(out, text);
	g_autofree char *decorated = emoji_add_to(emoji, out->str + start);

	g_string_append(g_string_truncate(out, start), decorated);
}

static void add_span(GString *out, const struct span *span, const struct emoji *emoji)
{
	if (span->countdown_to)
		g_string_append_printf(out, "<t:%" G_GINT64_FORMAT ":R>", span->countdown_to);
	else if (span->style == SPAN_MENTION && id_parse(span->user))
		g_string_append_printf(out, "<@%s>", span->user);
	else if (span->style == SPAN_MENTION || span->style == SPAN_QUOTED)
		add_quoted(out, span->text);
	else if (span->style == SPAN_CODE || span->style == SPAN_BLOCK)
		add_verbatim(out, span->text);
	else
		add_text_and_icons(out, span->text, emoji);
}

/* Neighbours of one style share their marks, since doubled marks mean something else. */
static void change_style(GString *out, enum span_style from, enum span_style to)
{
	static const char *const opening[SPAN_MENTION + 1] = {
		[SPAN_BOLD] = "**",
		[SPAN_CODE] = "`",
		[SPAN_BLOCK] = "```\n",
	};
	static const char *const closing[SPAN_MENTION + 1] = {
		[SPAN_BOLD] = "**",
		[SPAN_CODE] = "`",
		[SPAN_BLOCK] = "```",
	};

	if (from == to)
		return;
	if (closing[from])
		g_string_append(out, closing[from]);
	if (closing[from] && opening[to] && *closing[from] == *opening[to])
		g_string_append_c(out, ' ');
	if (opening[to])
		g_string_append(out, opening[to]);
}

char *markdown_of(const struct post *post, const struct emoji *emoji)
{
	GString *out = g_string_new(NULL);
	enum span_style style = SPAN_TEXT;

	for (guint i = 0; i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		if (!*span->text && span->style != SPAN_MENTION)
			continue;
		change_style(out, style, span->style);
		style = span->style;
		add_span(out, span, emoji);
	}
	change_style(out, style, SPAN_TEXT);
	return g_string_free(out, false);
}
