/* `!recap`: the charts of the running game, or of one that has ended here. */
#include "daemon/play/recap.h"

#include "daemon/commands/shared.h"
#include "daemon/play/tables.h"
#include "storage/games.h"

/* NULL once it has refused. A `number` below 0 asks for the latest game. */
static const struct table *find_game(struct context *ctx, int64_t number)
{
	const struct environment *env = ctx->env;

	/* A game that this line has ended is not saved yet. */
	if (table_has_game(ctx->table) && (number < 0 || number == ctx->table->id))
		return ctx->table;
	if (number >= 0 && !store_ended_in(env->store, env->platform, ctx->home, number)) {
		refuse(ctx, "export.unknown");
		return NULL;
	}
	int64_t id = number < 0 ? last_game_in_channel(ctx) : number;
	const struct table *t = peek_at_table(ctx, id);

	if (!t)
		refuse(ctx, id ? "recap.unreadable" : "export.no_game");
	return t;
}

static bool run_recap(struct context *ctx, const char *args)
{
	int64_t number;
	bool in_words;

	if (!read_number_and_text(ctx, args, &number, &in_words))
		return false;
	const struct table *t = find_game(ctx, number);

	if (!t || !may_look_back(ctx, t))
		return false;
	struct scene *scene = recap_scene(ctx, t);
	const char *over = number < 0 ? "recap.last" : "recap.number";

	if (!scene)
		return refuse(ctx, "recap.unreadable");
	reply_with_scene(ctx,
	                 phrase(&ctx->narrator, table_is_open(t) ? "recap.running" : over,
	                        NUMBER("number", t->id)),
	                 scene, in_words);
	return true;
}

const struct command command_recap = {
	.name = "recap",
	.group = GROUP_LOOKING,
	.needs = NEEDS_CHANNEL,
	.run = run_recap,
};
