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

/* In its own turn a computer trades only with other computers, so no table waits on an offer. */
static bool find_trade(const struct table *t, int seat, struct move *out)
{
	struct offer offer;

	if (!proposes(t, seat, &offer))
		return false;
	for (int after = 1; after < t->roster.count; after++) {
		int taker = (seat + after) % t->roster.count;

		*out = offer_as_move(&offer, taker, seat);
		if (is_computer(t, taker) && computer_takes_offer(t, taker, &offer) &&
		    !game_check(&t->game, out).why)
			return true;
	}
	return false;
}

static bool choose(const struct table *t, int seat, struct move *out)
{
	struct quick_chance ai_random = fair_chance_for_ai(&t->chance, t->lines);
	struct advice advice;
	struct view view;

	game_view(&t->game, seat, &view);
	if (player_choose(&view, t->roster.seats[seat].level, &ai_random.chance, &advice) &&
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

/* `haggled_in` is the last turn in which a computer made its offer. */
static bool next_computer_move(const struct table *t, int *haggled_in, struct move *out)
{
	int seat = g_bit_nth_lsf(table_waits_for(t) & ~roster_people(&t->roster), -1);

	if (game_duty(&t->game, seat) == &duty_act && *haggled_in != t->game.turn_number) {
		*haggled_in = t->game.turn_number;
		if (find_trade(t, seat, out))
			return true;
	}
	return choose(t, seat, out);
}

void computer_plan(struct table *copy, decide_fn *decide, struct plan *out)
{
	int haggled_in = -1;

	for (out->count = 0; out->count < MAX_PLAN; out->count++) {
		struct move *m = &out->moves[out->count];
		struct events events;

		if (computer_is_due(copy) ? !next_computer_move(copy, &haggled_in, m)
		                          : !decided_for_person(copy, decide, m))
			return;
		struct move played = *m;

		events.count = 0;
		if (table_play(copy, &played, &events).why)
			return;
	}
}
