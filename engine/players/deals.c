/* engine/players/deals.c: the offers that a player makes in its own turn, and to whom. */
#include "engine/players/position.h"
#include "engine/players/search.h"

enum { EFFORT_FOR_A_DEAL = 20, MOST_DEALS_OF_AN_EXPERT = 3 };
/* In the logarithm of its odds. A smaller gain may be an error of the network. */
static const float LEAST_GAIN = 0.02F;

struct weighed_deal {
	struct move move;
	float gain;
};

/* An expert's search for its best offers. */
struct dealer {
	struct planner planner;
	struct position now;
	float best_worth; /* of the turn without a deal */
	int count;
	struct weighed_deal best[MAX_DEALS + 1]; /* sorted */
};

static void keep_if_good(struct dealer *d, struct weighed_deal deal)
{
	int place = d->count;

	if (deal.gain < LEAST_GAIN)
		return;
	for (; place > 0 && d->best[place - 1].gain < deal.gain; place--)
		d->best[place] = d->best[place - 1];
	d->best[place] = deal;
	d->count += d->count < MAX_DEALS;
}

/* The turn is searched once, and each further partner adds only what it gains itself. */
static void weigh_terms(struct dealer *d, struct cards give, struct cards get)
{
	const struct game *g = &d->now.game;
	struct move trade = move_of(&move_trade, g->turn);
	bool searched = false;
	struct position after;
	float from_turn = 0;

	trade.give = give;
	trade.get = get;
	for (trade.other = 0; trade.other < g->player_count; trade.other++) {
		if (game_check(g, &trade).why)
			continue;
		position_after(&d->planner, &d->now, trade, 0, &after);
		float worth = position_worth(&d->planner, &after);

		if (!searched)
			from_turn = search_worth(&d->planner, &after, EFFORT_FOR_A_DEAL) - worth;
		searched = true;
		keep_if_good(d, (struct weighed_deal){ trade, worth + from_turn - d->best_worth });
	}
}

/* It offers one or two cards for one. */
static void weigh_all_terms(struct dealer *d)
{
	int kinds = d->now.game.rules->kind_count;

	for (int wanted = 0; wanted < kinds; wanted++) {
		for (int first = 0; first < kinds; first++) {
			struct cards one = cards_of(first, 1);

			weigh_terms(d, one, cards_of(wanted, 1));
			for (int second = first; second < kinds; second++) {
				struct cards other = cards_of(second, 1);

				weigh_terms(d, cards_sum(&one, &other), cards_of(wanted, 1));
			}
		}
	}
}

static int list_experts_deals(const struct view *view, const struct aids *aids,
                              struct move out[MAX_DEALS])
{
	struct quick_chance chance = quick_chance(view->known.turn_number);
	struct dealer d = { .count = 0 };

	planner_init(&d.planner, view, LEVEL_EXPERT, &chance.chance);
	planner_take_aids(&d.planner, aids);
	position_imagine(&d.planner, &d.now);
	d.best_worth = search_worth(&d.planner, &d.now, EFFORT_FOR_A_DEAL);
	weigh_all_terms(&d);
	for (int i = 0; i < d.count; i++)
		out[i] = d.best[i].move;
	return d.count;
}

int player_list_deals(const struct view *view, enum level level, const struct aids *aids, int made,
                      struct move out[MAX_DEALS])
{
	struct move trade = move_of(&move_trade, view->seat);
	int others = view->known.player_count - 1;

	if (!game_allows_deals(&view->known))
		return 0;
	if (level == LEVEL_EXPERT)
		return made < MOST_DEALS_OF_AN_EXPERT ? list_experts_deals(view, aids, out) : 0;
	if (made > 0 || !player_propose(view, level, &trade.give, &trade.get))
		return 0;
	for (int i = 0; i < others; i++) {
		out[i] = trade;
		out[i].other = (view->seat + 1 + i) % view->known.player_count;
	}
	return others;
}
