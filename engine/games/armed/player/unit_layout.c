#include "engine/games/armed/player/unit_layout.h"

#include <string.h>

/* A turn has room for one operation, and for little of the others that are open. */
static const float SHARE_OF_LESSER_CHANCES = 0.3F;
static const float SHARE_IF_GUARDED = 0.1F, SHARE_IF_HINDERED = 0.25F;

struct chances {
	float best, total;
};

static void add_chance(struct chances *chances, float worth)
{
	if (worth <= 0)
		return;
	chances->total += worth;
	if (worth > chances->best)
		chances->best = worth;
}

struct unit_layout unit_layout_now(const struct war_map *map)
{
	struct unit_layout s = { 0 };

	for (int seat = 0; seat < SIDES; seat++)
		memcpy(s.units[seat], unit_of(map->game, seat, 0), sizeof s.units[seat]);
	return s;
}

static hex_set unit_layout_hexes(const struct unit_layout *s, int seat)
{
	hex_set hexes = 0;

	for (int unit = 0; unit < UNITS; unit++)
		hexes |= hex_bit(s->units[seat][unit].hex);
	return hexes;
}

static hex_set unit_layout_full_hexes(const struct unit_layout *s, int seat)
{
	hex_set hexes = 0, full = 0;

	for (int unit = 0; unit < UNITS; unit++) {
		full |= hexes & hex_bit(s->units[seat][unit].hex);
		hexes |= hex_bit(s->units[seat][unit].hex);
	}
	return full;
}

struct fight unit_layout_fight(const struct war_map *map, const struct unit_layout *s, int attacker,
                               hex_id hex)
{
	struct fight f = { .attacker = attacker, .at_sea = is_sea(&map->game->board, hex) };

	for (int seat = 0; seat < SIDES; seat++) {
		for (int unit = 0; unit < UNITS; unit++) {
			if (s->units[seat][unit].hex == hex)
				fight_add(&f, (struct fighter){ seat, unit,
				                                s->units[seat][unit].strength });
		}
	}
	return f;
}

hex_set unit_layout_exits(const struct war_map *map, const struct unit_layout *s, int seat,
                          int unit, hex_id hex)
{
	return hexes_within(&map->movement[seat][type_of(unit)], hex, 1) & ~hex_bit(hex) &
	       ~unit_layout_hexes(s, enemy_of(seat)) & ~unit_layout_full_hexes(s, seat);
}

unsigned unit_layout_trapped(const struct war_map *map, const struct unit_layout *s,
                             const struct fight *f, hex_id hex)
{
	unsigned trapped = 0;

	for (int i = 0; i < f->count; i++) {
		const struct fighter *who = &f->fighters[i];

		if (type_of(who->unit) != AIR &&
		    !unit_layout_exits(map, s, who->seat, who->unit, hex))
			trapped |= 1U << i;
	}
	return trapped;
}

static bool is_taken(const struct war_map *map, const struct unit_layout *s, int owner, int piece)
{
	return owner == map->enemy && s->taken >> piece & 1;
}

void unit_layout_capture(const struct war_map *map, struct unit_layout *s)
{
	const struct objectives *enemy_pieces = &map->pieces[map->enemy];
	hex_set held = 0;

	for (int unit = map->first_captor; unit < UNITS; unit++)
		held |= hex_bit(s->units[map->seat][unit].hex);
	held &= ~unit_layout_hexes(s, map->enemy);
	for (int i = 0; i < enemy_pieces->count; i++) {
		if (is_taken(map, s, map->enemy, i) || enemy_pieces->items[i].hexes & ~held)
			continue;
		s->taken |= (uint64_t)1 << i;
		s->won += enemy_pieces->items[i].worth;
	}
}

/* Where each of a side's units could be after its next move. */
struct reach {
	hex_set of[UNITS];
	hex_set any, captors;
};

static struct reach reach_of(struct war_map *map, const struct unit_layout *s, int seat)
{
	struct reach reach = { 0 };

	for (int unit = 0; unit < UNITS; unit++) {
		if (s->units[seat][unit].hex == NO_HEX)
			continue;
		reach.of[unit] = war_map_reach(map, seat, type_of(unit), s->units[seat][unit].hex);
		reach.any |= reach.of[unit];
		if (unit >= map->first_captor)
			reach.captors |= reach.of[unit];
	}
	return reach;
}

