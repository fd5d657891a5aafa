/* A19 to A24: the decisions of a battle. */
#include <string.h>

#include "engine/games/armed/battle.h"
#include "engine/games/armed/modules.h"
#include "engine/games/armed/movement.h"

const struct event_type event_fired = { "fired", .reveals = true };
const struct event_type event_held = { "held" };
const struct event_type event_retreated = { "retreated" };
const struct reason why_no_battle_there = { "no_battle_there", "A19: no battle waits there" };
const struct reason why_battle_waits = {
	"battle_waits",
	"A19: every battle is fought before the turn ends",
};
const struct reason why_no_such_target = {
	"no_such_target",
	"A21: the enemy has nothing of that type there that the unit can hit",
};
const struct reason why_no_retreat_there = {
	"no_retreat_there",
	"A24: a retreat goes to a neighbouring hex that the unit could enter, with room and no enemy",
};
const struct reason why_wrong_hits = {
	"wrong_hits",
	"A23: all the hits go on the units that were fired at, none beyond its strength",
};

static struct verdict check_attack(const struct game *g, const struct move *m)
{
	if (m->hex >= g->board.hex_count)
		return REFUSED_FOR(why_no_such_place);
	if (!has_hex(contested_hexes(g), m->hex))
		return REFUSED(why_no_battle_there, .hex = m->hex);
	return ALLOWED;
}

static void apply_attack(struct game *g, const struct move *m, struct events *out)
{
	battle_begin(g, m->hex, out);
}

static void list_hexes(const struct game *g, struct move *m, hex_set hexes, struct moves *out)
{
	while (hexes) {
		m->hex = take_hex(&hexes);
		list_if_allowed(g, m, out);
	}
}

static void list_attack(const struct game *g, struct move *m, struct moves *out)
{
	list_hexes(g, m, contested_hexes(g), out);
}

static const struct field attack_fields[] = {
	{ "at", FIELD_HEX, FIELD_REQUIRED, AT(struct move, hex) },
	{ NULL },
};

const struct move_rule move_attack = {
	.name = "attack",
	.fields = attack_fields,
	.when = WHEN_ACTING,
	.check = check_attack,
	.apply = apply_attack,
	.list = list_attack,
};

/* game_sites() asks the checks at any time, and not only in a slot. */
static bool has_slot(const struct game *g, int seat)
{
	return battle_of(g)->seat == seat;
}

static int dice_to_roll(const struct game *g)
{
	return unit_of(g, battle_of(g)->seat, battle_of(g)->unit)->strength;
}

static struct verdict check_fire(const struct game *g, const struct move *m)
{
	int8_t target = armed_move(m)->target, unit = battle_of(g)->unit;

	if (!has_slot(g, m->seat))
		return REFUSED_FOR(why_nothing_owed);
	struct fight f = present_fight(g);

	if (target < 0 || target >= TARGETS || !fight_allows_fire(&f, m->seat, unit, target))
		return REFUSED(why_no_such_target, with_armed_facts(.unit = unit));
	return ALLOWED;
}

static bool draw_fire(const struct game *g, struct move *m, struct chance *chance)
{
	for (int i = 0; i < MAX_STRENGTH; i++)
		armed_move(m)->dice[i] = i < dice_to_roll(g) ? 1 + chance->below(chance, 6) : 0;
	return true;
}

static bool check_fire_dice(const struct game *g, const struct move *m)
{
	for (int i = 0; i < MAX_STRENGTH; i++) {
		if (armed_move(m)->dice[i] > 6 ||
		    (armed_move(m)->dice[i] > 0) != (i < dice_to_roll(g)))
			return false;
	}
	return true;
}

/* Whether the side that was hit has more than one way to spread the hits. */
static bool leaves_a_choice(const struct fight *f, int seat, enum target target, int hits)
{
	int units = 0;

	for (const struct fighter *who = f->fighters; who < f->fighters + f->count; who++)
		units += who->seat == seat && target_class(type_of(who->unit), f->at_sea) == target;
	return units > 1 && hits > 0 && hits < fight_strength(f, seat, target);
}

