#include "daemon/play/tables.h"

#include "storage/games.h"

static struct glimpse glimpse_of(const struct table *t, const char *user)
{
	int seat = roster_find(&t->roster, user);
	struct glimpse glimpse = {
		.id = t->id,
		.rules = options_ruleset(&t->options),
		.phase = t->phase,
		.paused = t->paused,
		.waits_for_sender =
			seat != NO_SEAT && !t->paused &&
			(table_waits_for(t) & roster_people(&t->roster) & seat_bit(seat)),
	};

	g_strlcpy(glimpse.channel_name, t->channel_name, sizeof glimpse.channel_name);
	g_strlcpy(glimpse.prefix, t->options.prefix, sizeof glimpse.prefix);
	return glimpse;
}

GArray *tables_of_sender(const struct context *ctx)
{
	const struct environment *env = ctx->env;
	g_autoptr(GArray) ids = store_games_of(env->store, env->platform, ctx->line->user);
	struct table *t = arena_own(&ctx->narrator, g_new(struct table, 1));
	GArray *glimpses = g_array_new(FALSE, FALSE, sizeof(struct glimpse));

	for (guint i = 0; i < ids->len; i++) {
		struct stored_game stored;
		struct error err;

		if (store_load_game(env->store, g_array_index(ids, int64_t, i), &stored) &&
		    table_cache_load(env->tables, env->rulesets, stored.id, stored.state, t,
		                     &err)) {
			struct glimpse glimpse = glimpse_of(t, ctx->line->user);

			g_array_append_val(glimpses, glimpse);
		}
		stored_game_clear(&stored);
	}
	return glimpses;
}
