#include "daemon/commands/users.h"

#include <string.h>

#include "daemon/play/ladder.h"
#include "daemon/text/tokens.h"

/* Folding has changed the id's case, so it is taken from the line as it was typed. */
static const char *mentioned_id(const struct context *ctx, const char *mention)
{
	for (const char *at = ctx->line->text; (at = strstr(at, "<@")); at++) {
		size_t length = strcspn(at, ">");
		g_autofree char *typed = g_strndup(at, length + 1);
		g_autofree char *folded = text_fold(typed);

		if (at[length] && length > 2 && g_str_has_prefix(mention, folded))
			return arena_own(&ctx->narrator, g_strndup(at + 2, length - 2));
	}
	return NULL;
}

static bool is_called(const char *name, const char *text)
{
	g_autofree char *folded = text_fold(name);

	return g_str_equal(folded, text);
}

/* NULL unless exactly one has that name. */
static const char *id_by_name(const struct context *ctx, const char *text)
{
	struct scoreboard board = main_board(ctx);
	g_autoptr(GArray) scores = store_scores_named(ctx->env->store, &board, text);
	const char *id = is_called(sender_name(ctx), text) ? ctx->line->user : NULL;

	for (guint i = 0; i < scores->len; i++) {
		const struct score *score = &g_array_index(scores, struct score, i);

		if (!is_called(score->name, text))
			continue;
		if (id && !g_str_equal(id, score->user))
			return NULL;
		id = arena_own(&ctx->narrator, g_strdup(score->user));
	}
	return id;
}

static const char *known_name(const struct context *ctx, const char *id)
{
	struct scoreboard board = main_board(ctx);
	struct score score;
	const char *name = id;

	if (g_str_equal(id, ctx->line->user))
		return sender_name(ctx);
	if (store_score(ctx->env->store, &board, id, &score))
		name = arena_own(&ctx->narrator, g_steal_pointer(&score.name));
	score_clear(&score);
	return name;
}

bool read_user(struct context *ctx, const char *text, struct user *out)
{
	bool is_mention = g_str_has_prefix(text, "<@");

	text += *text == '@';
	out->id = is_mention ? mentioned_id(ctx, text) : id_by_name(ctx, text);
	if (!out->id && !is_mention && ctx->env->ops->ids_are_names)
		out->id = arena_own(&ctx->narrator, g_strdup(text));
	if (!out->id || !*out->id || strlen(out->id) >= ID_BYTES ||
	    (ctx->env->ops->is_user_id && !ctx->env->ops->is_user_id(out->id)))
		return refuse(ctx, "user.unknown", QUOTED("word", text));
	out->name = known_name(ctx, out->id);
	return true;
}
