/* The decisions within a battle. Targets and hits go by standing orders, which the odds assume. */
#include <math.h>

#include "engine/games/armed/battle.h"
#include "engine/games/armed/player/war.h"

/* What the best retreat leads to, or -INFINITY if there is none. */
static float best_retreat(struct war_map *t, struct move *out)
{
	int8_t unit = battle_of(t->game)->unit;
	struct unit_layout s = unit_layout_now(t);
	float most = -INFINITY;

	*out = move_of(&move_retreat, t->seat);
	for (hex_set exits = unit_retreats(t->game, t->seat, unit); exits;) {
		s.units[t->seat][unit].hex = take_hex(&exits);
		float worth = unit_layout_worth(t, &s);

		if (worth > most) {
			most = worth;
			out->hex = s.units[t->seat][unit].hex;
		}
	}
	return most;
}

static bool does_better_to_retreat(const struct war_map *t)
{
	const struct battle *b = battle_of(t->game);
	struct fight f = present_fight(t->game);
	struct unit_layout s = unit_layout_now(t);

	return t->war_skill->retreats &&
	       retreat_is_better(&f, unit_layout_trapped(t, &s, &f, b->hex), b->round,
	                         fight_slot(&f, b->seat, b->unit));
}

void choose_in_battle(struct war_map *t, struct advice *out)
{
	const struct duty *duty = game_duty(t->game, t->seat);

	if (duty == &duty_hits) {
		*out = (struct advice){ battle_ordered_move(t->game, t->seat), "spread_hits" };
		return;
	}
	bool must = duty == &duty_retreat;

	out->motive = must ? "fall_back" : "retreat";
	if ((must || does_better_to_retreat(t)) && best_retreat(t, &out->move) > -INFINITY)
		return;
	*out = (struct advice){ battle_ordered_move(t->game, t->seat), "fight_on" };
}
