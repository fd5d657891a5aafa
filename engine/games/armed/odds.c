/* Works a battle out exactly, by carrying the chance of each set of strengths from slot to slot. */
#include <string.h>

#include "engine/games/armed/fight.h"

enum { BASE = MAX_STRENGTH + 1 };

_Static_assert(FIGHT_STATES == BASE * BASE * BASE * BASE, "a digit for each of four fighters");

int fight_state(const struct fight *f)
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

enum target fight_shot(const struct fight *f, struct fighter who, double chances[BASE])
{
	enum target target = orders_target(f, who.seat, who.unit);

	if (target == TARGETS)
		return target;
	double hit = hits_on(type_of(who.unit), f->at_sea, target) / 6.0;

	chances[0] = 1;
	for (int die = 1; die <= who.strength; die++) {
		chances[die] = 0;
		for (int hits = die; hits > 0; hits--)
			chances[hits] = chances[hits] * (1 - hit) + chances[hits - 1] * hit;
		chances[0] *= 1 - hit;
	}
	return target;
}

static void fire(struct fight f, int index, double chances[FIGHT_STATES])
{
	struct fighter who = f.fighters[index];
	double before = chances[fight_state(&f)], by_hits[BASE];
	enum target target = fight_shot(&f, who, by_hits);

	if (target == TARGETS)
		return;
	chances[fight_state(&f)] = 0;
	for (int hits = 0; hits <= who.strength; hits++) {
		chances[fight_state(&f)] += before * by_hits[hits];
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
	int start = fight_state(f);
	double chances[FIGHT_STATES];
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
