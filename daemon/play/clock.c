#include "daemon/play/clock.h"

#include "daemon/narration/prompts.h"
#include "daemon/play/absence.h"
#include "daemon/play/autopass.h"
#include "daemon/play/deadlines.h"
#include "daemon/play/ending.h"
#include "daemon/play/play.h"
#include "daemon/play/waiting.h"
#include "daemon/table/computer.h"

enum {
	LOBBY_HOURS = 24,
	MISSES_ALLOWED = 3,
	EXTRA_TIMERS = 2, /* the reserve of give_extra_time(), as a multiple of the timer */
	/* These two only revive a table whose work was lost to a restart or a failed commit. */
	THINKING_MS = 2000,
	HELD_MS = 5000,
	WAKING_MS = 2 * 60 * 60 * 1000,
};

static int64_t timer_ms(const struct table *t)
{
	return t->options.timer * INT64_C(1000);
}

/* The reminder comes when a third of the time is left. */
static int64_t after_reminder_ms(const struct table *t)
{
	return timer_ms(t) / 3;
}

static bool is_timed(const struct table *t)
{
	return table_is_running(t) && t->options.timer > 0 && !computer_is_due(t) && !t->hold.until;
}

static bool is_ticking(const struct table *t)
{
	return t->clock == CLOCK_RUNNING || t->clock == CLOCK_REMINDED;
}

static bool is_waited_for(const struct table *t, int seat)
{
	return table_waits_for(t) & seat_bit(seat);
}

/* As of when the clock was last started or stopped. Seats that are asked together share a clock. */
static int64_t used_ms(const struct table *t)
{
	int64_t used = t->move_undone ? t->used_before_move_ms : 0;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (is_waited_for(t, seat))
			used = MAX(used, t->roster.seats[seat].used_ms);
	}
	return MIN(used, timer_ms(t));
}

static int64_t allowed_ms(const struct table *t)
{
	return timer_ms(t) - used_ms(t);
}

/* Adds `ms`, which may be negative, to the time of those who are waited for. */
static void add_used_time(struct table *t, int64_t ms)
{
	for (int seat = 0; seat < t->roster.count; seat++) {
		struct seat *s = &t->roster.seats[seat];

		if (is_waited_for(t, seat))
			s->used_ms = MAX(s->used_ms + ms, 0);
	}
	if (t->move_undone)
		t->used_before_move_ms = MAX(t->used_before_move_ms + ms, 0);
}

/* What the stored deadline of a ticking clock leaves. */
static int64_t stored_time_left(const struct context *ctx)
{
	const struct table *t = ctx->table;

	return deadlines_of(ctx).clock - ctx->now +
	       (t->clock == CLOCK_RUNNING ? after_reminder_ms(t) : 0);
}

static int64_t time_left(const struct context *ctx)
{
	const struct table *t = ctx->table;
	int64_t left = is_ticking(t) ? stored_time_left(ctx) : allowed_ms(t);

	return t->clock == CLOCK_RUN_OUT ? 0 : CLAMP(left, 0, allowed_ms(t));
}

void stop_clock(struct context *ctx)
{
	struct table *t = ctx->table;

	if (t->clock != CLOCK_STOPPED)
		add_used_time(t, allowed_ms(t) - time_left(ctx));
	t->clock = CLOCK_STOPPED;
}

void reset_clock(struct context *ctx)
{
	struct table *t = ctx->table;

	for (int seat = 0; seat < t->roster.count; seat++) {
		t->roster.seats[seat].used_ms = 0;
		t->roster.seats[seat].prompted = false;
	}
	t->clock = CLOCK_STOPPED;
	t->used_before_move_ms = t->extra_time_ms = 0;
	ctx->clock_was_reset = true;
}

void clock_after_move(struct context *ctx, bool asks_something_new)
{
	struct table *t = ctx->table;
	int64_t used = t->undoer == NO_SEAT ? 0 : t->roster.seats[t->undoer].used_ms;

	if (asks_something_new)
		reset_clock(ctx);
	t->used_before_move_ms = used;
}

void give_extra_time(struct context *ctx)
{
	struct table *t = ctx->table;

	stop_clock(ctx);
	int64_t reserve = MAX(EXTRA_TIMERS * timer_ms(t) - t->extra_time_ms, 0);
	int64_t extra = MIN(used_ms(t), reserve);

	t->extra_time_ms += extra;
	add_used_time(t, -extra);
}

void leave_time_to_answer(struct context *ctx)
{
	struct table *t = ctx->table;

	add_used_time(t, -MAX(MIN(after_reminder_ms(t), WAKING_MS) - allowed_ms(t), 0));
}

void release_clock(struct context *ctx)
{
	struct table *t = ctx->table;

	if (t->clock != CLOCK_HELD)
		return;
	for (int seat = 0; seat < t->roster.count; seat++)
		t->roster.seats[seat].prompted |= is_waited_for(t, seat);
	t->clock = CLOCK_STOPPED;
}

static void set_clock(struct context *ctx, enum clock_state state, int64_t in_ms)
{
	ctx->table->clock = state;
	set_clock_deadline(ctx, ctx->now + in_ms);
}

