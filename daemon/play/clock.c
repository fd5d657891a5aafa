#include "daemon/play/clock.h"

#include "daemon/narration/prompts.h"
#include "daemon/play/absence.h"
#include "daemon/play/ending.h"
#include "daemon/play/play.h"
#include "daemon/table/computer.h"
#include "storage/games.h"

enum {
	LOBBY_HOURS = 24,
	MISSES_ALLOWED = 3,
	/* Computers start thinking at once. This only revives a table whose thinking was lost. */
	THINKING_MS = 2000,
};

/* The reminder comes when a third of the time is left. */
static int64_t after_reminder_ms(const struct table *t)
{
	return t->options.timer * INT64_C(1000) / 3;
}

static void set_clock(struct context *ctx, enum clock_state state, int64_t in_ms)
{
	ctx->table->clock = state;
	store_set_deadline(ctx->env->store, ctx->env->platform, ctx->table->id,
	                   in_ms ? ctx->now + in_ms : 0);
}

void update_clock(struct context *ctx)
{
	const struct table *t = ctx->table;

	if (!table_is_open(t))
		return;
	if (t->phase == PHASE_LOBBY)
		set_clock(ctx, CLOCK_STOPPED, LOBBY_HOURS * INT64_C(3600000));
	else if (computer_is_due(t))
		set_clock(ctx, CLOCK_STOPPED, THINKING_MS);
	else if (!table_is_running(t) || t->options.timer == 0)
		set_clock(ctx, CLOCK_STOPPED, 0);
	else if (t->clock == CLOCK_STOPPED || ctx->restart_clock)
		set_clock(ctx, CLOCK_RUNNING,
		          t->options.timer * INT64_C(1000) - after_reminder_ms(t));
}

int seconds_left(const struct context *ctx)
{
	const struct table *t = ctx->table;

	if (t->clock != CLOCK_RUNNING && t->clock != CLOCK_REMINDED)
		return -1;
	int64_t left = store_deadline(ctx->env->store, t->id) - ctx->now;

	if (t->clock == CLOCK_RUNNING)
		left += after_reminder_ms(t);
	return MAX(left + 500, 0) / 1000;
}

static void remind(struct context *ctx, const char *key)
{
	const struct table *t = ctx->table;
	const struct narrator *n = &ctx->narrator;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (table_waits_for(t) & seat_bit(seat))
			say_line(n, ctx->public, key,
			         MENTION("player", t->roster.seats[seat].user, seat_name(n, seat)),
			         TEXT("time", duration_text(n, after_reminder_ms(t) / 1000)),
			         PHRASE("task", task_phrase(n, seat)));
	}
}

static void move_for(struct context *ctx, int seat)
{
	struct seat *absentee = &ctx->table->roster.seats[seat];
	struct move m;

	say_line(&ctx->narrator, ctx->public, "timer.ran_out", SEAT(ctx, "player", seat));
	if (++absentee->misses >= MISSES_ALLOWED) {
		announce(ctx, "timer.last_miss", NUMBER("count", MISSES_ALLOWED));
		vacate_seat(ctx, seat, AWAY);
	} else if (player_choose_idle(narrator_of(ctx, seat)->view, &m) && play(ctx, m)) {
		ctx->table->undoer = NO_SEAT;
	}
}

static void time_out(struct context *ctx)
{
	struct table *t = ctx->table;
	unsigned late = table_waits_for(t);

	/* When everyone has let a whole turn go by in silence, nobody is there to play for. */
	if (t->unanswered++ >= 2 * __builtin_popcount(roster_people(&t->roster))) {
		t->asleep = true;
		announce(ctx, "timer.asleep");
		return;
	}
	for (int seat = 0; seat < t->roster.count; seat++) {
		if (late & table_waits_for(t) & seat_bit(seat))
			move_for(ctx, seat);
	}
	ctx->ask_again = ctx->restart_clock = true;
	play_what_is_automatic(ctx);
}

void meet_deadline(struct context *ctx)
{
	struct table *t = ctx->table;

	if (t->phase == PHASE_LOBBY) {
		announce(ctx, "lobby.expired", NUMBER("hours", LOBBY_HOURS));
		close_lobby(ctx);
	} else if (t->phase != PHASE_PLAYING || t->clock == CLOCK_RUN_OUT) {
		set_clock(ctx, t->clock, 0);
	} else if (t->clock == CLOCK_RUNNING) {
		remind(ctx, "timer.reminder");
		set_clock(ctx, CLOCK_REMINDED, after_reminder_ms(t));
	} else if (t->clock == CLOCK_REMINDED && t->options.timeout == TIMEOUT_REMIND) {
		remind(ctx, "timer.overdue");
		set_clock(ctx, CLOCK_RUN_OUT, 0);
	} else if (t->clock == CLOCK_REMINDED) {
		time_out(ctx);
	}
}