/* Near enough: every hex is in somebody's reach, and there are as many such units as hexes. */
static bool can_surround(const struct war_map *map, const struct reach *reach, hex_set hexes)
{
	if (hexes & ~reach->captors)
		return false;
	for (int unit = map->first_captor, needed = count_hexes(hexes); unit < UNITS; unit++) {
		if (reach->of[unit] & hexes && --needed == 0)
			return true;
	}
	return false;
}

static int firepower(const struct fight *f, int seat, int unit, int strength)
{
	enum target target = orders_target(f, seat, unit);

	return target == TARGETS ? 0 : strength * hits_on(type_of(unit), f->at_sea, target);
}

/* What `seat` would gain by attacking `hex` with the two best units that reach it. */
static float attack_chance(struct war_map *map, const struct unit_layout *s, int seat,
                           const struct reach *reach, hex_id hex)
{
	struct fight f = unit_layout_fight(map, s, seat, hex);
	int defenders = f.count, chosen = NO_UNIT;

	for (int place = 0; place < MAX_STACK; place++) {
		int best = NO_UNIT, most = 0;

		for (int unit = 0; unit < UNITS; unit++) {
			if (unit == chosen || !has_hex(reach->of[unit], hex))
				continue;
			int power = firepower(&f, seat, unit, s->units[seat][unit].strength);

			if (power > most) {
				best = unit;
				most = power;
			}
		}
		if (best == NO_UNIT)
			break;
		fight_add(&f, (struct fighter){ seat, best, s->units[seat][best].strength });
		chosen = best;
	}
	return f.count > defenders
	               ? war_map_battle_value(map, &f, unit_layout_trapped(map, s, &f, hex)).gain
	               : 0;
}

/* What `seat` could capture and win in battle, in its next turn. */
static float threat_from(struct war_map *map, const struct unit_layout *s, int seat)
{
	int victim = enemy_of(seat);
	const struct objectives *enemy_pieces = &map->pieces[victim];
	struct reach reach = reach_of(map, s, seat);
	hex_set guards = unit_layout_hexes(s, victim);
	struct chances chances = { 0 };

	for (int i = 0; i < enemy_pieces->count; i++) {
		const struct objective *piece = &enemy_pieces->items[i];

		if (!is_taken(map, s, victim, i) && can_surround(map, &reach, piece->hexes))
			add_chance(&chances,
			           piece->worth * (piece->hexes & guards ? SHARE_IF_GUARDED : 1));
	}
	for (hex_set targets = guards & reach.any & ~unit_layout_hexes(s, seat); targets;)
		add_chance(&chances, attack_chance(map, s, seat, &reach, take_hex(&targets)));
	return chances.best + SHARE_OF_LESSER_CHANCES * (chances.total - chances.best);
}

/* A28 */
static float hindrance_of(const struct war_map *map, const struct unit_layout *s, int seat)
{
	const struct objectives *sites = &map->sites[seat];
	hex_set own = unit_layout_hexes(s, seat), enemies = unit_layout_hexes(s, enemy_of(seat));
	float worth = 0;

	for (const struct objective *site = sites->items; site < sites->items + sites->count;
	     site++) {
		if (site->hexes & enemies && count_hexes(site->hexes & own) < 2)
			worth += site->worth;
	}
	return worth;
}

float unit_layout_worth(struct war_map *map, const struct unit_layout *s)
{
	const struct war_skill *war_skill = map->war_skill;
	float worth = s->won + war_skill->foresight * threat_from(map, s, map->seat);

	if (war_skill->caution > 0)
		worth -= war_skill->caution * threat_from(map, s, map->enemy);
	worth += SHARE_IF_HINDERED *
	         (hindrance_of(map, s, map->enemy) - hindrance_of(map, s, map->seat));
	for (int unit = 0; unit < UNITS; unit++) {
		if (s->units[map->seat][unit].hex != NO_HEX)
			worth += map->nearness[s->units[map->seat][unit].hex];
	}
	return worth;
}
