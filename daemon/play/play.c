#include "daemon/play/play.h"

#include "daemon/narration/dead_end.h"
#include "daemon/narration/events.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/refusals.h"
#include "daemon/narration/sites.h"
#include "daemon/play/ending.h"
#include "daemon/table/computer.h"
#include "engine/record.h"
#include "storage/games.h"
#include "storage/platforms.h"

/* What was so before a move, to see what it changed. */
struct before {
	int half_points[MAX_SEATS];
	const struct duty *duties[MAX_SEATS];
	int draws, turn_number;
	bool at_dead_end;
};

static struct before look_before(const struct sitting *s)
{
	const struct game *known = &s->voice.view->known;
	struct before before = { .draws = s->table->dealer.draws,
		                 .turn_number = known->turn_number,
		                 .at_dead_end = is_at_dead_end(&s->voice) };

	for (int seat = 0; seat < known->player_count; seat++) {
		before.half_points[seat] = game_half_points(known, seat);
		before.duties[seat] = game_duty(known, seat);
	}
	return before;
}

static void tell_points(const struct voice *v, struct post *post, const struct before *before)
{
	const struct game *g = &v->view->known;

	if (before->turn_number == 0 || g->winner != NO_SEAT)
		return;
	for (int seat = 0; seat < g->player_count; seat++) {
		int half_points = game_half_points(g, seat);

		if (half_points == before->half_points[seat])
			continue;
		if (v->edition->tell_points)
			v->edition->tell_points(v, post, seat);
		else
			say(v, post, "points.now", PLAYER(v, "player", seat),
			    TEXT("points", points_text(v, half_points)));
	}
}

static void tell_witnesses(struct sitting *s, const struct event *e, struct post *told)
{
	if (s->table->options.hands == HANDS_OPEN) {
		tell_secret(voice_of(s, g_bit_nth_lsf(e->witnesses, -1)), told, e);
		return;
	}
	for (int seat = 0; seat < s->table->roster.count; seat++) {
		if (e->witnesses & roster_people(&s->table->roster) & seat_bit(seat))
			tell_secret(voice_of(s, seat), secret_letter(s, seat)->post, e);
	}
}

static void follow_event(struct sitting *s, const struct event *e, struct post *told)
{
	struct table *t = s->table;

	if (e->witnesses)
		tell_witnesses(s, e, told);
	if (event_changes_board(&s->voice, e)) {
		t->board_changed = true;
		mark_place(&t->recent, e->facts.corner, e->facts.edge, e->facts.hex);
	}
	if (e->type == &event_rolled) {
		s->hands_due |= seat_bit(e->facts.seat);
		s->rolled = true;
	}
}

static void record(struct sitting *s, const struct move *m, const struct post *told)
{
	g_autofree char *json = record_write_move(&s->table->game, m);

	store_add_record_line(s->venue->store, s->table->id, s->table->lines - 1, json,
	                      post_is_empty(told) ? NULL : post_text(&s->voice, told));
	s->venue->counters->moves++;
}

/* A roll has a line to itself, and so has each player's run of other moves. */
static void narrate(struct sitting *s, const struct move *m, const struct events *events,
                    const struct post *sequel)
{
	int speaker = m->rule == &move_roll ? NO_SEAT : m->seat;
	struct move_line *line = &s->last_line;

	if (speaker == NO_SEAT || speaker != line->seat || post_length(s->public) != line->end)
		post_break(s->public);
	tell_events(&s->voice, s->public, &line->deeds, events);
	say_post(s->public, sequel);
	line->seat = speaker;
	line->end = post_length(s->public);
}

/* One player's discard gives no more time to the others who still owe theirs. */
static bool asks_something_new(const struct game *g, const struct before *before, int mover)
{
	for (int seat = 0; seat < g->player_count; seat++) {
		const struct duty *duty = game_duty(g, seat);

		if (duty && (duty != before->duties[seat] || seat == mover))
			return true;
	}
	return false;
}

bool may_play(struct sitting *s, const struct move *m)
{
	struct verdict verdict = game_check(&s->table->game, m);

	if (verdict.why)
		tell_refusal(&s->voice, s->refusal, m, &verdict);
	return !verdict.why;
}

bool play(struct sitting *s, struct move m)
{
	struct table *t = s->table;
	struct before before = look_before(s);
	struct post *told = scratch_post(&s->voice), *sequel = scratch_post(&s->voice);
	struct events events;

	events.count = 0;
	struct verdict verdict = table_play(t, &m, &events);

	if (verdict.why) {
		tell_refusal(&s->voice, s->refusal, &m, &verdict);
		return false;
	}
	sitting_refresh(s);
	for (int i = 0; i < events.count; i++)
		follow_event(s, &events.items[i], sequel);
	tell_points(&s->voice, sequel, &before);

	/* The log has each move by itself, while in the channel it may share a sentence. */
	tell_events(&s->voice, told, &(struct deeds){ 0 }, &events);
	say_post(told, sequel);
	record(s, &m, told);
	if (!s->quiet && !post_is_empty(told))
		narrate(s, &m, &events, sequel);
	if (!before.at_dead_end && is_at_dead_end(&s->voice))
		tell_dead_end(&s->voice, s->public);
	s->restart_clock |= asks_something_new(&t->game, &before, m.seat);
	if (s->late && t->dealer.draws != before.draws)
		t->blind_before = s->now;
	if (t->game.winner != NO_SEAT)
		end_with_a_win(s);
	return true;
}

/* It stops for a player who could do anything else first, such as play a knight. */
static bool rolls_unasked(struct sitting *s, int seat)
{
	const struct table *t = s->table;

	if (game_duty(&t->game, seat) != &duty_roll ||
	    !store_autoroll(s->venue->store, s->venue->platform, t->roster.seats[seat].user))
		return false;
	struct moves *legal = moves_new(&s->voice);

	game_legal(&t->game, seat, legal);
	return legal->count == 1;
}

static bool computer_answers_at_once(struct sitting *s, int seat, struct move *out)
{
	const struct table *t = s->table;
	struct quick_chance whim = dealer_whim(&t->dealer, t->lines);
	struct advice advice;

	if (!prompt_for(&s->voice, seat)->at_once ||
	    !player_choose(voice_of(s, seat)->view, t->roster.seats[seat].level, &whim.chance,
	                   &advice))
		return false;
	*out = advice.move;
	return true;
}

static bool find_automatic(struct sitting *s, struct move *out)
{
	const struct table *t = s->table;
	const struct edition *edition = s->voice.edition;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (!(table_waits_for(t) & seat_bit(seat)))
			continue;
		if (!seat_is_person(&t->roster.seats[seat])) {
			if (computer_answers_at_once(s, seat, out))
				return true;
			continue;
		}
		*out = move_of(&move_roll, seat);
		if (rolls_unasked(s, seat))
			return true;
		if (edition->decide_for &&
		    edition->decide_for(voice_of(s, seat)->view, t->roster.seats[seat].habits, out))
			return true;
	}
	return false;
}

void play_what_is_automatic(struct sitting *s)
{
	struct move m;

	for (int made = 0; made < MAX_PLAN && s->table && table_is_lively(s->table); made++) {
		if (!find_automatic(s, &m) || !play(s, m))
			return;
		s->table->undoer = NO_SEAT; /* it would only be made again */
	}
}

bool advise(struct sitting *s, struct advice *out)
{
	struct quick_chance whim = dealer_whim(&s->table->dealer, s->table->lines);

	return player_choose(voice_of(s, s->seat)->view, LEVEL_HARD, &whim.chance, out);
}
