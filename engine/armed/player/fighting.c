/* The decisions within a battle. Targets and hits go by standing orders, which the odds assume. */
#include <math.h>

#include "engine/armed/battle.h"
#include "engine/armed/player/war.h"

/* What the best retreat leads to, or -INFINITY if there is none. */
static float best_retreat(struct theatre *t, struct move *out)
{
	int8_t unit = battle_of(t->game)->unit;
	struct stance s = stance_now(t);
	float most = -INFINITY;

	*out = move_of(&move_retreat, t->seat);
	for (hex_set exits = unit_retreats(t->game, t->seat, unit); exits;) {
		s.units[t->seat][unit].hex = take_hex(&exits);
		float worth = stance_worth(t, &s);

		if (worth > most) {
			most = worth;
			out->hex = s.units[t->seat][unit].hex;
		}
	}
	return most;
}

/* What the rest of the battle brings with the unit whose slot it is, over what it does without. */
static float worth_of_staying(const struct theatre *t)
{
	static const float HEX_WORTH = 0.5F;
	const struct battle *b = battle_of(t->game);
	struct fight f = present_fight(t->game);
	int slot = fight_slot(&f, b->seat, b->unit);
	struct odds with = fight_odds(&f, b->round, slot);

	f.fighters[slot].strength = 0;
	struct odds without = fight_odds(&f, b->round, slot);
	float hex = (with.takes - without.takes) * (t->seat == f.attacker ? 1 : -1);

	without.units_lost[t->seat]--; /* it was counted among the dead */
	return odds_worth(&with, t->seat) - odds_worth(&without, t->seat) + HEX_WORTH * hex +
	       t->boldness;
}

void choose_in_battle(struct theatre *t, struct advice *out)
{
	const struct duty *duty = game_duty(t->game, t->seat);

	if (duty == &duty_hits) {
		*out = (struct advice){ battle_ordered_move(t->game, t->seat), "spread_hits" };
		return;
	}
	bool must = duty == &duty_retreat;

	out->motive = must ? "fall_back" : "retreat";
	if ((must || (t->temper->retreats && worth_of_staying(t) < 0)) &&
	    best_retreat(t, &out->move) > -INFINITY)
		return;
	*out = (struct advice){ battle_ordered_move(t->game, t->seat), "fight_on" };
}
