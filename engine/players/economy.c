#include "engine/players/economy.h"

struct economy economy_of_nothing(const struct ruleset *rules)
{
	struct economy economy = { 0 };

	for (int kind = 0; kind < rules->kind_count; kind++)
		economy.exchange[kind] = 1.0F / rules->bank_rates.of[kind];
	return economy;
}

static void add_harbor(struct economy *economy, const struct harbor *harbor)
{
	if (harbor->kind != NO_KIND) {
		economy->exchange[harbor->kind] = 1.0F / 2;
		return;
	}
	for (int kind = 0; kind < MAX_KINDS; kind++) {
		if (economy->exchange[kind] < 1.0F / 3)
			economy->exchange[kind] = 1.0F / 3;
	}
}

void economy_add(const struct mind *mind, struct economy *economy, corner_id corner, int cards)
{
	const struct game *g = &mind->view->known;

	for (int i = 0; i < 3; i++) {
		hex_id hex = g->board.corners[corner].hexes[i];

		if (hex == NO_HEX)
			continue;
		const struct terrain *terrain = &g->rules->terrains[g->board.hexes[hex].terrain];

		if (terrain->yields != NO_KIND)
			economy->income[terrain->yields] += cards * mind->odds[hex];
	}
	if (mind->harbors[corner])
		add_harbor(economy, mind->harbors[corner]);
}

float economy_worth(const struct mind *mind, const struct economy *economy)
{
	const struct weights *w = mind->weights;
	float worth = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		float income = economy->income[kind];
		float filled = income / (income + w->enough);

		worth += w->income * income;
		worth += mind->demand[kind] * (w->income_in_demand * income + w->variety * filled);
		/* The more of a kind there is, the greater the share that goes to the bank. */
		worth += w->income_to_trade * income * filled * economy->exchange[kind];
	}
	return worth;
}

void economy_delays(const struct mind *mind, const struct economy *economy, float out[MAX_KINDS])
{
	float traded = 0.01F; /* theft and luck bring a little even to those who produce nothing */

	for (int kind = 0; kind < MAX_KINDS; kind++)
		traded +=
			mind->weights->trade_flow * economy->income[kind] * economy->exchange[kind];
	for (int kind = 0; kind < MAX_KINDS; kind++)
		out[kind] = 1 / (economy->income[kind] + traded);
}
