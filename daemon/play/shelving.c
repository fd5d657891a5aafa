#include "daemon/play/shelving.h"

#include "daemon/play/absence.h"
#include "daemon/play/clock.h"
#include "daemon/play/opening.h"
#include "storage/games.h"

/* A game that has been taken up is safe for this long, so that its players can come and move. */
enum { GRACE_MS = 60 * 60 * 1000 };

int seconds_until_deserted(const struct context *ctx)
{
	const struct table *t = ctx->table;
	int64_t at = MAX(table_idle_since(t) + table_patience_ms(t), t->taken_up_at + GRACE_MS);

	return CLAMP((at - ctx->now + 999) / 1000, 0, G_MAXINT);
}

bool is_deserted(const struct context *ctx)
{
	return !ctx->table->in_tournament &&
	       (!roster_people(&ctx->table->roster) || seconds_until_deserted(ctx) == 0);
}

void shelve_game(struct context *ctx)
{
	struct table *t = ctx->table;

	stop_clock(ctx);
	t->phase = PHASE_SHELVED;
	t->offers.count = t->votes.count = 0;
	t->stamp++;
	store_close_game(ctx->env->store, t->id, STATUS_SHELVED);
	context_refresh(ctx);
}

int64_t shelved_game_of_sender(const struct context *ctx)
{
	return store_shelved_game_of(ctx->env->store, ctx->env->platform, ctx->channel,
	                             ctx->line->user);
}

bool take_up_game(struct context *ctx, int64_t id)
{
	if (!may_take_a_seat(ctx) || !context_load_table(ctx, id))
		return false;
	struct table *t = ctx->table;
	struct seat *own = &t->roster.seats[ctx->seat];

	if (own->presence == KICKED)
		return refuse(ctx, "shelf.not_yours", SENDER(ctx, "player"));
	store_reopen_game(ctx->env->store, id);
	t->phase = PHASE_PLAYING;
	t->taken_up_at = ctx->now;
	t->paused = t->paused_by_host;
	t->asleep = false;
	t->board_changed = ctx->ask_again = true;
	t->stamp++;
	say_line(&ctx->narrator, ctx->public, "shelf.taken_up", SENDER(ctx, "player"));
	tell_commitment(ctx); /* a restored backup has changed it, if there was one */
	if (own->presence == AWAY)
		fill_seat(ctx, ctx->seat, ctx->line->user, own->name);
	context_refresh(ctx);
	return true;
}
