#include "engine/games/armed/fight.h"

#include <stddef.h>

/* A21 */
static const uint8_t hit_table[UNIT_TYPES][TARGETS] = {
	[AIR] = { [TARGET_AIR] = 2, [TARGET_SEA] = 1, [TARGET_LAND] = 1 },
	[BATTLESHIP] = { [TARGET_AIR] = 1, [TARGET_SEA] = 2 },
	[ARMOR] = { [TARGET_AIR] = 1, [TARGET_LAND] = 2 },
	[INFANTRY] = { [TARGET_AIR] = 1, [TARGET_LAND] = 2 },
};

int hits_on(enum unit_type type, bool at_sea, enum target target)
{
	return at_sea && is_land_type(type) ? 0 : hit_table[type][target];
}

enum target target_class(enum unit_type type, bool at_sea)
{
	if (type == AIR)
		return TARGET_AIR;
	return at_sea ? TARGET_SEA : TARGET_LAND;
}

int firing_rank(int attacker, int seat, int unit)
{
	int slot = SIDES * type_of(unit) + (seat == attacker);

	return slot * UNITS + unit;
}

static int rank_of(const struct fight *f, struct fighter fighter)
{
	return firing_rank(f->attacker, fighter.seat, fighter.unit);
}

void fight_add(struct fight *f, struct fighter fighter)
{
	int place = f->count++;

	for (; place > 0 && rank_of(f, f->fighters[place - 1]) > rank_of(f, fighter); place--)
		f->fighters[place] = f->fighters[place - 1];
	f->fighters[place] = fighter;
}

struct fight fight_at(const struct game *g, int attacker, hex_id hex)
{
	struct fight f = { .attacker = attacker, .at_sea = is_sea(&g->board, hex) };

	for (int seat = 0; seat < SIDES; seat++) {
		for (int unit = 0; unit < UNITS; unit++) {
			const struct unit *u = unit_of(g, seat, unit);

			if (u->hex == hex)
				fight_add(&f, (struct fighter){ seat, unit, u->strength });
		}
	}
	return f;
}

int fight_slot(const struct fight *f, int seat, int unit)
{
	int slot = 0;

	while (f->fighters[slot].seat != seat || f->fighters[slot].unit != unit)
		slot++;
	return slot;
}

static bool is_target(const struct fight *f, const struct fighter *who, int seat,
                      enum target target)
{
	return who->seat == seat && target_class(type_of(who->unit), f->at_sea) == target;
}

int fight_strength(const struct fight *f, int seat, enum target target)
{
	int strength = 0;

	for (int i = 0; i < f->count; i++) {
		if (is_target(f, &f->fighters[i], seat, target))
			strength += f->fighters[i].strength;
	}
	return strength;
}

static bool has_surface_units(const struct fight *f, int seat)
{
	return fight_strength(f, seat, f->at_sea ? TARGET_SEA : TARGET_LAND) > 0;
}

bool fight_has_side(const struct fight *f, int seat)
{
	return has_surface_units(f, seat) || fight_strength(f, seat, TARGET_AIR) > 0;
}

bool fight_allows_fire(const struct fight *f, int seat, int unit, enum target target)
{
	return hits_on(type_of(unit), f->at_sea, target) > 0 &&
	       fight_strength(f, enemy_of(seat), target) > 0;
}

/* The steps of A25 come to this: only air that is alone against surface units gives way. */
int fight_loser(const struct fight *f)
{
	int defender = enemy_of(f->attacker);

	if (has_surface_units(f, f->attacker) && !has_surface_units(f, defender))
		return defender;
	return f->attacker;
}

static bool air_faces_surface_units(const struct fight *f, int seat)
{
	return fight_strength(f, seat, TARGET_AIR) > 0 && has_surface_units(f, enemy_of(seat));
}

/* A side's units leave in the order of firing, so its air goes first. */
struct fighter fight_next_to_leave(const struct fight *f, const struct revision *revision)
{
	const struct fighter *who = f->fighters;
	int seat = fight_loser(f), defender = enemy_of(f->attacker);

	if (!revision->escorted_air_stays && air_faces_surface_units(f, defender) &&
	    !air_faces_surface_units(f, f->attacker))
		seat = defender;
	while (who->seat != seat)
		who++;
	return *who;
}

enum target orders_target(const struct fight *f, int seat, int unit)
{
	enum target best = TARGETS;
	int best_hits = 0, best_strength = 1;

	for (enum target target = 0; target < TARGETS; target++) {
		int hits = hits_on(type_of(unit), f->at_sea, target);
		int strength = fight_strength(f, enemy_of(seat), target);

		if (strength > 0 && hits * best_strength > best_hits * strength) {
			best = target;
			best_hits = hits;
			best_strength = strength;
		}
	}
	return best;
}

void orders_spread(struct fight *f, int seat, enum target target, int hits, uint8_t taken[UNITS])
{
	for (; hits > 0; hits--) {
		struct fighter *strongest = NULL;

		for (struct fighter *who = f->fighters; who < f->fighters + f->count; who++) {
			if (is_target(f, who, seat, target) && who->strength > 0 &&
			    (!strongest || who->strength >= strongest->strength))
				strongest = who;
		}
		if (!strongest)
			return;
		strongest->strength--;
		if (taken)
			taken[strongest->unit]++;
	}
}
