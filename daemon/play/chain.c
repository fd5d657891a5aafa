#include "daemon/play/chain.h"

#include <string.h>

#include "daemon/play/command.h"
#include "daemon/play/message.h"
#include "daemon/text/word_lists.h"

static bool is_move(const struct command *c)
{
	return c && c->needs == NEEDS_PLAY && c->group != GROUP_TABLE;
}

/* With `with_place`, a move that takes one must have it, so that "13 city" stays one command. */
static bool begins_with_move(const struct context *ctx, const char *text, bool with_place)
{
	skip_words(&text, word_list(ctx->narrator.rules, "words.then"));
	const struct command *c = read_command(ctx, &text);

	return is_move(c) && (!with_place || !command_arguments(&ctx->narrator, c) ||
	                      strpbrk(text, "0123456789"));
}

/* No word that may stand in such arguments is the name of a move. */
static bool takes_only_a_place(const struct command *c)
{
	return g_strcmp0(c->answer, "corner") == 0 || g_strcmp0(c->answer, "edge") == 0;
}

/* Where the second command in `text` begins, or NULL. `*end` is then where the first one ends. */
static const char *find_second(const struct context *ctx, const char *text, const char **end)
{
	const struct narrator *n = &ctx->narrator;
	const struct command *first = read_command(ctx, &text);

	if (!is_move(first))
		return NULL;
	bool is_simple = takes_only_a_place(first) || !command_arguments(n, first);

	for (struct token t = token_next(&text); t.type != TOKEN_END; t = token_next(&text)) {
		bool joins = is_listed(n->rules, t.text, "words.then") ||
		             (is_simple &&
		              (t.type == TOKEN_JOINER || is_listed(n->rules, t.text, "words.and")));
		bool ends_place = t.type == TOKEN_NUMBER && takes_only_a_place(first);

		if ((joins || ends_place) && begins_with_move(ctx, text, !joins)) {
			*end = joins ? t.start : text;
			skip_words(&text, word_list(n->rules, "words.then"));
			return text;
		}
	}
	return NULL;
}

static void add_commands(const struct context *ctx, GStrvBuilder *chain, const char *text)
{
	for (const char *second, *end; text; text = second) {
		second = find_second(ctx, text, &end);
		g_autofree char *command = second ? g_strndup(text, end - text) : g_strdup(text);

		g_strv_builder_add(chain, g_strstrip(command));
	}
}

char **split_chain(const struct context *ctx, const char *text)
{
	g_auto(GStrv) parts = g_strsplit(text, ";", -1);
	g_autoptr(GStrvBuilder) chain = g_strv_builder_new();

	add_commands(ctx, chain, parts[0] ? parts[0] : "");
	for (char **part = parts; *part && part[1]; part++) {
		const char *command = part[1];

		skip_any_prefix(ctx, &command);
		if (!text_is_blank(command))
			add_commands(ctx, chain, command);
	}
	return g_strv_builder_end(chain);
}
