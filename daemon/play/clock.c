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

static void set_clock(struct sitting *s, enum clock_state state, int64_t in_ms)
{
	s->table->clock = state;
	store_set_deadline(s->venue->store, s->venue->platform, s->table->id,
	                   in_ms ? s->now + in_ms : 0);
}

void wind_clock(struct sitting *s)
{
	const struct table *t = s->table;

	if (!table_is_open(t))
		return;
	if (t->phase == PHASE_LOBBY)
		set_clock(s, CLOCK_STOPPED, LOBBY_HOURS * INT64_C(3600000));
	else if (computer_is_due(t))
		set_clock(s, CLOCK_STOPPED, THINKING_MS);
	else if (!table_is_lively(t) || t->options.timer == 0)
		set_clock(s, CLOCK_STOPPED, 0);
	else if (t->clock == CLOCK_STOPPED || s->restart_clock)
		set_clock(s, CLOCK_RUNNING,
		          t->options.timer * INT64_C(1000) - after_reminder_ms(t));
}

int seconds_left(const struct sitting *s)
{
	const struct table *t = s->table;

	if (t->clock != CLOCK_RUNNING && t->clock != CLOCK_REMINDED)
		return -1;
	int64_t left = store_deadline(s->venue->store, t->id) - s->now;

	if (t->clock == CLOCK_RUNNING)
		left += after_reminder_ms(t);
	return MAX(left + 500, 0) / 1000;
}

static void remind(struct sitting *s, const char *key)
{
	const struct table *t = s->table;
	const struct voice *v = &s->voice;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (table_waits_for(t) & seat_bit(seat))
			say_line(v, s->public, key,
			         MENTION("player", t->roster.seats[seat].user, seat_name(v, seat)),
			         TEXT("time", duration_text(v, after_reminder_ms(t) / 1000)),
			         PHRASE("task", task_phrase(v, seat)));
	}
}

static void move_for(struct sitting *s, int seat)
{
	struct seat *absentee = &s->table->roster.seats[seat];
	struct move m;

	say_line(&s->voice, s->public, "timer.ran_out", SEAT(s, "player", seat));
	if (++absentee->misses >= MISSES_ALLOWED) {
		announce(s, "timer.last_miss", NUMBER("count", MISSES_ALLOWED));
		vacate_seat(s, seat, AWAY);
	} else if (player_choose_idle(voice_of(s, seat)->view, &m) && play(s, m)) {
		s->table->undoer = NO_SEAT;
	}
}

static void time_out(struct sitting *s)
{
	struct table *t = s->table;
	unsigned late = table_waits_for(t);

	/* When everyone has let a whole turn go by in silence, nobody is there to play for. */
	if (t->unanswered++ >= 2 * __builtin_popcount(roster_people(&t->roster))) {
		t->asleep = true;
		announce(s, "timer.asleep");
		return;
	}
	for (int seat = 0; seat < t->roster.count; seat++) {
		if (late & table_waits_for(t) & seat_bit(seat))
			move_for(s, seat);
	}
	s->ask_again = s->restart_clock = true;
	play_what_is_automatic(s);
}

void meet_deadline(struct sitting *s)
{
	struct table *t = s->table;

	if (t->phase == PHASE_LOBBY) {
		announce(s, "lobby.expired", NUMBER("hours", LOBBY_HOURS));
		close_lobby(s);
	} else if (t->phase != PHASE_PLAYING || t->clock == CLOCK_RUN_OUT) {
		set_clock(s, t->clock, 0);
	} else if (t->clock == CLOCK_RUNNING) {
		remind(s, "timer.reminder");
		set_clock(s, CLOCK_REMINDED, after_reminder_ms(t));
	} else if (t->clock == CLOCK_REMINDED && t->options.timeout == TIMEOUT_REMIND) {
		remind(s, "timer.overdue");
		set_clock(s, CLOCK_RUN_OUT, 0);
	} else if (t->clock == CLOCK_REMINDED) {
		time_out(s);
	}
}
