/*
 * A turn timer is held until its prompt has been delivered. This file watches the outbox for that.
 * It saves nothing: after a restart, a held table's deadline brings it here again.
 */
#include "daemon/loop/platform.h"
#include "daemon/play/clock.h"

struct watched_prompt {
	int64_t game;
	char *channel;
	int64_t position; /* in that channel's queue */
};

static void watched_prompt_free(void *element)
{
	struct watched_prompt *prompt = element;

	g_free(prompt->channel);
	g_free(prompt);
}

GHashTable *prompts_new(void)
{
	return g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, watched_prompt_free);
}

void prompts_watch(struct platform *p, const struct context *ctx)
{
	if (!ctx->table)
		return;
	struct watched_prompt *prompt = g_hash_table_lookup(p->prompts, &ctx->table->id);
	struct address to = { p->ops->name, false, ctx->channel };

	if (ctx->table->clock != CLOCK_HELD) {
		g_hash_table_remove(p->prompts, &ctx->table->id);
		return;
	}
	/* Posts that come after the prompt must not hold the clock, or chatter would stop it. */
	if (prompt && !ctx->clock_was_reset && g_str_equal(prompt->channel, ctx->channel))
		return;
	prompt = g_new(struct watched_prompt, 1);
	*prompt = (struct watched_prompt){ ctx->table->id, g_strdup(ctx->channel),
		                           outbox_position(p->env.outbox, &to) };
	g_hash_table_replace(p->prompts, &prompt->game, prompt);
}

void prompts_release_clocks(struct platform *p)
{
	g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(int64_t));
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, p->prompts);
	for (struct watched_prompt *w; g_hash_table_iter_next(&iter, NULL, (void **)&w);) {
		struct address to = { p->ops->name, false, w->channel };

		if (outbox_has_passed(p->env.outbox, &to, w->position)) {
			g_array_append_val(games, w->game);
			g_hash_table_iter_remove(&iter);
		}
	}
	for (guint i = 0; i < games->len; i++) {
		store_begin(p->env.store, NOT_SYNCED); /* if it is lost, the clock starts later */
		with_table(p, g_array_index(games, int64_t, i), release_clock);
	}
}