static void apply_fire(struct game *g, const struct move *m, struct events *out)
{
	struct battle *b = &armed_state(g)->battle;
	struct fight f = present_fight(g);
	struct facts *shot = &emit_unit(out, &event_fired, g, m->seat, b->unit)->facts;
	int8_t target = armed_move(m)->target;
	uint8_t taken[UNITS] = { 0 };

	armed_facts(shot)->target = target;
	armed_facts(shot)->hits_on = hits_on(type_of(b->unit), f.at_sea, target);
	memcpy(armed_facts(shot)->dice, armed_move(m)->dice, MAX_STRENGTH);
	for (int i = 0; i < dice_to_roll(g); i++)
		shot->count += armed_move(m)->dice[i] <= armed_facts(shot)->hits_on;

	owed_done(g, m->seat);
	if (leaves_a_choice(&f, shot->other, target, shot->count)) {
		b->target = target;
		b->hits = shot->count;
		owe(g, &duty_hits, shot->other);
		return;
	}
	orders_spread(&f, shot->other, target, shot->count, taken);
	battle_take_hits(g, shot->other, taken, out);
	battle_go_on(g, out);
}

static void list_fire(const struct game *g, struct move *m, struct moves *out)
{
	for (armed_move(m)->target = 0; armed_move(m)->target < TARGETS; armed_move(m)->target++)
		list_if_allowed(g, m, out);
}

static const struct field fire_fields[] = {
	{ "target", FIELD_NAME, FIELD_REQUIRED, OWN_AT(struct move, struct armed_move, target),
	  NAMED(target_names) },
	{ "dice", FIELD_NUMBER, OWN_LIST_AT(struct move, struct armed_move, dice), .min = 1,
	  .max = 6 },
	{ NULL },
};

const struct move_rule move_fire = {
	.name = "fire",
	.fields = fire_fields,
	.answers = DUTIES(&duty_fire),
	.check = check_fire,
	.draw = draw_fire,
	.check_chance = check_fire_dice,
	.apply = apply_fire,
	.list = list_fire,
};

static void apply_hold(struct game *g, const struct move *m, struct events *out)
{
	owed_done(g, m->seat);
	emit_unit(out, &event_held, g, m->seat, battle_of(g)->unit);
	battle_go_on(g, out);
}

const struct move_rule move_hold = { .name = "hold",
	                             .answers = DUTIES(&duty_hold),
	                             .apply = apply_hold };

static struct verdict check_retreat(const struct game *g, const struct move *m)
{
	int8_t unit = battle_of(g)->unit;

	if (!has_slot(g, m->seat))
		return REFUSED_FOR(why_nothing_owed);
	if (m->hex >= g->board.hex_count)
		return REFUSED_FOR(why_no_such_place);
	if (!has_hex(unit_retreats(g, m->seat, unit), m->hex))
		return REFUSED(why_no_retreat_there, .hex = m->hex, with_armed_facts(.unit = unit));
	return ALLOWED;
}

static void apply_retreat(struct game *g, const struct move *m, struct events *out)
{
	const struct battle *b = battle_of(g);

	owed_done(g, m->seat);
	side_of(g, m->seat)->units[b->unit].hex = m->hex;
	struct event *moved = emit_unit(out, &event_retreated, g, m->seat, b->unit);

	armed_facts(&moved->facts)->from = b->hex;
	battle_go_on(g, out);
}

static void list_retreat(const struct game *g, struct move *m, struct moves *out)
{
	if (has_slot(g, m->seat))
		list_hexes(g, m, unit_retreats(g, m->seat, battle_of(g)->unit), out);
}

static const struct field retreat_fields[] = {
	{ "to", FIELD_HEX, FIELD_REQUIRED, AT(struct move, hex) },
	{ NULL },
};

const struct move_rule move_retreat = {
	.name = "retreat",
	.fields = retreat_fields,
	.answers = DUTIES(&duty_fire, &duty_hold, &duty_retreat),
	.check = check_retreat,
	.apply = apply_retreat,
	.list = list_retreat,
};

