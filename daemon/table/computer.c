#include "daemon/table/computer.h"

#include <glib.h>

#include "base/log.h"

static bool is_computer(const struct table *t, int seat)
{
	return !seat_is_person(&t->roster.seats[seat]);
}

bool computer_is_due(const struct table *t)
{
	return table_is_running(t) && (table_waits_for(t) & ~roster_people(&t->roster));
}

unsigned computer_seats(const struct table *t)
{
	unsigned seats = 0;

	for (int seat = 0; seat < t->roster.count; seat++)
		seats |= t->roster.seats[seat].user[0] ? 0 : seat_bit(seat);
	return seats;
}

bool computer_takes_offer(const struct table *t, int seat, const struct offer *offer)
{
	struct view view;

	game_view(&t->game, seat, &view);
	return player_would_trade(&view, t->roster.seats[seat].level, offer->from,
	                          offer->terms.get.choices, offer->terms.give.choices);
}

/* Tries each pair of choices. An open side has the one choice NULL, which leaves it to the player.
 */
static bool names_terms(const struct view *view, enum level level, const struct offer *offer,
                        const struct terms *own, struct bargain *out)
{
	int gives = MAX(own->give.count, 1), gets = MAX(own->get.count, 1);
	const struct trade_side *offered = &offer->terms.give;

	for (int i = 0; i < gives * gets; i++) {
		struct request_for_terms request = {
			.partner = offer->from,
			.give = own->give.count ? &own->give.choices[i / gets] : NULL,
			.get = own->get.count ? &own->get.choices[i % gets] : NULL,
			.shown = offered->choices[0],
		};

		if (player_name_terms(view, level, &request, out))
			return true;
	}
	return false;
}

bool computer_answers_offer(const struct table *t, int seat, const struct offer *offer,
                            struct offer *out)
{
	const struct trade_side *asked = &offer->terms.get, *offered = &offer->terms.give;
	/* The terms as they stand, then its own price, and then the same for fewer cards. */
	const struct terms tries[] = {
		{ *asked, *offered },
		{ *asked },
		{ single_cards(asked), *offered },
		{ single_cards(asked) },
	};
	struct bargain bargain;
	struct view view;

	game_view(&t->game, seat, &view);
	for (size_t i = 0; i < (side_kinds(asked) ? G_N_ELEMENTS(tries) : 1); i++) {
		if (!names_terms(&view, t->roster.seats[seat].level, offer, &tries[i], &bargain))
			continue;
		*out = (struct offer){ .from = seat, .to = offer->from, .answers = offer->number };
		out->terms = (struct terms){ side_of(bargain.give), side_of(bargain.get) };
		return true;
	}
	return false;
}

const char *computer_objection(const struct game *known, const struct offer *offer)
{
	const struct terms *t = &offer->terms;
	bool asks_more =
		terms_are_complete(t) && cards_total(t->get.choices) > cards_total(t->give.choices);

	return player_objection(known, offer->from, asks_more);
}

static bool proposes(const struct table *t, int seat, struct offer *out)
{
	struct view view;

	*out = (struct offer){ .from = seat, .to = NO_SEAT, .terms = { { 1 }, { 1 } } };
	game_view(&t->game, seat, &view);
	return player_propose(&view, t->roster.seats[seat].level, out->terms.give.choices,
	                      out->terms.get.choices);
}

bool computer_makes_offer(const struct table *t, struct offer *out)
{
	for (int after = 1; after < t->roster.count; after++) {
		int seat = (t->game.turn + after) % t->roster.count;

		if (computer_seats(t) & seat_bit(seat) && proposes(t, seat, out)) {
			out->to = t->game.turn;
			return true;
		}
	}
	return false;
}

bool computer_asks_special(const struct table *t, struct move *out)
{
	for (int seat = 0; seat < t->roster.count; seat++) {
		struct view view;

		*out = move_of(&move_special, seat);
		if (!is_computer(t, seat) || game_check(&t->game, out).why)
			continue;
		game_view(&t->game, seat, &view);
		if (player_wants_special(&view))
			return true;
	}
	return false;
}

