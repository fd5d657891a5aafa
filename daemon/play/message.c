#include "daemon/play/message.h"

#include <string.h>

#include "daemon/play/command.h"
#include "daemon/play/tables.h"
#include "daemon/text/tokens.h"

static bool skip_prefix(const char **text, const char *prefix)
{
	g_autofree char *folded = text_fold(prefix);

	if (!*folded || has_quote_mark(prefix) || !g_str_has_prefix(*text, folded))
		return false;
	*text += strlen(folded);
	return true;
}

/* In private, the prefix of any of the sender's tables will do. */
static bool skip_private_prefix(const struct context *ctx, const char **text)
{
	if (skip_prefix(text, "!"))
		return true;
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	for (guint i = 0; i < tables->len; i++) {
		if (skip_prefix(text, g_array_index(tables, struct table_summary, i).prefix))
			return true;
	}
	return false;
}

bool skip_any_prefix(const struct context *ctx, const char **text)
{
	*text += strspn(*text, " ");
	return skip_prefix(text, ctx->narrator.prefix) ||
	       skip_prefix(text, ctx->settings.options.prefix) ||
	       (!ctx->line->channel && skip_private_prefix(ctx, text));
}

bool opens_with_word(const char *text)
{
	const char *start = text + strspn(text, " ");
	struct token first = token_next(&text);

	return first.start == start && (first.type == TOKEN_WORD || first.type == TOKEN_NUMBER);
}

/* Where the prefix itself begins with `>`, no line can be told to be a quote. */
static const char *after_quotes(const struct context *ctx, const char *text)
{
	while (*ctx->narrator.prefix != '>' && *(text += strspn(text, " \t\r\n")) == '>')
		text += g_str_has_prefix(text, ">>> ") ? strlen(text) : strcspn(text, "\n");
	return text;
}

struct text_line {
	const char *text; /* folded, without its prefix */
	bool has_prefix;
};

/* Only the beginning of a long line is looked at. It takes its length off `*room`. */
static struct text_line take_line(struct context *ctx, const char **rest, int *room)
{
	const char *start = *rest + strspn(*rest, " \r\n"), *end = start;

	while (*end && *end != '\n' && --*room >= 0)
		end = g_utf8_next_char(end);
	g_autofree char *whole = g_strndup(start, end - start);
	const char *typed = whole, *prefix = ctx->narrator.prefix;
	bool quoted_prefix = has_quote_mark(prefix) && skip_as_typed(&typed, prefix);
	struct text_line line = { arena_own(&ctx->narrator, text_fold(typed)) };

	line.has_prefix = quoted_prefix || skip_any_prefix(ctx, &line.text);
	*rest = end + strcspn(end, "\n");
	return line;
}

/* A line may hold nothing but the fence of a code block. */
static struct text_line take_filled_line(struct context *ctx, const char **rest, int *room)
{
	struct text_line line;

	do
		line = take_line(ctx, rest, room);
	while (!*line.text && !line.has_prefix && **rest && *room > 0);
	return line;
}

/* Under a command that needed no prefix, another needs none either. */
static bool is_command(struct context *ctx, const struct message_text *first, struct text_line line)
{
	if (line.has_prefix)
		return opens_with_word(line.text);
	return !first->has_prefix && (!ctx->line->channel || ctx->line->addressed) &&
	       read_command(ctx, &line.text);
}

struct message_text read_message(struct context *ctx)
{
	const char *rest = after_quotes(ctx, ctx->line->text);
	int room = MAX_COMMAND_CHARACTERS;
	struct text_line line = take_filled_line(ctx, &rest, &room);
	struct message_text m = { line.text, line.has_prefix };

	while (*rest && room >= 0) {
		int room_after = MAX_COMMAND_CHARACTERS;

		line = take_filled_line(ctx, &rest, &room_after);
		if (!is_command(ctx, &m, line)) {
			m.has_talk = *line.text || *rest;
			break;
		}
		m.text = arena_own(&ctx->narrator, g_strconcat(m.text, "; ", line.text, NULL));
		room -= MAX_COMMAND_CHARACTERS - room_after;
	}
	m.too_long = room < 0;
	return m;
}
