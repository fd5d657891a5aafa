/* Spending gold and soldier cards. */
#include <math.h>

#include "engine/games/armed/player/war.h"

/* More than a step is worth, so that gold is saved for new units as long as there are any. */
static const float GOLD_WORTH = 0.35F, SPARE_GOLD_WORTH = 0.05F;
/* Air goes everywhere; land units wait for ships. */
static const float type_worths[UNIT_TYPES] = {
	[AIR] = 1.2F,
	[BATTLESHIP] = 1.1F,
	[ARMOR] = 1,
	[INFANTRY] = 1,
};

static float gold_worth(const struct war_map *map)
{
	if (game_duty(map->game, map->seat) == &duty_soldier)
		return 0;
	for (int type = 0; type < UNIT_TYPES; type++) {
		if (unit_in_reserve(map->game, map->seat, type) != NO_UNIT)
			return GOLD_WORTH;
	}
	return SPARE_GOLD_WORTH;
}

static bool one_more_takes_award(const struct war_map *map)
{
	return map->game->awards[AWARD_ARMY] != map->seat &&
	       army_size(map->game, map->seat) == army_size(map->game, map->enemy);
}

static float recruit_worth(struct war_map *map, const struct move *m, struct unit_layout s)
{
	int unit = unit_in_reserve(map->game, map->seat, armed_move(m)->type);

	s.units[map->seat][unit] = (struct unit){ m->hex, .strength = 1 };
	s.won += (UNIT_WORTH + STEP_WORTH) * type_worths[type_of(unit)] -
	         UNIT_PRICE * gold_worth(map);
	if (one_more_takes_award(map))
		s.won += map->game->rules->awards[AWARD_ARMY].half_points / 2.0F;
	unit_layout_capture(map, &s);
	return unit_layout_worth(map, &s);
}

static float step_worth(struct war_map *map, const struct move *m, struct unit_layout s)
{
	int8_t unit = armed_move(m)->unit;

	s.units[map->seat][unit].strength++;
	s.won += STEP_WORTH * type_worths[type_of(unit)] - STEP_PRICE * gold_worth(map);
	return unit_layout_worth(map, &s);
}

bool choose_troops(struct war_map *map, struct advice *out)
{
	const struct move_rule *const rules[] = { &move_recruit, &move_reinforce };
	struct unit_layout now = unit_layout_now(map);
	float most = game_duty(map->game, map->seat) == &duty_soldier
	                     ? -INFINITY
	                     : unit_layout_worth(map, &now);
	const char *recruit_motive = one_more_takes_award(map) ? "biggest_army" : "recruit";
	bool found = false;
	struct moves moves;

	for (int i = 0; i < 2; i++) {
		game_legal_of(map->game, map->seat, rules[i], &moves);
		for (const struct move *m = moves.items; m < moves.items + moves.count; m++) {
			bool recruits = m->rule == &move_recruit;
			float worth =
				recruits ? recruit_worth(map, m, now) : step_worth(map, m, now);

			if (worth <= most)
				continue;
			most = worth;
			found = true;
			*out = (struct advice){ *m, recruits ? recruit_motive : "reinforce" };
		}
	}
	return found;
}
