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
	struct cards price = planner->prices[GOAL_SETTLEMENT];
	float best = 0;

	for (int roads = 0; roads <= MAX_REACH; roads++) {
		if (seat_value->settlement_gain[roads] > best) {
			float saved = seat_value->settlement_gain[roads] *
			              closeness(planner, seat_value, hand, &price);

			best = saved > best ? saved : best;
		}
		price = cards_sum(&price, &planner->prices[GOAL_ROAD]);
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

static int least_missed(const struct planner *planner, const struct seat_value *seat_value,
                        struct cards hand)
{
	const struct view *view = planner->view;
	float best = -INFINITY;
	int choice = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		if (hand.of[kind] == 0)
			continue;
		hand.of[kind]--;
		float worth = hand_worth(planner, &view->known, view->seat, seat_value, &hand);

		hand.of[kind]++;
		if (worth > best) {
			best = worth;
			choice = kind;
		}
	}
	return choice;
}

struct move hand_discard(const struct planner *planner)
{
	const struct game *g = &planner->view->known;
	int seat = planner->view->seat;
	struct move discard = move_of(&move_discard, seat);
	struct cards hand = g->players[seat].hand;
	struct board_value board_value;

	value_board(planner, g, &board_value);
	for (int owed = game_discard_owed(g, seat); owed > 0; owed--) {
		int kind = least_missed(planner, &board_value.of[seat], hand);

		hand.of[kind]--;
		discard.give.of[kind]++;
	}
	return discard;
}
