#include "daemon/play/absence.h"

#include <string.h>

#include "daemon/play/clock.h"
#include "daemon/play/opening.h"
#include "storage/games.h"

/* Offers and the right to undo were the last player's. */
static void change_hands(struct context *ctx, int seat)
{
	struct table *t = ctx->table;

	for (int i = t->offers.count - 1; i >= 0; i--) {
		struct offer *offer = &t->offers.open[i];

		offer->takers &= ~seat_bit(seat);
		if (offer->from == seat || offer->to == seat)
			offers_remove(&t->offers, offer);
	}
	t->undoer = NO_SEAT;
	t->roster.seats[seat].misses = 0;
	if (table_waits_for(t) & seat_bit(seat))
		ctx->ask_again = true;
	context_refresh(ctx);
}

void vacate_seat(struct context *ctx, int seat, enum presence presence)
{
	struct table *t = ctx->table;

	if (t->phase == PHASE_LOBBY) {
		unseat(ctx, seat);
		return;
	}
	t->roster.seats[seat].presence = presence;
	change_hands(ctx, seat);
	if (!roster_people(&t->roster))
		announce(ctx, "absence.nobody_left");
	else
		announce(ctx,
		         presence == AWAY ? "absence.computer_plays"
		                          : "absence.computer_plays.kicked",
		         SEAT(ctx, "player", seat));
}

void fill_seat(struct context *ctx, int seat, const char *user, const char *name)
{
	struct table *t = ctx->table;
	struct seat *taken = &t->roster.seats[seat];

	if (!table_is_running(t))
		ctx->ask_again = true;
	/* Votes outlast an owner's mere absence, or stepping away would be a way to end them. */
	if (taken->presence == KICKED || !g_str_equal(taken->user, user))
		votes_forget(&t->votes, seat, user);
	if (!g_str_equal(taken->user, user)) {
		if (taken->user[0])
			store_seat(ctx->env->store, t->id, taken->user, false);
		store_seat(ctx->env->store, t->id, user, true);
		g_strlcpy(taken->user, user, sizeof taken->user);
		name_clean(taken->name, name);
		taken->habits = taken->warned = 0;
		memset(taken->asked, 0, sizeof taken->asked);
		if (table_waits_for(t) & seat_bit(seat))
			give_extra_time(ctx);
	}
	taken->presence = PRESENT;
	t->asleep = false;
	ctx->hands_due |= seat_bit(seat);
	change_hands(ctx, seat);
}

void wake_table(struct context *ctx)
{
	struct table *t = ctx->table;

	t->unanswered = 0;
	if (!t->asleep)
		return;
	t->asleep = false;
	ctx->ask_again = true;
}
