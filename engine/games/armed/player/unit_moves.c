/*
 * Moving units. An operation is up to three moves that belong together: a lone march, an attack,
 * or the ring around a piece. Only the first move of the best is made, and then it thinks again.
 */
#include <math.h>

#include "engine/games/armed/player/army_choices.h"

enum { MAX_MARCHES = 3 };

/* These keep units from shuffling about, and from picking fights that decide nothing. */
static const float COST_OF_A_MARCH = 0.03F, COST_OF_A_BATTLE = 0.25F;

struct operation {
	int count;
	struct march {
		int8_t unit;
		hex_id to;
	} marches[MAX_MARCHES];
	const char *motive;
	float worth;
};

/* The search for the best operation. */
struct search {
	struct war_map *war_map;
	struct unit_layout now;
	hex_set reach[UNITS];
	struct operation best;
};

static void keep_if_best(struct search *search, struct operation op, const char *motive,
                         float worth)
{
	op.motive = motive;
	op.worth = worth - COST_OF_A_MARCH * op.count;
	if (op.worth > search->best.worth)
		search->best = op;
}

static struct unit_layout after_marches(const struct search *search, const struct operation *op)
{
	struct unit_layout s = search->now;

	for (const struct march *m = op->marches; m < op->marches + op->count; m++)
		s.units[search->war_map->seat][m->unit].hex = m->to;
	return s;
}

static void try_peaceful(struct search *search, struct operation op)
{
	struct unit_layout after = after_marches(search, &op);

	unit_layout_capture(search->war_map, &after);
	keep_if_best(search, op, after.taken ? "surround" : "position",
	             unit_layout_worth(search->war_map, &after));
}

/* The attackers fall back towards their own lines. */
static struct unit_layout after_defeat(const struct war_map *map, struct unit_layout s, hex_id hex)
{
	for (int unit = 0; unit < UNITS; unit++) {
		struct unit *u = &s.units[map->seat][unit];

		if (u->hex != hex)
			continue;
		hex_set exits = unit_layout_exits(map, &s, map->seat, unit, hex);

		u->hex = NO_HEX;
		while (exits) {
			hex_id exit = take_hex(&exits);

			if (u->hex == NO_HEX || map->nearness[exit] < map->nearness[u->hex])
				u->hex = exit;
		}
	}
	return s;
}

static struct unit_layout after_victory(const struct war_map *map, struct unit_layout s, hex_id hex)
{
	for (int unit = 0; unit < UNITS; unit++) {
		if (s.units[map->enemy][unit].hex == hex)
			s.units[map->enemy][unit].hex = NO_HEX;
	}
	unit_layout_capture(map, &s);
	return s;
}

static void try_attack(struct search *search, struct operation op, hex_id hex)
{
	struct war_map *map = search->war_map;
	struct unit_layout joined = after_marches(search, &op);
	struct fight fight = unit_layout_fight(map, &joined, map->seat, hex);
	struct battle_value battle_value =
		war_map_battle_value(map, &fight, unit_layout_trapped(map, &joined, &fight, hex));
	struct unit_layout victory = after_victory(map, joined, hex);
	struct unit_layout defeat = after_defeat(map, joined, hex);
	float position = battle_value.takes * unit_layout_worth(map, &victory) +
	                 (1 - battle_value.takes) * unit_layout_worth(map, &defeat);

	keep_if_best(search, op, "attack",
	             position + battle_value.gain + map->impatience - COST_OF_A_BATTLE);
}

static struct operation with_march(struct operation op, int unit, hex_id to)
{
	op.marches[op.count++] = (struct march){ unit, to };
	return op;
}

static bool uses(const struct operation *op, int unit)
{
	for (int i = 0; i < op->count; i++) {
		if (op->marches[i].unit == unit)
			return true;
	}
	return false;
}

