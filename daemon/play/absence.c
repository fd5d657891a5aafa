#include "daemon/play/absence.h"

#include <string.h>

#include "daemon/play/clock.h"
#include "daemon/play/ending.h"
#include "daemon/play/hosting.h"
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
		if (t->hosted && presence == AWAY)
			unconfirm_seat(ctx, seat);
		else if (t->in_tournament && t->roster.seats[seat].user[0])
			forfeit_reserved_seat(ctx, seat);
		else
			unseat(ctx, seat);
		return;
	}
	t->roster.seats[seat].presence = presence;
	change_hands(ctx, seat);
	if (!roster_people(&t->roster))
		announce(ctx, t->in_tournament ? "absence.nobody_left.tournament"
		                               : "absence.nobody_left");
	else if (t->in_tournament && presence == KICKED)
		announce(ctx, "absence.computer_plays.tournament");
	else
		announce(ctx,
		         presence == AWAY ? "absence.computer_plays"
		                          : "absence.computer_plays.kicked",
		         SEAT(ctx, "player", seat));
}

void kick_player(struct context *ctx, int seat)
{
	say_line(&ctx->narrator, ctx->public, "kick.done", SEAT(ctx, "player", seat));
	vacate_seat(ctx, seat, KICKED);
}

void resign_seat(struct context *ctx, int seat)
{
	struct roster *roster = &ctx->table->roster;
	int contenders = 0, people = 0;

	say_line(&ctx->narrator, ctx->public, "resign.done", SEAT(ctx, "player", seat));
	roster->seats[seat].resigned |= !roster->seats[seat].handed_over;
	roster->seats[seat].presence = KICKED;
	for (const struct seat *each = roster->seats; each < roster->seats + roster->count;
	     each++) {
		contenders += !each->resigned || each->presence != KICKED;
		people += each->user[0] && each->presence != KICKED;
	}
	if (contenders <= 1 || people == 0)
		end_by_resignation(ctx);
	else
		vacate_seat(ctx, seat, KICKED);
}

/* The result of the game stays with whoever began it. */
static void hand_over(struct context *ctx, struct seat *seat, const char *user, const char *name)
{
	if (!seat->handed_over) {
		g_strlcpy(seat->first_user, seat->user, sizeof seat->first_user);
		g_strlcpy(seat->first_name, seat->name, sizeof seat->first_name);
	}
	if (seat->user[0])
		store_seat(ctx->env->store, ctx->table->id, seat->user, false);
	store_seat(ctx->env->store, ctx->table->id, user, true);
	g_strlcpy(seat->user, user, sizeof seat->user);
	name_clean(seat->name, name);
	seat->handed_over = !g_str_equal(seat->first_user, user);
	seat->membership = IN_CHANNEL;
	seat->opened_table = false;
	seat->queue = (struct draft_queue){ 0 };
	seat->orders = seat->warned = 0;
	memset(seat->asked, 0, sizeof seat->asked);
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
		hand_over(ctx, taken, user, name);
		if (table_waits_for(t) & seat_bit(seat))
			give_extra_time(ctx);
	}
	taken->resigned &= taken->handed_over;
	taken->presence = PRESENT;
	t->asleep = false;
	ctx->hands_due |= seat_bit(seat);
	change_hands(ctx, seat);
}

void substitute(struct context *ctx, int seat, const char *user, const char *name)
{
	const struct narrator *n = &ctx->narrator;
	bool returning = g_str_equal(ctx->table->roster.seats[seat].user, user);

	say_line(n, ctx->public, returning ? "sub.back" : "sub.done",
	         QUOTED("newcomer", stranger_name(n, name)), SEAT(ctx, "player", seat));
	fill_seat(ctx, seat, user, name);
}

void depart_from_channel(struct context *ctx, int seat)
{
	struct seat *gone = &ctx->table->roster.seats[seat];

	if (gone->membership != IN_CHANNEL)
		return;
	store_seat(ctx->env->store, ctx->table->id, gone->user, false);
	gone->membership = seat_is_person(gone) ? LEFT_WHILE_PLAYING : LEFT_CHANNEL;
	if (!seat_is_person(gone))
		return;
	announce(ctx, "leave.departed", SEAT(ctx, "player", seat));
	vacate_seat(ctx, seat, AWAY);
}

void rejoin_channel(struct context *ctx, int seat)
{
	struct seat *back = &ctx->table->roster.seats[seat];

	if (back->membership != IN_CHANNEL)
		store_seat(ctx->env->store, ctx->table->id, back->user, true);
	back->membership = IN_CHANNEL;
}

void return_to_channel(struct context *ctx, int seat)
{
	const struct seat *back = &ctx->table->roster.seats[seat];

	if (back->membership == LEFT_WHILE_PLAYING && back->presence == AWAY)
		substitute(ctx, seat, back->user, back->name);
	rejoin_channel(ctx, seat);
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
