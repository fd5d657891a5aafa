/*
 * Moving units. An operation is up to three moves that belong together: a lone march, an attack,
 * or the ring around a piece. Only the first move of the best is made, and then it thinks again.
 */
#include <math.h>

#include "engine/games/armed/player/war.h"

enum { MAX_MARCHES = 3 };

/* These keep units from shuffling about, and from picking fights that decide nothing. */
static const float COST_OF_A_MARCH = 0.015F, COST_OF_A_BATTLE = 0.12F;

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
struct staff {
	struct theatre *theatre;
	struct stance now;
	hex_set reach[UNITS];
	struct operation best;
};

static void keep_if_best(struct staff *staff, struct operation op, const char *motive, float worth)
{
	op.motive = motive;
	op.worth = worth - COST_OF_A_MARCH * op.count;
	if (op.worth > staff->best.worth)
		staff->best = op;
}

static struct stance after_marches(const struct staff *staff, const struct operation *op)
{
	struct stance s = staff->now;

	for (const struct march *m = op->marches; m < op->marches + op->count; m++)
		s.units[staff->theatre->seat][m->unit].hex = m->to;
	return s;
}

static void try_peaceful(struct staff *staff, struct operation op)
{
	struct stance after = after_marches(staff, &op);

	stance_capture(staff->theatre, &after);
	keep_if_best(staff, op, after.taken ? "surround" : "position",
	             stance_worth(staff->theatre, &after));
}

/* The attackers fall back towards their own lines. */
static struct stance after_defeat(const struct theatre *t, struct stance s, hex_id hex)
{
	for (int unit = 0; unit < UNITS; unit++) {
		struct unit *u = &s.units[t->seat][unit];

		if (u->hex != hex)
			continue;
		hex_set exits = stance_exits(t, &s, t->seat, unit, hex);

		u->hex = NO_HEX;
		while (exits) {
			hex_id exit = take_hex(&exits);

			if (u->hex == NO_HEX || t->lure[exit] < t->lure[u->hex])
				u->hex = exit;
		}
	}
	return s;
}

static struct stance after_victory(const struct theatre *t, struct stance s, hex_id hex)
{
	for (int unit = 0; unit < UNITS; unit++) {
		if (s.units[t->enemy][unit].hex == hex)
			s.units[t->enemy][unit].hex = NO_HEX;
	}
	stance_capture(t, &s);
	return s;
}

static void try_attack(struct staff *staff, struct operation op, hex_id hex)
{
	struct theatre *t = staff->theatre;
	struct stance joined = after_marches(staff, &op);
	struct fight fight = stance_fight(t, &joined, t->seat, hex);
	struct prospect prospect =
		theatre_prospect(t, &fight, stance_trapped(t, &joined, &fight, hex));
	struct stance victory = after_victory(t, joined, hex);
	struct stance defeat = after_defeat(t, joined, hex);
	float position = prospect.takes * stance_worth(t, &victory) +
	                 (1 - prospect.takes) * stance_worth(t, &defeat);

	keep_if_best(staff, op, "attack",
	             position + prospect.gain + t->boldness - COST_OF_A_BATTLE);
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
static void try_rings(struct staff *staff, struct operation op, hex_set ring, hex_set missing)
{
	const struct theatre *t = staff->theatre;

	if (!missing) {
		try_peaceful(staff, op);
		return;
	}
	hex_id hex = take_hex(&missing);
	hex_set held_by_one = ring & ~full_hexes(t->game, t->seat);

	for (int unit = 0; unit < UNITS; unit++) {
		if (has_hex(staff->reach[unit], hex) && !uses(&op, unit) &&
		    !has_hex(held_by_one, unit_of(t->game, t->seat, unit)->hex))
			try_rings(staff, with_march(op, unit, hex), ring, missing);
	}
}

/* A ring that one march closes is found among the lone marches. */
static void try_captures(struct staff *staff, hex_set enemies)
{
	const struct theatre *t = staff->theatre;
	const struct stakes *prey = &t->pieces[t->enemy];
	hex_set own = occupied_hexes(t->game, t->seat);

	for (int i = 0; i < prey->count; i++) {
		hex_set ring = prey->items[i].hexes;

		if (!(ring & enemies) && count_hexes(ring & ~own) > 1)
			try_rings(staff, (struct operation){ 0 }, ring, ring & ~own);
	}
}

static void try_marches(struct staff *staff, int unit, hex_set enemies)
{
	for (hex_set left = staff->reach[unit]; left;) {
		hex_id hex = take_hex(&left);
		struct operation alone = with_march((struct operation){ 0 }, unit, hex);

		if (!has_hex(enemies, hex)) {
			try_peaceful(staff, alone);
			continue;
		}
		try_attack(staff, alone, hex);
		for (int second = unit + 1; second < UNITS; second++) {
			if (has_hex(staff->reach[second], hex))
				try_attack(staff, with_march(alone, second, hex), hex);
		}
	}
}

static void convene(struct staff *staff, struct theatre *t)
{
	*staff = (struct staff){ t, stance_now(t), .best.worth = -INFINITY };
	for (int unit = 0; unit < UNITS; unit++)
		staff->reach[unit] = unit_reach(t->game, t->seat, unit);
}

/* The same units are overlooked all turn, or an operation would be dropped half done. */
static void overlook_units(struct staff *staff)
{
	const struct theatre *t = staff->theatre;
	struct quick_chance whim = quick_chance(t->game->turn_number);

	for (int unit = 0; unit < UNITS; unit++) {
		if ((int)whim.chance.below(&whim.chance, 100) < t->temper->oversight)
			staff->reach[unit] = 0;
	}
}

static struct advice first_march(const struct theatre *t, const struct operation *op)
{
	struct advice advice = { move_of(&move_march, t->seat), op->motive };

	advice.move.own.armed.unit = op->marches[0].unit;
	advice.move.hex = op->marches[0].to;
	return advice;
}

bool choose_operation(struct theatre *t, struct advice *out)
{
	hex_set enemies = occupied_hexes(t->game, t->enemy);
	struct staff staff;

	convene(&staff, t);
	overlook_units(&staff);
	staff.best.worth = stance_worth(t, &staff.now);
	for (int unit = 0; unit < UNITS; unit++)
		try_marches(&staff, unit, enemies);
	try_captures(&staff, enemies);
	if (staff.best.count > 0)
		*out = first_march(t, &staff.best);
	return staff.best.count > 0;
}

void choose_assault(struct theatre *t, struct advice *out)
{
	hex_id hex = first_hex(contested_hexes(t->game));
	struct staff staff;

	convene(&staff, t);
	try_attack(&staff, (struct operation){ 0 }, hex);
	for (int unit = 0; unit < UNITS; unit++) {
		if (has_hex(staff.reach[unit], hex))
			try_attack(&staff, with_march((struct operation){ 0 }, unit, hex), hex);
	}
	if (staff.best.count > 0) {
		*out = first_march(t, &staff.best);
		out->motive = "join_attack";
	} else {
		*out = (struct advice){ move_of(&move_attack, t->seat), "attack_alone" };
		out->move.hex = hex;
	}
}