static void clear_deadline(struct context *ctx, enum clock_state state)
{
	ctx->table->clock = state;
	set_clock_deadline(ctx, 0);
}

static bool awaits_prompt(const struct table *t)
{
	for (int seat = 0; seat < t->roster.count; seat++) {
		if (is_waited_for(t, seat) && !t->roster.seats[seat].prompted)
			return true;
	}
	return false;
}

static void start_clock(struct context *ctx)
{
	const struct table *t = ctx->table;
	int64_t left = allowed_ms(t);

	if (awaits_prompt(t))
		set_clock(ctx, CLOCK_HELD, HELD_MS);
	else if (left > after_reminder_ms(t))
		set_clock(ctx, CLOCK_RUNNING, left - after_reminder_ms(t));
	else if (left > 0 || t->options.timeout != TIMEOUT_REMIND)
		set_clock(ctx, CLOCK_REMINDED, left);
	else
		clear_deadline(ctx, CLOCK_RUN_OUT);
}

void update_clock(struct context *ctx)
{
	const struct table *t = ctx->table;

	if (!table_is_open(t))
		return;
	if (t->asleep)
		reset_clock(ctx);
	else if (!is_timed(t) || (is_ticking(t) && stored_time_left(ctx) > allowed_ms(t)))
		stop_clock(ctx);

	if (t->phase == PHASE_LOBBY && !t->in_tournament)
		set_clock(ctx, CLOCK_STOPPED, LOBBY_HOURS * INT64_C(3600000));
	else if (computer_is_due(t))
		set_clock(ctx, CLOCK_STOPPED, THINKING_MS);
	else if (t->hold.until)
		set_clock(ctx, CLOCK_STOPPED, t->hold.until - ctx->now);
	else if (t->phase == PHASE_LOBBY || !is_timed(t))
		clear_deadline(ctx, CLOCK_STOPPED);
	else if (t->clock == CLOCK_STOPPED)
		start_clock(ctx);
}

int seconds_left(const struct context *ctx)
{
	if (!is_timed(ctx->table) || ctx->table->clock == CLOCK_RUN_OUT)
		return -1;
	return (time_left(ctx) + 500) / 1000;
}

const char *with_countdown(const struct context *ctx, const char *key)
{
	return version_of(&ctx->narrator, key, ctx->env->ops->has_countdowns ? "countdown" : NULL);
}

static void remind(struct context *ctx, const char *key)
{
	const struct table *t = ctx->table;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (!is_waited_for(t, seat))
			continue;
		const struct narrator *n = narrator_to(ctx, seat);

		remind_in_private(ctx, seat);
		say_line(n, ctx->public, with_countdown(ctx, key),
		         MENTION("player", t->roster.seats[seat].user, seat_name(n, seat)),
		         TEXT("time", duration_text(n, after_reminder_ms(t) / 1000)),
		         PHRASE("when", countdown_phrase(n, ctx->now, after_reminder_ms(t) / 1000)),
		         PHRASE("task", task_phrase(n, seat)));
	}
}

static void move_for(struct context *ctx, int seat)
{
	struct seat *absentee = &ctx->table->roster.seats[seat];
	int last_seen = absentee->last_turn_line;
	struct move m;

	say_line(&ctx->narrator, ctx->public, "timer.ran_out", SEAT(ctx, "player", seat));
	absentee->misses += absentee->missed_turn != table_turn(ctx->table);
	absentee->missed_turn = table_turn(ctx->table);
	if (absentee->misses >= MISSES_ALLOWED) {
		announce(ctx, "timer.last_miss", NUMBER("count", MISSES_ALLOWED));
		vacate_seat(ctx, seat, AWAY);
	} else if (player_choose_idle(narrator_of(ctx, seat)->view, &m) && play(ctx, m)) {
		ctx->table->undoer = NO_SEAT;
		absentee->last_turn_line = last_seen; /* so that their log has what they missed */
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
	ctx->ask_again = true;
	reset_clock(ctx);
	play_what_is_automatic(ctx);
}

void meet_deadline(struct context *ctx)
{
	struct table *t = ctx->table;

	if (meet_autopass_deadline(ctx))
		return;
	if (t->phase == PHASE_LOBBY) {
		announce(ctx, "lobby.expired", NUMBER("hours", LOBBY_HOURS));
		close_lobby(ctx);
	} else if (t->hold.until) {
		end_hold(ctx);
		ctx->ask_again = true;
	} else if (is_ticking(t) && hold_for_time_off(ctx)) {
		return;
	} else if (t->phase != PHASE_PLAYING || t->clock == CLOCK_RUN_OUT) {
		clear_deadline(ctx, t->clock);
	} else if (t->clock == CLOCK_HELD) {
		set_clock(ctx, CLOCK_HELD, HELD_MS);
	} else if (t->clock == CLOCK_RUNNING) {
		remind(ctx, "timer.reminder");
		set_clock(ctx, CLOCK_REMINDED, after_reminder_ms(t));
	} else if (t->clock == CLOCK_REMINDED && t->options.timeout == TIMEOUT_REMIND) {
		remind(ctx, "timer.overdue");
		clear_deadline(ctx, CLOCK_RUN_OUT);
	} else if (t->clock == CLOCK_REMINDED) {
		time_out(ctx);
	}
}
