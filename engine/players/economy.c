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

void economy_add(const struct planner *planner, struct economy *economy, corner_id corner,
                 int cards)
{
	struct economy grown = *economy; /* a copy, so that the compiler adds all kinds at once */

	for (int kind = 0; kind < MAX_KINDS; kind++)
		grown.income[kind] += cards * planner->harvests[corner][kind];
	if (planner->harbors[corner])
		add_harbor(&grown, planner->harbors[corner]);
	*economy = grown;
}

void economy_upgrade(const struct planner *planner, struct economy *economy, corner_id corner)
{
	for (int kind = 0; kind < MAX_KINDS; kind++)
		economy->income[planner->second_kinds[kind]] += planner->harvests[corner][kind];
}

float economy_worth(const struct planner *planner, const struct economy *economy)
{
	const struct weights *w = planner->weights;
	float worths[MAX_KINDS], total = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		float income = economy->income[kind];
		float filled = income / (income + w->enough);
		float used = planner->demand[kind] *
		             (w->income_in_demand * income + w->variety * filled);
		/* The more of a kind there is, the greater the share that goes to the bank. */
		float traded = w->income_to_trade * income * filled * economy->exchange[kind];

		worths[kind] = w->income * income + used + traded;
	}
	for (int kind = 0; kind < MAX_KINDS; kind++)
		total += worths[kind];
	return total;
}

void economy_delays(const struct planner *planner, const struct economy *economy,
                    float out[MAX_KINDS])
{
	float traded = 0.01F; /* theft and luck bring a little even to those who produce nothing */

	for (int kind = 0; kind < MAX_KINDS; kind++)
		traded += planner->weights->trade_flow * economy->income[kind] *
		          economy->exchange[kind];
	for (int kind = 0; kind < MAX_KINDS; kind++)
		out[kind] = 1 / (economy->income[kind] + traded);
}
