#include "engine/players/hand.h"

#include <math.h>

/* 1 for a hand that covers `price`, falling towards 0 as the wait for the rest grows. */
static float closeness(const struct planner *planner, const struct seat_value *seat_value,
                       const struct cards *hand, const struct cards *price)
{
	const struct weights *w = planner->weights;
	float lacking = 0, rolls = 0, spare = 0;

	for (int kind = 0; kind < planner->view->known.rules->kind_count; kind++) {
		int over = hand->of[kind] - price->of[kind];

		if (over < 0) {
			lacking -= over;
			rolls -= over * seat_value->delays[kind];
		} else {
			float fetched = over * seat_value->economy.exchange[kind];
			int lots = (int)fetched;

			spare += w->spare_lot * lots + w->spare_card * (fetched - lots);
		}
	}
	if (spare >= lacking)
		return 1;
	return w->patience / (w->patience + rolls * (1 - spare / lacking));
}

/* The best of the sites in reach, each priced with the roads that lead to it. */
static float saved_for_settlement(const struct planner *planner,
                                  const struct seat_value *seat_value, const struct cards *hand)
{
	struct cards by_road = planner->prices[GOAL_SETTLEMENT], by_ship = by_road;
	float best = 0;

	for (int roads = 0; roads <= MAX_REACH; roads++) {
		if (seat_value->settlement_gain[roads] > best) {
			float saved = seat_value->settlement_gain[roads] *
			              closeness(planner, seat_value, hand,
			                        seat_value->by_ship[roads] ? &by_ship : &by_road);

			best = saved > best ? saved : best;
		}
		by_road = cards_sum(&by_road, &planner->prices[GOAL_ROAD]);
		by_ship = cards_sum(&by_ship, &planner->ship_price);
	}
	return best;
}

static float saved_for(const struct planner *planner, const struct seat_value *seat_value,
                       const struct cards *hand, enum goal goal)
{
	return planner->weights->saving[goal] *
	       closeness(planner, seat_value, hand, &planner->prices[goal]);
}

/* What the cards are worth one by one, whatever they add up to. */
static float loose_worth(const struct planner *planner, const struct economy *economy,
                         const struct cards *hand)
{
	const struct weights *w = planner->weights;
	float worth = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		int count = hand->of[kind];

		if (count == 0)
			continue;
		float scarcity = w->enough / (w->enough + economy->income[kind]);
		float use = planner->demand[kind] * (w->card_in_demand + w->card_scarce * scarcity);

		worth += count * (w->card + w->card_to_trade * economy->exchange[kind]);
		worth += count * use / (1 + w->glut * (count - 1));
	}
	return worth;
}

float hand_worth(const struct planner *planner, const struct game *g, int seat,
                 const struct seat_value *seat_value, const struct cards *hand)
{
	const struct weights *w = planner->weights;
	float worth = loose_worth(planner, &seat_value->economy, hand);

	worth += w->saving[GOAL_SETTLEMENT] * saved_for_settlement(planner, seat_value, hand);
	worth += seat_value->city_gain * saved_for(planner, seat_value, hand, GOAL_CITY);
	if (game_deck_size(g) > 0)
		worth += saved_for(planner, seat_value, hand, GOAL_CARD);
	if (g->players[seat].stock[PIECE_ROAD] > 0)
		worth += saved_for(planner, seat_value, hand, GOAL_ROAD);
	return worth;
}

float hand_risk(const struct planner *planner, const struct game *g, int seat, int size)
{
	int discard = size / 2;
	float no_seven = 1;

	if (size <= game_hand_limit(g, seat) || game_is_sheltered(g, seat))
		return 0;
	for (int roll = 0; roll < g->player_count; roll++)
		no_seven *= 5.0F / 6;
	return planner->weights->over_limit * discard * (1 - no_seven);
}

/* Moves `count` cards one by one, each time the kind that leaves the best `hand`. */
static struct cards best_transfer(const struct planner *planner, struct cards *from,
                                  struct cards *to, const struct cards *hand, int count)
{
	const struct view *view = planner->view;
	struct board_value board_value;
	struct cards moved = { 0 };

	value_board(planner, &view->known, &board_value);
	for (; count > 0; count--) {
		float best = -INFINITY;
		int choice = 0;

		for (int kind = 0; kind < MAX_KINDS; kind++) {
			if (from->of[kind] == 0)
				continue;
			cards_move(from, to, cards_of(kind, 1));
			float worth = hand_worth(planner, &view->known, view->seat,
			                         &board_value.of[view->seat], hand);

			cards_move(to, from, cards_of(kind, 1));
			if (worth > best) {
				best = worth;
				choice = kind;
			}
		}
		cards_move(from, to, cards_of(choice, 1));
		moved.of[choice]++;
	}
	return moved;
}

struct move hand_discard(const struct planner *planner)
{
	const struct game *g = &planner->view->known;
	struct move discard = move_of(&move_discard, planner->view->seat);
	struct cards hand = g->players[discard.seat].hand, bank = g->bank;

	discard.give =
		best_transfer(planner, &hand, &bank, &hand, game_discard_owed(g, discard.seat));
	return discard;
}

struct cards hand_wishes(const struct planner *planner, int count)
{
	const struct game *g = &planner->view->known;
	struct cards hand = g->players[planner->view->seat].hand, bank = bank_resources(g);

	return best_transfer(planner, &bank, &hand, &hand, count);
}
