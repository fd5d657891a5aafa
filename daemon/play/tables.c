#include "daemon/play/tables.h"

#include "storage/games.h"

static struct table_summary summary_of(const struct table *t, const char *user)
{
	int seat = roster_find(&t->roster, user);
	struct table_summary summary = {
		.id = t->id,
		.rules = options_ruleset(&t->options),
		.phase = t->phase,
		.paused = t->paused,
		.unreachable = t->unreachable,
		.has_offers = t->offers.count > 0,
		.waits_for_sender =
			seat != NO_SEAT && !t->paused && !t->unreachable &&
			(table_waits_for(t) & roster_people(&t->roster) & seat_bit(seat)),
	};

	g_strlcpy(summary.channel_name, t->channel_name, sizeof summary.channel_name);
	g_strlcpy(summary.prefix, t->options.prefix, sizeof summary.prefix);
	return summary;
}

bool read_table(const struct context *ctx, int64_t id, struct table *out)
{
	struct stored_game stored;
	struct error err;

	if (!store_load_game(ctx->env->store, id, &stored))
		return false;
	bool loaded =
		table_cache_load(ctx->env->tables, ctx->env->rulesets, id, stored.state, out, &err);

	if (loaded && !out->moved_at) /* the first release did not save it */
		out->moved_at = stored.updated;
	stored_game_clear(&stored);
	return loaded;
}

const struct table *peek_at_table(const struct context *ctx, int64_t id)
{
	struct table *t = arena_own(&ctx->narrator, g_new(struct table, 1));

	return read_table(ctx, id, t) ? t : NULL;
}

GArray *tables_of_sender(const struct context *ctx)
{
	const struct environment *env = ctx->env;
	g_autoptr(GArray) ids = store_games_of(env->store, env->platform, ctx->line->user);
	GArray *summaries = g_array_new(FALSE, FALSE, sizeof(struct table_summary));

	for (guint i = 0; i < ids->len; i++) {
		const struct table *t = peek_at_table(ctx, g_array_index(ids, int64_t, i));

		if (t)
			g_array_append_vals(
				summaries,
				(struct table_summary[]){ summary_of(t, ctx->line->user) }, 1);
	}
	return summaries;
}

bool sender_played_last_game(const struct context *ctx)
{
	const struct table *t = ctx->table ? NULL : peek_at_table(ctx, last_game_in_channel(ctx));

	return t && roster_find(&t->roster, ctx->line->user) != NO_SEAT;
}

struct replay *replay_of_game(struct context *ctx, int64_t id)
{
	char **lines = store_record(ctx->env->store, id);

	ctx->spending.record_lines += (int)g_strv_length(lines);
	return replay_new(ctx->env->rulesets, lines);
}
