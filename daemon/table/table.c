#include "daemon/table/table.h"

#include "daemon/table/point_cards.h"

bool table_is_running(const struct table *t)
{
	return t->phase == PHASE_PLAYING && !t->paused && !t->asleep && roster_people(&t->roster);
}

int64_t table_idle_since(const struct table *t)
{
	return MAX(t->moved_at, MAX(t->hold.until, t->held_until));
}

int64_t table_patience_ms(const struct table *t)
{
	enum { DAY = 24 * 60 * 60 };

	return MAX(DAY, t->phase == PHASE_LOBBY ? 0 : 2 * t->options.timer) * INT64_C(1000);
}

int table_turn(const struct table *t)
{
	return t->phase == PHASE_LOBBY ? 0 : 1 + t->game.turn_number;
}

unsigned table_waits_for(const struct table *t)
{
	unsigned seats = 0;

	for (int seat = 0; t->phase == PHASE_PLAYING && seat < t->roster.count; seat++) {
		if (game_duty(&t->game, seat))
			seats |= seat_bit(seat);
	}
	return seats;
}

static void follow(struct table *t, const struct event *event)
{
	if (event->type == &event_rolled)
		t->rolls[event->facts.count]++;
	if ((event->type == &event_built || event->type == &event_bought) && t->game.rolled)
		t->roster.seats[event->facts.seat].yet_to_build = false;
	if (event->type == &event_turn_ended) {
		offers_end_turn(&t->offers);
		if (seat_is_person(&t->roster.seats[event->facts.seat]))
			t->roster.seats[event->facts.seat].last_turn_line = t->lines;
	}
}

struct verdict table_play(struct table *t, struct move *m, struct events *out)
{
	struct verdict verdict = game_check(&t->game, m);

	if (verdict.why)
		return verdict;
	struct game before = t->game;
	bool met_chance = game_draw(&t->game, m, &t->chance.base);

	verdict = game_play(&t->game, m, out);
	if (verdict.why)
		return verdict;
	t->lines++;
	t->stamp++;
	for (int i = 0; i < out->count; i++)
		follow(t, &out->items[i]);
	name_point_cards(t);
	votes_lapse(&t->votes, t->game.turn_number - game_turns_in_a_round(&t->game));

	t->undoer = NO_SEAT;
	if (t->options.undo && !met_chance && m->rule != &move_trade &&
	    seat_is_person(&t->roster.seats[m->seat]) && game_move_is_revocable(m, out)) {
		t->undoer = m->seat;
		t->before_last = before;
	}
	return verdict;
}
