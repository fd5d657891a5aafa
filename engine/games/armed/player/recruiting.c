/* Spending gold and soldier cards. */
#include <math.h>

#include "engine/games/armed/player/army_choices.h"

/* More than a step is worth, so that gold is saved for new units as long as there are any. */
static const float GOLD_WORTH = 0.35F, SPARE_GOLD_WORTH = 0.05F;
/* Air goes everywhere; land units need ships to get far. */
static const float type_worths[UNIT_TYPES] = {
	[AIR] = 1.2F,
	[BATTLESHIP] = 1.1F,
	[ARMOR] = 1,
	[INFANTRY] = 1,
};

static float gold_worth(const struct war_map *map)
{
	struct moves recruits;

	if (game_duty(map->game, map->seat) == &duty_soldier)
		return 0;
	game_sites(map->game, map->seat, &move_recruit, &recruits);
	return recruits.count > 0 ? GOLD_WORTH : SPARE_GOLD_WORTH;
}

static bool one_more_takes_award(const struct war_map *map)
{
	int size = army_size(map->game, map->seat) + 1;

	return map->game->awards[AWARD_ARMY] != map->seat &&
	       size > army_size(map->game, map->enemy) &&
	       size >= revision_of(map->game)->army_award_minimum;
}

static float recruit_worth(struct war_map *map, const struct move *m, struct unit_layout s)
{
	int unit = unit_in_reserve(map->game, map->seat, armed_move(m)->type);
	uint8_t strength = revision_of(map->game)->recruit_strength;

	s.units[map->seat][unit] = (struct unit){ m->hex, strength };
	s.won += (UNIT_WORTH + STEP_WORTH * strength) * type_worths[type_of(unit)];
	if (one_more_takes_award(map))
		s.won += map->game->rules->awards[AWARD_ARMY].half_points / 2.0F;
	unit_layout_capture(map, &s);
	return unit_layout_worth(map, &s);
}

static float step_worth(struct war_map *map, const struct move *m, struct unit_layout s)
{
	int8_t unit = armed_move(m)->unit;

	s.units[map->seat][unit].strength++;
	s.won += STEP_WORTH * type_worths[type_of(unit)];
	return unit_layout_worth(map, &s);
}

bool choose_recruiting(struct war_map *map, struct advice *out)
{
	const struct move_rule *const rules[] = { &move_recruit, &move_reinforce };
	struct unit_layout now = unit_layout_now(map);
	float most = game_duty(map->game, map->seat) == &duty_soldier
	                     ? -INFINITY
	                     : unit_layout_worth(map, &now);
	const char *recruit_motive = one_more_takes_award(map) ? "biggest_army" : "recruit";
	float gold = gold_worth(map);
	bool found = false;
	struct moves moves;

	for (int i = 0; i < 2; i++) {
		game_legal_of(map->game, map->seat, rules[i], &moves);
		for (const struct move *m = moves.items; m < moves.items + moves.count; m++) {
			bool recruits = m->rule == &move_recruit;
			float worth = recruits ? recruit_worth(map, m, now) - UNIT_PRICE * gold
			                       : step_worth(map, m, now) - STEP_PRICE * gold;

			if (worth <= most)
				continue;
			most = worth;
			found = true;
			*out = (struct advice){ *m, recruits ? recruit_motive : "reinforce" };
		}
	}
	return found;
}
