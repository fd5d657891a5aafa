/* Takes a table to another channel: one that replaces its own, or one that was opened for it. */
#include "base/log.h"
#include "daemon/loop/platform.h"
#include "daemon/play/ending.h"
#include "daemon/play/shelving.h"
#include "storage/channels.h"
#include "storage/subchannels.h"

static void move_channel(struct platform *p, const char *from, const char *to)
{
	store_move_channel(p->env.store, p->ops->name, from, to);
	outbox_move_channel(p->env.outbox, from, to);
}

static void continue_in_new_channel(struct context *ctx)
{
	announce(ctx, "table.moved");
	ctx->table->thread[0] = '\0';
	ctx->table->board_changed = ctx->ask_again = true;
	go_on_in_channel(ctx);
}

void channel_moved(struct chat_sink *sink, const char *from, const char *to)
{
	struct platform *p = (struct platform *)sink;

	if (open_game(p, to)) {
		log_warning("%s: %s has a game of its own, so that of %s stays where it is",
		            p->ops->name, to, from);
		return;
	}
	move_channel(p, from, to);
	with_table(p, open_game(p, to), continue_in_new_channel);
}

static void stay_in_parent(struct context *ctx)
{
	announce(ctx, "subchannel.refused");
}

static void give_up_table(struct context *ctx)
{
	if (ctx->table->phase == PHASE_LOBBY) {
		announce(ctx, "subchannel.refused.lobby");
		close_lobby(ctx);
	} else {
		announce(ctx, "subchannel.refused.game");
		shelve_game(ctx);
	}
}

static void return_to_parent(struct platform *p, const char *placeholder, int64_t game)
{
	g_autofree char *parent = store_parent_of(p->env.store, p->ops->name, placeholder);

	if (!parent)
		return;
	bool busy = open_game(p, parent) != 0;

	if (busy)
		outbox_discard(p->env.outbox,
		               &(struct address){ p->ops->name, false, placeholder });
	store_delete_subchannel(p->env.store, p->ops->name, placeholder);
	move_channel(p, placeholder, parent);
	with_table(p, game, busy ? give_up_table : stay_in_parent);
}

void enter_subchannel(void *platform, const char *placeholder, const char *channel)
{
	struct platform *p = platform;
	int64_t game = open_game(p, placeholder);

	if (!channel || open_game(p, channel)) {
		return_to_parent(p, placeholder, game);
		return;
	}
	move_channel(p, placeholder, channel);
	with_table(p, game, go_on_in_channel);
}
