/* Tells commands from other talk, and finds the table that they are for. */
#include <string.h>

#include "base/nearest.h"
#include "daemon/play/dispatch.h"
#include "daemon/play/questions.h"
#include "daemon/play/tables.h"
#include "daemon/text/tokens.h"
#include "storage/games.h"

static bool skip_prefix(const char **text, const char *prefix)
{
	g_autofree char *folded = text_fold(prefix);

	if (!*folded || !g_str_has_prefix(*text, folded))
		return false;
	*text += strlen(folded);
	return true;
}

bool skip_any_prefix(const struct context *ctx, const char **text)
{
	*text += strspn(*text, " ");
	return skip_prefix(text, ctx->narrator.prefix) ||
	       skip_prefix(text, ctx->settings.options.prefix) ||
	       (!ctx->line->channel && skip_prefix(text, "!"));
}

/* In private, the prefix of any of the sender's tables will do. */
static bool skip_table_prefix(struct context *ctx, const char **text)
{
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	for (guint i = 0; i < tables->len; i++) {
		if (skip_prefix(text, g_array_index(tables, struct glimpse, i).prefix))
			return true;
	}
	return false;
}

static void read_game_number(struct context *ctx, struct request *request)
{
	const char *rest = request->text;
	char *end;

	if (!skip_phrase(&rest, "at") || *rest != ' ' || !g_ascii_isdigit(rest[1]))
		return;
	request->game = MAX(g_ascii_strtoll(rest, &end, 10), 1);
	if (*end == '.' && g_ascii_isdigit(end[1]))
		request->stamp = g_ascii_strtoull(end + 1, &end, 10) & G_MAXINT;
	if (*end == '/' && g_ascii_isdigit(end[1]))
		request->turn = g_ascii_strtoull(end + 1, &end, 10) & G_MAXINT;
	request->text = end;
	ctx->pressed = ctx->line->addressed;
	skip_any_prefix(ctx, &request->text);
}

/*
 * Other bots' commands and jokes must not pass for slips: `!rank` and `!dance` begin differently
 * from `!bank` and `!cancel`, and `!lol` from a bystander is not `!log`.
 */
static void consider_name(struct nearest *nearest, const char *name, bool seated)
{
	const char *typed = nearest->typed;
	bool is_short = strlen(typed) <= 3;

	if (*typed == *name ? seated || !is_short || g_str_has_prefix(name, typed)
	                    : seated && g_str_equal(typed, name + 1))
		nearest_consider(nearest, name);
}

const char *nearest_command(const struct context *ctx, const char *text)
{
	struct token word = token_next(&text);
	struct nearest nearest = { .typed = word.text };
	const struct command **commands = commands_of(&ctx->narrator);
	bool seated = ctx->seat != NO_SEAT;

	if (word.type != TOKEN_WORD || strlen(word.text) < 3)
		return NULL;
	for (const struct command **c = commands; *c; c++)
		consider_name(&nearest, (*c)->name, seated);
	for (const struct command **c = commands; *c && seated; c++) {
		const char *listed = command_aliases(*c);
		g_auto(GStrv) aliases = g_strsplit(listed ? listed : "", ", ", -1);

		for (char **alias = aliases; *alias; alias++) {
			if (strlen(*alias) > 3 && !strchr(*alias, ' '))
				consider_name(&nearest, arena_own(&ctx->narrator, g_strdup(*alias)),
				              seated);
		}
	}
	return nearest.best;
}

/* Only the beginning of a long message is looked at. */
static char *fold_beginning(const char *text, bool *too_long)
{
	const char *end = text;

	for (int read = 0; *end && read < MAX_COMMAND_CHARACTERS; read++)
		end = g_utf8_next_char(end);
	*too_long = *end != '\0';
	g_autofree char *beginning = g_strndup(text, end - text);

	return text_fold(beginning);
}

static bool read_answer(struct context *ctx, struct request *request)
{
	const char *command = request->too_long ? NULL : command_for_answer(ctx, request->text);

	if (!command)
		return false;
	request->text = arena_own(&ctx->narrator, text_fold(command));
	request->is_answer = true;
	command = request->text;
	request->first = read_command(ctx, &command);
	return true;
}

bool read_request(struct context *ctx, struct request *out)
{
	const struct line *line = ctx->line;
	const struct environment *env = ctx->env;

	*out = (struct request){ .stamp = -1, .turn = -1 };
	out->text = arena_own(&ctx->narrator, fold_beginning(line->text, &out->too_long));
	if (line->channel)
		context_load_table(ctx, store_find_game(env->store, env->platform, line->channel,
		                                        STATUS_OPEN));
	bool called = skip_any_prefix(ctx, &out->text) || line->addressed ||
	              (!line->channel && skip_table_prefix(ctx, &out->text));

	if (called)
		read_game_number(ctx, out);
	if (!line->channel) {
		g_autoptr(GArray) tables = tables_of_sender(ctx);

		if (tables->len == 1 && !out->game)
			context_load_table(ctx, g_array_index(tables, struct glimpse, 0).id);
	}
	if (read_answer(ctx, out))
		return true;
	if (!called)
		return false;

	const char *text = out->text + strspn(out->text, " ");

	if (!g_unichar_isalpha(g_utf8_get_char(text)))
		return line->addressed && line->channel;
	out->first = read_command(ctx, &text);
	return out->first || out->too_long || nearest_command(ctx, text) || line->addressed;
}

static bool ask_which_table(struct context *ctx, const struct request *request,
                            const GArray *tables)
{
	const char *text = g_strstrip(arena_own(&ctx->narrator, g_strdup(request->text)));

	refuse(ctx, "private.which_table");
	for (guint i = 0; i < tables->len; i++) {
		const struct glimpse *t = &g_array_index(tables, struct glimpse, i);

		say_line(&ctx->narrator, ctx->refusal, "private.table",
		         QUOTED("channel", stranger_name(&ctx->narrator, t->channel_name)),
		         NUMBER("game", t->id), QUOTED("command", text));
	}
	return false;
}

static bool find_private_table(struct context *ctx, const struct request *request)
{
	g_autoptr(GArray) tables = tables_of_sender(ctx);
	int64_t found = 0;
	int count = 0;

	for (guint i = 0; i < tables->len; i++) {
		const struct glimpse *t = &g_array_index(tables, struct glimpse, i);

		if (request->game ? t->id == request->game
		                  : tables->len == 1 || t->waits_for_sender) {
			found = t->id;
			count++;
		}
	}
	if (count == 1)
		return context_load_table(ctx, found) || refuse(ctx, "private.no_table");
	if (request->game)
		return refuse(ctx, ctx->pressed ? "button.stale" : "private.not_your_table",
		              NUMBER("game", request->game));
	if (tables->len == 0 || !request->first || request->first->needs == NEEDS_NOTHING)
		return true;
	return ask_which_table(ctx, request, tables);
}

bool find_table(struct context *ctx, const struct request *request)
{
	if (!ctx->line->channel && !find_private_table(ctx, request))
		return false;
	if (request->game && !ctx->table)
		context_load_last_game(ctx);
	if (request->game && (!ctx->table || ctx->table->id != request->game))
		return refuse(ctx, ctx->pressed ? "button.stale" : "private.not_here",
		              NUMBER("game", request->game));
	return true;
}
