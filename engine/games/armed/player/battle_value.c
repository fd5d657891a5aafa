#include "engine/games/armed/player/battle_value.h"

#include <string.h>

const float UNIT_WORTH = 0.7F, STEP_WORTH = 0.3F;
static const float HEX_WORTH = 0.4F;

enum { MAX_SLOTS = ROUNDS * MAX_FIGHTERS };

/* A fighter that has retreated has no strength, as one that is lost, but cost nothing. */
struct solver {
	unsigned trapped;
	bool solved[FIGHT_STATES][MAX_SLOTS];
	struct battle_value values[FIGHT_STATES][MAX_SLOTS];
};

static struct battle_value solve(struct solver *s, const struct fight *f, int slot);

/* What the attacker gains when `who` is left with `strength`. */
static float damage(const struct fight *f, struct fighter who, int strength)
{
	float loss = STEP_WORTH * (who.strength - strength);

	if (strength == 0 && who.strength > 0)
		loss += 1 + UNIT_WORTH;
	return who.seat == f->attacker ? -loss : loss;
}

static struct battle_value after_rounds(const struct solver *s, const struct fight *f)
{
	int loser = fight_loser(f);
	struct battle_value end = { .takes = loser != f->attacker };

	for (int i = 0; i < f->count; i++) {
		if (f->fighters[i].seat == loser && s->trapped & 1U << i)
			end.gain += damage(f, f->fighters[i], 0);
	}
	return end;
}

static struct battle_value if_it_stays(struct solver *s, const struct fight *f, int slot)
{
	struct fighter who = f->fighters[slot % f->count];
	double chances[MAX_STRENGTH + 1];
	enum target target = fight_shot(f, who, chances);
	struct battle_value average = { 0 };
	struct fight hit = *f;

	if (target == TARGETS)
		return solve(s, f, slot + 1);
	for (int hits = 0; hits <= who.strength; hits++) {
		struct battle_value next = solve(s, &hit, slot + 1);

		for (int i = 0; i < f->count; i++)
			next.gain += damage(f, f->fighters[i], hit.fighters[i].strength);
		average.gain += (float)chances[hits] * next.gain;
		average.takes += (float)chances[hits] * next.takes;
		orders_spread(&hit, enemy_of(who.seat), target, 1, NULL);
	}
	return average;
}

static struct battle_value if_it_leaves(struct solver *s, struct fight f, int slot)
{
	f.fighters[slot % f.count].strength = 0;
	return solve(s, &f, slot + 1);
}

static bool is_better(const struct fight *f, int slot, struct battle_value one,
                      struct battle_value other)
{
	float lead = one.gain - other.gain + HEX_WORTH * (one.takes - other.takes);

	return f->fighters[slot % f->count].seat == f->attacker ? lead > 0 : lead < 0;
}

static struct battle_value solve(struct solver *s, const struct fight *f, int slot)
{
	if (!fight_has_side(f, NORTH) || !fight_has_side(f, SOUTH))
		return (struct battle_value){ .takes = fight_has_side(f, f->attacker) };
	if (slot == ROUNDS * f->count)
		return after_rounds(s, f);
	if (f->fighters[slot % f->count].strength == 0)
		return solve(s, f, slot + 1);

	int state = fight_state(f);
	struct battle_value *best = &s->values[state][slot];

	if (s->solved[state][slot])
		return *best;
	s->solved[state][slot] = true;
	*best = if_it_stays(s, f, slot);
	if (!(s->trapped & 1U << slot % f->count)) {
		struct battle_value leaving = if_it_leaves(s, *f, slot);

		if (is_better(f, slot, leaving, *best))
			*best = leaving;
	}
	return *best;
}

static void solver_init(struct solver *s, const struct fight *f, unsigned trapped)
{
	s->trapped = trapped;
	memset(s->solved, 0, (fight_state(f) + 1) * sizeof s->solved[0]);
}

struct battle_value battle_value_with_retreats(const struct fight *f, unsigned trapped)
{
	struct solver s;

	solver_init(&s, f, trapped);
	return solve(&s, f, 0);
}

struct battle_value battle_value_without_retreats(const struct fight *f)
{
	struct odds odds = fight_odds(f, 1, 0);
	int defender = enemy_of(f->attacker);
	double units = odds.units_lost[defender] - odds.units_lost[f->attacker];
	double steps = odds.strength_lost[defender] - odds.strength_lost[f->attacker];

	return (struct battle_value){ (float)((1 + UNIT_WORTH) * units + STEP_WORTH * steps),
		                      (float)odds.takes };
}

bool retreat_is_better(const struct fight *f, unsigned trapped, int round, int index)
{
	int slot = (round - 1) * f->count + index;
	struct solver s;

	solver_init(&s, f, trapped);
	return !(trapped & 1U << index) &&
	       is_better(f, slot, if_it_leaves(&s, *f, slot), if_it_stays(&s, f, slot));
}
