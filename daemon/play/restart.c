#include "daemon/play/restart.h"

#include "daemon/play/ladder.h"
#include "daemon/play/opening.h"
#include "daemon/play/table_map.h"
#include "storage/games.h"

bool may_restart(const struct table *t)
{
	for (const struct seat *seat = t->roster.seats; seat < t->roster.seats + t->roster.count;
	     seat++) {
		if (seat->user[0] && !seat->yet_to_move)
			return false;
	}
	return t->phase == PHASE_PLAYING && !t->hosted;
}

bool was_rushed(const struct context *ctx)
{
	const struct table *t = ctx->table;
	const struct seat *seat = &t->roster.seats[MAX(ctx->seat, 0)];

	return ctx->seat != NO_SEAT && t->phase == PHASE_PLAYING && t->started_by_guest &&
	       seat->opened_table && seat->yet_to_move && seat_is_person(seat) &&
	       __builtin_popcount(roster_people(&t->roster)) == 2;
}

static int opener_among(const struct roster *roster)
{
	for (int seat = 0; seat < roster->count; seat++) {
		if (roster->seats[seat].opened_table)
			return seat;
	}
	return 0;
}

/* The old game is kept as abandoned, so that the new one gets another seed at the console too. */
static void reopen(struct context *ctx, int left_out)
{
	g_autofree struct table *old = g_memdup2(ctx->table, sizeof *old);
	int opener = opener_among(&old->roster);

	ctx->table->phase = PHASE_ABANDONED;
	store_close_game(ctx->env->store, old->id, STATUS_ABANDONED);
	open_lobby(ctx, &old->options);
	g_strlcpy(ctx->table->channel_name, old->channel_name, sizeof old->channel_name);
	g_strlcpy(ctx->table->thread, old->thread, sizeof old->thread);
	for (int after = 0; after < old->roster.count; after++) {
		int seat = (opener + after) % old->roster.count;

		if (seat != left_out)
			seat_again(ctx, &old->roster.seats[seat], old->roster.seats[seat].unasked);
	}
	announce(ctx, "restart.done");
	tell_if_unrated(ctx);
	tell_commitment(ctx);
	ctx->table->stamp++;
}

/* A computer gives up its seat where the table is full. */
static void make_room(struct context *ctx)
{
	struct roster *roster = &ctx->table->roster;

	for (int seat = roster->count - 1; seat >= 0; seat--) {
		if (roster->count == table_seats(ctx).most && !roster->seats[seat].user[0])
			roster_remove(roster, seat);
	}
}

void restart_with(struct context *ctx, const char *user, const char *name)
{
	reopen(ctx, NO_SEAT);
	if (!*user || !has_room_for_a_seat(ctx, user))
		return;
	make_room(ctx);
	if (ctx->table->roster.count < table_seats(ctx).most)
		seat_person(ctx, user, name);
}

void restart_without(struct context *ctx, int seat)
{
	g_autofree char *user = g_strdup(ctx->table->roster.seats[seat].user);

	say_line(&ctx->narrator, ctx->public, "kick.done", SEAT(ctx, "player", seat));
	reopen(ctx, seat);
	bar_from_lobby(ctx, user);
}