/* Tries each way to bring units into the hexes of `ring` that are still `missing`. */
static void try_surrounding(struct search *search, struct operation op, hex_set ring,
                            hex_set missing)
{
	const struct war_map *map = search->war_map;

	if (!missing) {
		try_peaceful(search, op);
		return;
	}
	hex_id hex = take_hex(&missing);
	hex_set held_by_one = ring & ~full_hexes(map->game, map->seat);

	for (int unit = map->first_captor; unit < UNITS; unit++) {
		if (has_hex(search->reach[unit], hex) && !uses(&op, unit) &&
		    !has_hex(held_by_one, unit_of(map->game, map->seat, unit)->hex))
			try_surrounding(search, with_march(op, unit, hex), ring, missing);
	}
}

/* A ring that one march closes is found among the lone marches. */
static void try_captures(struct search *search, hex_set enemies)
{
	const struct war_map *map = search->war_map;
	const struct objectives *enemy_pieces = &map->pieces[map->enemy];
	hex_set own = capturing_hexes(map->game, map->seat);

	for (int i = 0; i < enemy_pieces->count; i++) {
		hex_set ring = enemy_pieces->items[i].hexes;

		if (!(ring & enemies) && count_hexes(ring & ~own) > 1)
			try_surrounding(search, (struct operation){ 0 }, ring, ring & ~own);
	}
}

static void try_marches(struct search *search, int unit, hex_set enemies)
{
	for (hex_set left = search->reach[unit]; left;) {
		hex_id hex = take_hex(&left);
		struct operation alone = with_march((struct operation){ 0 }, unit, hex);

		if (!has_hex(enemies, hex)) {
			try_peaceful(search, alone);
			continue;
		}
		try_attack(search, alone, hex);
		for (int second = unit + 1; second < UNITS; second++) {
			if (has_hex(search->reach[second], hex))
				try_attack(search, with_march(alone, second, hex), hex);
		}
	}
}

static void search_init(struct search *search, struct war_map *map)
{
	*search = (struct search){ map, unit_layout_now(map), .best.worth = -INFINITY };
	for (int unit = 0; unit < UNITS; unit++)
		search->reach[unit] = unit_reach(map->game, map->seat, unit);
}

/* The same units are overlooked all turn, or an operation would be dropped half done. */
static void overlook_units(struct search *search)
{
	const struct war_map *map = search->war_map;
	struct quick_chance ai_random = quick_chance(map->game->turn_number);

	for (int unit = 0; unit < UNITS; unit++) {
		if ((int)ai_random.chance.below(&ai_random.chance, 100) < map->war_skill->oversight)
			search->reach[unit] = 0;
	}
}

static struct advice first_march(const struct war_map *map, const struct operation *op)
{
	struct advice advice = { move_of(&move_march, map->seat), op->motive };

	armed_move(&advice.move)->unit = op->marches[0].unit;
	advice.move.hex = op->marches[0].to;
	return advice;
}

bool choose_operation(struct war_map *map, struct advice *out)
{
	hex_set enemies = occupied_hexes(map->game, map->enemy);
	struct search search;

	search_init(&search, map);
	overlook_units(&search);
	search.best.worth = unit_layout_worth(map, &search.now);
	for (int unit = 0; unit < UNITS; unit++)
		try_marches(&search, unit, enemies);
	try_captures(&search, enemies);
	if (search.best.count > 0)
		*out = first_march(map, &search.best);
	return search.best.count > 0;
}

void choose_for_waiting_battle(struct war_map *map, struct advice *out)
{
	hex_id hex = first_hex(contested_hexes(map->game));
	struct search search;

	search_init(&search, map);
	try_attack(&search, (struct operation){ 0 }, hex);
	for (int unit = 0; unit < UNITS; unit++) {
		if (has_hex(search.reach[unit], hex))
			try_attack(&search, with_march((struct operation){ 0 }, unit, hex), hex);
	}
	if (search.best.count > 0) {
		*out = first_march(map, &search.best);
		out->motive = "join_attack";
	} else {
		*out = (struct advice){ move_of(&move_attack, map->seat), "attack_alone" };
		out->move.hex = hex;
	}
}