/* What the computers keep in mind while they make one plan. */
struct planning {
	struct table *table;
	bool counts_cards;
	struct card_count counts[MAX_SEATS];
	int haggled_in; /* the last turn in which a computer has made all its offers */
	int deals; /* that have come of those offers so far */
};

static struct aids aids_of(const struct planning *p, int seat)
{
	return (struct aids){ .count = p->counts_cards ? &p->counts[seat] : NULL };
}

/* In its own turn a computer trades only with other computers, so no table waits on an offer. */
static bool find_trade(const struct planning *p, int seat, struct move *out)
{
	const struct table *t = p->table;
	struct aids aids = aids_of(p, seat);
	struct move deals[MAX_DEALS];
	struct view view;

	game_view(&t->game, seat, &view);
	int count = player_list_deals(&view, t->roster.seats[seat].level, &aids, p->deals, deals);

	for (int i = 0; i < count; i++) {
		*out = deals[i];
		game_view(&t->game, out->other, &view);
		if (is_computer(t, out->other) && !game_check(&t->game, out).why &&
		    player_would_trade(&view, t->roster.seats[out->other].level, seat, &out->get,
		                       &out->give))
			return true;
	}
	return false;
}

static bool choose(const struct planning *p, int seat, struct move *out)
{
	const struct table *t = p->table;
	struct aids aids = aids_of(p, seat);
	struct quick_chance ai_random = fair_chance_for_ai(&t->chance, t->lines);
	struct advice advice;
	struct view view;

	game_view(&t->game, seat, &view);
	if (player_choose_with(&view, t->roster.seats[seat].level, &aids, &ai_random.chance,
	                       &advice) &&
	    !game_check(&t->game, &advice.move).why) {
		if (advice.move.rule != &move_end || !computer_asks_special(t, out))
			*out = advice.move;
		return true;
	}
	log_warning("game %" G_GINT64_FORMAT ": a computer player found no move", t->id);
	return player_choose_idle(&view, out);
}

bool decided_for_person(const struct table *t, decide_fn *decide, struct move *out)
{
	unsigned people = table_waits_for(t) & roster_people(&t->roster);
	struct view view;

	if (!decide || !people || !table_is_running(t) || !is_computer(t, t->game.turn))
		return false;
	game_view(&t->game, g_bit_nth_lsf(people, -1), &view);
	return decide(&view, t->roster.seats[view.seat].orders, out);
}

static bool next_computer_move(struct planning *p, struct move *out)
{
	const struct table *t = p->table;
	int seat = g_bit_nth_lsf(table_waits_for(t) & ~roster_people(&t->roster), -1);

	if (game_duty(&t->game, seat) == &duty_act && p->haggled_in != t->game.turn_number) {
		if (find_trade(p, seat, out)) {
			p->deals++;
			return true;
		}
		p->haggled_in = t->game.turn_number;
		p->deals = 0;
	}
	return choose(p, seat, out);
}

bool computer_needs_record(const struct table *t)
{
	for (int seat = 0; seat < t->roster.count; seat++) {
		if (is_computer(t, seat) && t->roster.seats[seat].level == LEVEL_EXPERT)
			return true;
	}
	return false;
}

/* The count comes from the record each time, so no restart, undo or change of seats can spoil it.
 */
static void count_cards(struct planning *p, struct replay *record)
{
	for (struct game before = record->game; replay_step(record); before = record->game)
		card_counts_follow(p->counts, &before, &record->game, &record->events);
	p->counts_cards = !record->broken;
}

void computer_plan(struct table *copy, struct replay *record, decide_fn *decide, struct plan *out)
{
	struct planning p = { .table = copy, .haggled_in = -1 };

	if (record)
		count_cards(&p, record);
	for (out->count = 0; out->count < MAX_PLAN; out->count++) {
		struct move *m = &out->moves[out->count];
		struct game before = copy->game;
		struct events events;

		if (computer_is_due(copy) ? !next_computer_move(&p, m)
		                          : !decided_for_person(copy, decide, m))
			return;
		struct move played = *m;

		events.count = 0;
		if (table_play(copy, &played, &events).why)
			return;
		if (p.counts_cards)
			card_counts_follow(p.counts, &before, &copy->game, &events);
	}
}
