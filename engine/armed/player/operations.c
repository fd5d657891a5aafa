/*
 * Moving units. An operation is up to three moves that belong together: a lone march, an attack,
 * or the ring around a piece. Only the first move of the best is made, and then it thinks again.
 */
#include <math.h>

#include "engine/armed/player/war.h"

enum { MAX_MARCHES = 3, MAX_PLANS = 8 };

/* Keeps units from shuffling about, and puts the shorter of two operations first. */
static const float COST_OF_A_MARCH = 0.015F;

struct operation {
	int count;
	struct march {
		int8_t unit;
		hex_id to;
	} marches[MAX_MARCHES];
	const char *motive;
	struct stance after;
	float worth;
};

/* The search for the best few operations from one stance. */
struct staff {
	struct theatre *theatre;
	const struct stance *from;
	hex_set reach[UNITS];
	float to_beat;
	int count, room;
	struct operation best[MAX_PLANS]; /* the best first */
};

static void keep_if_good(struct staff *staff, const struct operation *op)
{
	if (op->worth <= staff->to_beat)
		return;
	int place = staff->count < staff->room ? staff->count++ : staff->count - 1;

	for (; place > 0 && staff->best[place - 1].worth < op->worth; place--)
		staff->best[place] = staff->best[place - 1];
	staff->best[place] = *op;
	if (staff->count == staff->room)
		staff->to_beat = staff->best[staff->count - 1].worth;
}

static struct stance after_marches(const struct staff *staff, const struct operation *op)
{
	struct stance s = *staff->from;

	for (const struct march *m = op->marches; m < op->marches + op->count; m++) {
		s.units[staff->theatre->seat][m->unit].hex = m->to;
		s.units[staff->theatre->seat][m->unit].moved = true;
		s.won -= COST_OF_A_MARCH;
	}
	return s;
}

static void try_peaceful(struct staff *staff, struct operation op)
{
	op.after = after_marches(staff, &op);
	stance_capture(staff->theatre, &op.after);
	op.motive = op.after.taken != staff->from->taken ? "surround" : "position";
	op.worth = stance_worth(staff->theatre, &op.after);
	keep_if_good(staff, &op);
}

/* The attackers fall back towards their own lines. One that cannot is lost. */
static struct stance after_defeat(const struct theatre *t, struct stance s, hex_id hex)
{
	for (int unit = 0; unit < UNITS; unit++) {
		struct unit *u = &s.units[t->seat][unit];

		if (u->hex != hex)
			continue;
		hex_set exits = ways_within(&t->ways[t->seat][type_of(unit)], hex, 1) &
		                ~stance_hexes(&s, t->enemy) & ~stance_full_hexes(&s, t->seat);

		u->hex = NO_HEX;
		if (!exits)
			s.won -= 1 + UNIT_WORTH;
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

/* Plans go on from the likelier ending, which is credited with the average of both. */
static void try_attack(struct staff *staff, struct operation op, hex_id hex)
{
	struct theatre *t = staff->theatre;
	struct stance joined = after_marches(staff, &op);
	struct fight fight = stance_fight(t, &joined, t->seat, hex);
	struct prospect prospect = theatre_prospect(t, &fight);
	struct stance victory = after_victory(t, joined, hex),
		      defeat = after_defeat(t, joined, hex);
	float if_won = stance_worth(t, &victory), if_lost = stance_worth(t, &defeat);
	bool likely = prospect.takes > 0.5F;

	op.motive = "attack";
	op.worth = prospect.gain + t->boldness + prospect.takes * if_won +
	           (1 - prospect.takes) * if_lost;
	op.after = likely ? victory : defeat;
	op.after.won += op.worth - (likely ? if_won : if_lost);
	keep_if_good(staff, &op);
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
static void try_rings(struct staff *staff, const struct operation *op, hex_set ring,
                      hex_set missing)
{
	const struct unit *units = staff->from->units[staff->theatre->seat];

	if (!missing) {
		try_peaceful(staff, *op);
		return;
	}
	hex_id hex = take_hex(&missing);

	for (int unit = 0; unit < UNITS; unit++) {
		bool needed_where_it_is =
			has_hex(ring & ~stance_full_hexes(staff->from, staff->theatre->seat),
		                units[unit].hex);

		if (has_hex(staff->reach[unit], hex) && !uses(op, unit) && !needed_where_it_is) {
			struct operation longer = with_march(*op, unit, hex);

			try_rings(staff, &longer, ring, missing);
		}
	}
}

static void try_captures(struct staff *staff, hex_set enemies)
{
	const struct theatre *t = staff->theatre;
	const struct stakes *prey = &t->pieces[t->enemy];
	hex_set own = stance_hexes(staff->from, t->seat);

	for (int i = 0; i < prey->count; i++) {
		hex_set ring = prey->items[i].hexes;

		/* A ring that one march closes is found among the lone marches. */
		if (!(staff->from->taken >> i & 1) && !(ring & enemies) &&
		    count_hexes(ring & ~own) > 1)
			try_rings(staff, &(struct operation){ 0 }, ring, ring & ~own);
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

static void convene(struct staff *staff, struct theatre *t, const struct stance *from, int room)
{
	hex_set full = stance_full_hexes(from, t->seat);

	staff->theatre = t;
	staff->from = from;
	staff->count = 0;
	staff->room = room;
	staff->to_beat = -INFINITY;
	for (int unit = 0; unit < UNITS; unit++) {
		const struct unit *u = &from->units[t->seat][unit];

		staff->reach[unit] = 0;
		if (u->hex != NO_HEX && !u->moved)
			staff->reach[unit] = theatre_cover(t, t->seat, type_of(unit), u->hex) &
			                     ~full & ~hex_bit(u->hex);
	}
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

static void find_operations(struct staff *staff, struct theatre *t, const struct stance *from,
                            int room)
{
	hex_set enemies = stance_hexes(from, t->enemy);

	convene(staff, t, from, room);
	overlook_units(staff);
	staff->to_beat = stance_worth(t, from);
	for (int unit = 0; unit < UNITS; unit++)
		try_marches(staff, unit, enemies);
	try_captures(staff, enemies);
}

/* What the turn comes to if the best operation is made each time. */
static float follow(struct theatre *t, struct operation op)
{
	struct staff staff;

	for (;; op = staff.best[0]) {
		find_operations(&staff, t, &op.after, 1);
		if (staff.count == 0)
			return op.worth;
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
	struct stance now = stance_now(t);
	struct staff staff;
	float most = -INFINITY;

	find_operations(&staff, t, &now, t->temper->plans);
	for (const struct operation *op = staff.best; op < staff.best + staff.count; op++) {
		float worth = staff.count > 1 ? follow(t, *op) : op->worth;

		if (worth > most) {
			most = worth;
			*out = first_march(t, op);
		}
	}
	return staff.count > 0;
}

void choose_assault(struct theatre *t, struct advice *out)
{
	hex_id hex = first_hex(contested_hexes(t->game));
	struct stance now = stance_now(t);
	struct staff staff;

	convene(&staff, t, &now, 1);
	try_attack(&staff, (struct operation){ 0 }, hex);
	for (int unit = 0; unit < UNITS; unit++) {
		if (has_hex(staff.reach[unit], hex))
			try_attack(&staff, with_march((struct operation){ 0 }, unit, hex), hex);
	}
	if (staff.best[0].count > 0) {
		*out = first_march(t, &staff.best[0]);
		out->motive = "join_attack";
	} else {
		*out = (struct advice){ move_of(&move_attack, t->seat), "attack_alone" };
		out->move.hex = hex;
	}
}
