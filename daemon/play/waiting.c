#include "daemon/play/waiting.h"

#include "daemon/narration/prompts.h"
#include "daemon/play/clock.h"
#include "daemon/play/preferences.h"
#include "daemon/play/time_off.h"

enum {
	SLOW_TIMER =
		60 * 60, /* in seconds; a game with a shorter one is live, and waits for nobody */
	STILL_THERE_MS = 30 * 60 * 1000, /* after their last move */
};

/* For each player in a game, so that time off cannot stall it for ever. */
static const int64_t most_held_ms = INT64_C(30) * 24 * 60 * 60 * 1000;

/* Until when the table should hold on for that seat, or 0. */
static int64_t hold_needed(const struct context *ctx, int seat)
{
	const struct table *t = ctx->table;
	const struct seat *s = &t->roster.seats[seat];

	if (!(table_waits_for(t) & roster_people(&t->roster) & seat_bit(seat)) ||
	    seat == ctx->seat || ctx->now - s->moved_at < STILL_THERE_MS ||
	    s->held_ms >= most_held_ms)
		return 0;
	return MIN(time_off_ends(ctx, s->user), ctx->now + most_held_ms - s->held_ms);
}

bool hold_for_time_off(struct context *ctx)
{
	struct table *t = ctx->table;

	if (t->hold.until || (t->options.timer > 0 && t->options.timer < SLOW_TIMER))
		return t->hold.until;
	for (int seat = 0; seat < t->roster.count; seat++) {
		int64_t until = hold_needed(ctx, seat);

		if (until > t->hold.until)
			t->hold = (struct hold){ seat, ctx->now, until };
	}
	if (!t->hold.until)
		return false;
	stop_clock(ctx);
	say_line(&ctx->narrator, ctx->public, with_countdown(ctx, "time_off.holding"),
	         SEAT(ctx, "player", t->hold.seat),
	         PHRASE("when", countdown_phrase(&ctx->narrator, ctx->now,
	                                         (t->hold.until - ctx->now) / 1000)),
	         TEXT("time", duration_text(&ctx->narrator, (t->hold.until - ctx->now) / 1000)));
	return true;
}

void end_hold(struct context *ctx)
{
	struct table *t = ctx->table;

	if (!t->hold.until)
		return;
	t->roster.seats[t->hold.seat].held_ms += MAX(ctx->now - t->hold.since, 0);
	t->held_until = ctx->now;
	t->hold = (struct hold){ 0 };
	leave_time_to_answer(ctx);
}

bool wants_pings(const struct context *ctx, int seat)
{
	return prefers(ctx, ctx->table->roster.seats[seat].user, "pings");
}

void remind_in_private(struct context *ctx, int seat)
{
	const struct narrator *n = &ctx->narrator;
	const struct table *t = ctx->table;
	const char *user = t->roster.seats[seat].user;

	if (seat != ctx->seat && prefers(ctx, user, "reminders"))
		say_line(n, user_item(ctx, user, seat_name(n, seat))->post, "reminder.private",
		         QUOTED("channel", stranger_name(n, t->channel_name)),
		         PHRASE("task", task_phrase(n, seat)));
}
