/* Works a battle out exactly, by carrying the chance of each set of strengths from slot to slot. */
#include <string.h>

#include "engine/armed/fight.h"

enum { BASE = MAX_STRENGTH + 1, MAX_STATES = BASE * BASE * BASE * BASE };

/* A state has a digit for each fighter's strength. Hits only ever make it smaller. */
static int state_of(const struct fight *f)
{
	int state = 0;

	for (int i = f->count - 1; i >= 0; i--)
		state = state * BASE + f->fighters[i].strength;
	return state;
}

static struct fight in_state(struct fight f, int state)
{
	for (int i = 0; i < f.count; i++, state /= BASE)
		f.fighters[i].strength = state % BASE;
	return f;
}

/* The chance of each number of hits. */
static void throw_dice(int dice, double hit, double chances[BASE])
{
	chances[0] = 1;
	for (int die = 1; die <= dice; die++) {
		chances[die] = 0;
		for (int hits = die; hits > 0; hits--)
			chances[hits] = chances[hits] * (1 - hit) + chances[hits - 1] * hit;
		chances[0] *= 1 - hit;
	}
}

static void fire(struct fight f, int index, double chances[MAX_STATES])
{
	struct fighter who = f.fighters[index];
	enum target target = orders_target(&f, who.seat, who.unit);
	double before = chances[state_of(&f)], by_hits[BASE];

	if (target == TARGETS)
		return;
	throw_dice(who.strength, hits_on(type_of(who.unit), f.at_sea, target) / 6.0, by_hits);
	chances[state_of(&f)] = 0;
	for (int hits = 0; hits <= who.strength; hits++) {
		chances[state_of(&f)] += before * by_hits[hits];
		orders_spread(&f, enemy_of(who.seat), target, 1, NULL);
	}
}

static void add_ending(const struct fight *start, const struct fight *end, double chance,
                       struct odds *odds)
{
	int defender = enemy_of(end->attacker);
	bool lost_one[SIDES] = { false };

	if (!fight_has_side(end, defender) || fight_loser(end) == defender)
		odds->takes += chance;
	for (int i = 0; i < end->count; i++) {
		struct fighter who = end->fighters[i];

		lost_one[who.seat] |= who.strength == 0;
		odds->units_lost[who.seat] += chance * (who.strength == 0);
		odds->strength_lost[who.seat] +=
			chance * (start->fighters[i].strength - who.strength);
	}
	for (int seat = 0; seat < SIDES; seat++)
		odds->any_lost[seat] += chance * lost_one[seat];
}

struct odds fight_odds(const struct fight *f, int round, int first)
{
	int start = state_of(f);
	double chances[MAX_STATES];
	struct odds odds = { 0 };

	memset(chances, 0, start * sizeof chances[0]);
	chances[start] = 1;
	for (int slot = (round - 1) * f->count + first; slot < ROUNDS * f->count; slot++) {
		/* Upwards, so that what a state passes on is not fired from again. */
		for (int state = 0; state <= start; state++) {
			if (chances[state] > 0)
				fire(in_state(*f, state), slot % f->count, chances);
		}
	}
	for (int state = 0; state <= start; state++) {
		if (chances[state] > 0) {
			struct fight end = in_state(*f, state);

			add_ending(f, &end, chances[state], &odds);
		}
	}
	return odds;
}
