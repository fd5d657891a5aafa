#include "daemon/table/tally.h"

#include "engine/rules/sea.h"

/* Of the 36 rolls, how many give `sum`. */
static int ways_to_roll(int sum)
{
	return sum >= 2 && sum <= 12 ? 6 - ABS(sum - 7) : 0;
}

/* Dice that a card let their player choose are no luck, so they pay just what is due. */
static void count_payout(const struct game *g, int sum, bool by_chance, struct card_flow flows[])
{
	for (corner_id corner = 0; corner < g->board.corner_count; corner++) {
		struct piece building = g->corners[corner];

		for (int i = 0; i < 3 && building.type != PIECE_NONE; i++) {
			hex_id hex = g->board.corners[corner].hexes[i];

			if (hex == NO_HEX || !terrain_produces(terrain_at(g, hex)))
				continue;
			int yield = g->rules->pieces[building.type]->yield;
			int number = g->board.hexes[hex].number, paid = number == sum ? yield : 0;

			flows[building.owner].paid += paid;
			flows[building.owner].due +=
				by_chance ? yield * ways_to_roll(number) : paid * DICE_OUTCOMES;
		}
	}
}

static void count_event(const struct event *e, bool in_payout, struct card_flow flows[])
{
	const struct facts *f = &e->facts;

	if (e->type == &event_produced)
		flows[f->seat].produced += cards_total(&f->get);
	else if (e->type == &event_gold_owed && in_payout)
		flows[f->seat].produced += f->count;
	else if (e->type == &event_blocked)
		flows[f->seat].blocked += cards_total(&f->get);
	else if (e->type == &event_gold_blocked)
		flows[f->seat].blocked += f->count;
	else if (e->type == &event_discarded)
		flows[f->seat].discarded += cards_total(&f->give);
	else if (e->type == &event_banked || e->type == &event_traded)
		flows[f->seat].traded += cards_total(&f->give);
	if (e->type == &event_traded)
		flows[f->other].traded += cards_total(&f->get);
}

/* Every game has its own ways to take cards. In all of them, hands change and the bank does not. */
static void count_thefts(const struct game *g, const int hands_before[], struct card_flow flows[])
{
	int changes[MAX_SEATS], from_bank = 0;

	for (int seat = 0; seat < g->player_count; seat++) {
		changes[seat] = game_hand_size(g, seat) - hands_before[seat];
		from_bank += changes[seat];
	}
	for (int seat = 0; seat < g->player_count && from_bank == 0; seat++) {
		flows[seat].stole += MAX(changes[seat], 0);
		flows[seat].robbed += MAX(-changes[seat], 0);
	}
}

bool tally_step(struct tally *tally, struct replay *r)
{
	struct card_flow *flows = tally->cards;
	const struct game *g = &r->game;
	int hands[MAX_SEATS] = { 0 };
	bool in_payout = false;

	for (int seat = 0; seat < g->player_count; seat++)
		hands[seat] = game_hand_size(g, seat);
	if (!replay_step(r))
		return false;
	for (const struct event *e = r->events.items; e < r->events.items + r->events.count; e++) {
		if (e->type == &event_rolled) {
			tally->rolls[e->facts.count]++;
			tally->dice_were_chosen = r->move.rule != &move_roll;
		}
		if (is_payout(g, e)) {
			in_payout = true;
			count_payout(g, e->facts.count, !tally->dice_were_chosen, flows);
		}
		count_event(e, in_payout, flows);
	}
	if (r->move.rule != &move_trade)
		count_thefts(g, hands, flows);
	return true;
}

int tally_rolls(const struct tally *tally)
{
	int count = 0;

	for (int sum = 2; sum <= 12; sum++)
		count += tally->rolls[sum];
	return count;
}

double rolls_expected(const struct tally *tally, int sum)
{
	return (double)tally_rolls(tally) * ways_to_roll(sum) / DICE_OUTCOMES;
}

int cards_expected(const struct card_flow *flow)
{
	return (flow->due + DICE_OUTCOMES / 2) / DICE_OUTCOMES;
}

int cards_of_luck(const struct card_flow *flow)
{
	return flow->paid - cards_expected(flow);
}
