/* The decisions within a battle. Targets and hits go by standing orders, which the odds assume. */
#include <math.h>

#include "engine/games/armed/battle.h"
#include "engine/games/armed/player/army_choices.h"

/* What the best retreat leads to, or -INFINITY if there is none. */
static float best_retreat(struct war_map *map, struct move *out)
{
	int8_t unit = battle_of(map->game)->unit;
	struct unit_layout s = unit_layout_now(map);
	float most = -INFINITY;

	*out = move_of(&move_retreat, map->seat);
	for (hex_set exits = unit_retreats(map->game, map->seat, unit); exits;) {
		s.units[map->seat][unit].hex = take_hex(&exits);
		float worth = unit_layout_worth(map, &s);

		if (worth > most) {
			most = worth;
			out->hex = s.units[map->seat][unit].hex;
		}
	}
	return most;
}

static bool does_better_to_retreat(const struct war_map *map)
{
	const struct battle *b = battle_of(map->game);
	struct fight f = present_fight(map->game);
	struct unit_layout s = unit_layout_now(map);

	return map->war_skill->retreats &&
	       retreat_is_better(&f, unit_layout_trapped(map, &s, &f, b->hex), b->round,
	                         fight_slot(&f, b->seat, b->unit));
}

void choose_in_battle(struct war_map *map, struct advice *out)
{
	const struct duty *duty = game_duty(map->game, map->seat);

	if (duty == &duty_hits) {
		*out = (struct advice){ battle_ordered_move(map->game, map->seat), "spread_hits" };
		return;
	}
	bool must = duty == &duty_retreat;

	out->motive = must ? "fall_back" : "retreat";
	if ((must || does_better_to_retreat(map)) && best_retreat(map, &out->move) > -INFINITY)
		return;
	*out = (struct advice){ battle_ordered_move(map->game, map->seat), "fight_on" };
}