/* How many of the waiting hits the unit could take. */
static int room_for_hits(const struct game *g, int seat, int unit)
{
	const struct battle *b = battle_of(g);
	const struct unit *u = unit_of(g, seat, unit);

	if (b->hits == 0 || u->hex != b->hex ||
	    (int)target_class(type_of(unit), is_sea(&g->board, b->hex)) != b->target)
		return 0;
	return u->strength;
}

static struct verdict check_hits(const struct game *g, const struct move *m)
{
	const struct battle *b = battle_of(g);
	bool fits = true;
	int total = 0;

	for (int unit = 0; unit < UNITS; unit++) {
		fits &= armed_move(m)->hits[unit] <= room_for_hits(g, m->seat, unit);
		total += armed_move(m)->hits[unit];
	}
	if (!fits || total != b->hits)
		return REFUSED(why_wrong_hits, .count = b->hits,
		               with_armed_facts(.target = b->target));
	return ALLOWED;
}

static void apply_hits(struct game *g, const struct move *m, struct events *out)
{
	owed_done(g, m->seat);
	armed_state(g)->battle.hits = armed_state(g)->battle.target = 0;
	battle_take_hits(g, m->seat, armed_move(m)->hits, out);
	battle_go_on(g, out);
}

static void list_hits(const struct game *g, struct move *m, struct moves *out)
{
	int hits = battle_of(g)->hits, pair[MAX_STACK], found = 0;

	for (int unit = 0; unit < UNITS; unit++) {
		if (room_for_hits(g, m->seat, unit) > 0)
			pair[found++] = unit;
	}
	for (int first = hits; first >= 0 && found == MAX_STACK; first--) {
		armed_move(m)->hits[pair[0]] = first;
		armed_move(m)->hits[pair[1]] = hits - first;
		list_if_allowed(g, m, out);
	}
}

static const struct field hits_fields[] = {
	{ "on", FIELD_TALLY, FIELD_REQUIRED, OWN_AT(struct move, struct armed_move, hits),
	  NAMED(unit_names), .max = MAX_STRENGTH },
	{ NULL },
};

const struct move_rule move_hits = {
	.name = "hits",
	.fields = hits_fields,
	.answers = DUTIES(&duty_hits),
	.check = check_hits,
	.apply = apply_hits,
	.list = list_hits,
};

static void start(struct game *g)
{
	armed_state(g)->battle = NO_BATTLE;
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type == &event_marched || event->type == &event_battle_ended)
		battle_begin_if_ready(g, out);
}

static const struct field battle_fields[] = {
	{ "at", FIELD_HEX, AT(struct battle, hex) },
	{ "round", FIELD_NUMBER, AT(struct battle, round), .max = ROUNDS + 1 },
	{ "seat", FIELD_SEAT, AT(struct battle, seat) },
	{ "unit", FIELD_NAME, AT(struct battle, unit), NAMED(unit_names) },
	{ "target", FIELD_CHOICE, AT(struct battle, target), NAMED(target_names) },
	{ "hits", FIELD_NUMBER, AT(struct battle, hits), .max = MAX_STRENGTH },
	{ NULL },
};

static const struct field saved[] = {
	{ "battle", FIELD_GROUP, OWN_AT(struct game, struct armed_state, battle),
	  .fields = battle_fields },
	{ NULL },
};

static struct verdict check_turn_may_end(const struct game *g, const struct move *m)
{
	if (m->rule == &move_end && contested_hexes(g))
		return REFUSED(why_battle_waits, .hex = first_hex(contested_hexes(g)));
	return ALLOWED;
}

const struct rule_module module_battles = {
	.moves = MOVES(&move_attack, &move_fire, &move_hold, &move_retreat, &move_hits),
	.duties = DUTIES(&duty_fire, &duty_hold, &duty_hits, &duty_retreat),
	.fields = saved,
	.start = start,
	.react = react,
	.fault = battle_fault,
	.check_move = check_turn_may_end,
};
