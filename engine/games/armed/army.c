/* A12 and A30: new units and steps of strength, for gold or a soldier card; and Biggest Army. */
#include "engine/games/armed/modules.h"

const struct duty duty_soldier = { "soldier" };
const struct event_type event_recruited = { "recruited" };
const struct event_type event_reinforced = { "reinforced" };
const struct reason why_no_gold = { "no_gold", "A12: a unit costs 2 gold, and a step 1" };
const struct reason why_no_reserve = { "no_reserve", "A7: no such unit is left in reserve" };
const struct reason why_no_base = {
	"no_base",
	"A12: a new unit arrives beside one of its owner's buildings",
};
const struct reason why_wrong_ground = {
	"wrong_ground",
	"A12, A17: battleships keep to the sea, and land units arrive on land",
};
const struct reason why_enemy_there = { "enemy_there", "A12: an enemy unit stands there" };
const struct reason why_hex_full = { "hex_full", "A13: two of the seat's units are there" };
const struct reason why_no_such_unit = { "no_such_unit", "there is no such unit" };
const struct reason why_off_the_map = { "off_the_map", "that unit is in reserve, or captured" };
const struct reason why_full_strength = { "full_strength", "A12: the most strength is 4" };
const struct reason why_no_use_for_soldier = {
	"no_use_for_soldier",
	"A12: no unit can be recruited or reinforced",
};

struct verdict check_on_map(const struct game *g, int seat, int unit)
{
	if (unit < 0 || unit >= UNITS)
		return REFUSED_FOR(why_no_such_unit);
	if (unit_of(g, seat, unit)->hex == NO_HEX)
		return REFUSED(why_off_the_map, with_armed_facts(.unit = unit));
	return ALLOWED;
}

struct event *emit_unit(struct events *out, const struct event_type *type, const struct game *g,
                        int seat, int unit)
{
	const struct unit *u = unit_of(g, seat, unit);

	return EMIT(out, *type, .seat = seat, .other = enemy_of(seat), .hex = u->hex,
	            .corner = NO_CORNER, .edge = NO_EDGE,
	            with_armed_facts(.unit = unit, .type = type_of(unit), .strength = u->strength));
}

static int price_of(const struct game *g, const struct move *m)
{
	if (game_duty(g, m->seat) == &duty_soldier)
		return 0;
	return m->rule == &move_recruit ? UNIT_PRICE : STEP_PRICE;
}

static struct verdict check_gold(const struct game *g, const struct move *m)
{
	int price = price_of(g, m);

	return gold_of(g, m->seat) < price ? REFUSED(why_no_gold, .count = price) : ALLOWED;
}

static void pay_for(struct game *g, const struct move *m)
{
	side_of(g, m->seat)->gold -= price_of(g, m);
	if (game_duty(g, m->seat) == &duty_soldier)
		owed_done(g, m->seat);
}

/* Of a new unit at a hex that touches a building of its owner. */
static struct verdict check_arrival(const struct game *g, int seat, int type, hex_id hex)
{
	if (unit_in_reserve(g, seat, type) == NO_UNIT)
		return REFUSED(why_no_reserve, with_armed_facts(.type = type));
	if (!is_ground_for(&g->board, type, hex))
		return REFUSED(why_wrong_ground, .hex = hex, with_armed_facts(.type = type));
	if (units_at(g, enemy_of(seat), hex) > 0)
		return REFUSED(why_enemy_there, .hex = hex, .other = enemy_of(seat));
	if (units_at(g, seat, hex) == MAX_STACK)
		return REFUSED(why_hex_full, .hex = hex);
	return ALLOWED;
}

static struct verdict check_recruit(const struct game *g, const struct move *m)
{
	int8_t type = armed_move(m)->type;

	if (type < 0 || type >= UNIT_TYPES)
		return REFUSED_FOR(why_no_such_unit);
	if (m->hex >= g->board.hex_count)
		return REFUSED_FOR(why_no_such_place);
	if (!(seats_at_hex(g, m->hex) & 1U << m->seat))
		return REFUSED(why_no_base, .hex = m->hex, with_armed_facts(.type = type));
	return check_arrival(g, m->seat, type, m->hex);
}

static void apply_recruit(struct game *g, const struct move *m, struct events *out)
{
	int unit = unit_in_reserve(g, m->seat, armed_move(m)->type);

	pay_for(g, m);
	side_of(g, m->seat)->units[unit] =
		(struct unit){ m->hex, revision_of(g)->recruit_strength };
	emit_unit(out, &event_recruited, g, m->seat, unit);
}

static void list_recruit(const struct game *g, struct move *m, struct moves *out)
{
	hex_set bases = base_hexes(g, m->seat);

	for (int type = 0; type < UNIT_TYPES; type++) {
		armed_move(m)->type = type;
		for (hex_set left = bases; left;) {
			m->hex = take_hex(&left);
			list_if_allowed(g, m, out);
		}
	}
}

static const struct field recruit_fields[] = {
	{ "type", FIELD_NAME, FIELD_REQUIRED, OWN_AT(struct move, struct armed_move, type),
	  NAMED(unit_type_names) },
	{ "at", FIELD_HEX, FIELD_REQUIRED, AT(struct move, hex) },
	{ NULL },
};

const struct move_rule move_recruit = {
	.name = "recruit",
	.fields = recruit_fields,
	.when = WHEN_ACTING,
	.answers = DUTIES(&duty_soldier),
	.check = check_recruit,
	.check_means = check_gold,
	.apply = apply_recruit,
	.list = list_recruit,
};

static struct verdict check_reinforce(const struct game *g, const struct move *m)
{
	int8_t unit = armed_move(m)->unit;
	struct verdict verdict = check_on_map(g, m->seat, unit);

	if (!verdict.why && unit_of(g, m->seat, unit)->strength == MAX_STRENGTH)
		return REFUSED(why_full_strength, with_armed_facts(.unit = unit));
	return verdict;
}

static void apply_reinforce(struct game *g, const struct move *m, struct events *out)
{
	pay_for(g, m);
	side_of(g, m->seat)->units[armed_move(m)->unit].strength++;
	emit_unit(out, &event_reinforced, g, m->seat, armed_move(m)->unit);
}

static void list_reinforce(const struct game *g, struct move *m, struct moves *out)
{
	for (armed_move(m)->unit = 0; armed_move(m)->unit < UNITS; armed_move(m)->unit++)
		list_if_allowed(g, m, out);
}

static const struct field reinforce_fields[] = {
	{ "unit", FIELD_NAME, FIELD_REQUIRED, OWN_AT(struct move, struct armed_move, unit),
	  NAMED(unit_names) },
	{ NULL },
};

const struct move_rule move_reinforce = {
	.name = "reinforce",
	.fields = reinforce_fields,
	.when = WHEN_ACTING,
	.answers = DUTIES(&duty_soldier),
	.check = check_reinforce,
	.check_means = check_gold,
	.apply = apply_reinforce,
	.list = list_reinforce,
};

static struct verdict check_soldier(const struct game *g, const struct move *m)
{
	if (game_duty(g, m->seat) == &duty_roll && !revision_of(g)->soldier_before_roll)
		return REFUSED_FOR(why_roll_first);
	for (int unit = 0; unit < UNITS; unit++) {
		const struct unit *u = unit_of(g, m->seat, unit);

		if (u->hex != NO_HEX && u->strength < MAX_STRENGTH)
			return ALLOWED;
	}
	for (hex_set bases = base_hexes(g, m->seat); bases;) {
		hex_id hex = take_hex(&bases);

		for (int type = 0; type < UNIT_TYPES; type++) {
			if (!check_arrival(g, m->seat, type, hex).why)
				return ALLOWED;
		}
	}
	return REFUSED_FOR(why_no_use_for_soldier);
}

static struct verdict check_soldier_card(const struct game *g, const struct move *m)
{
	return check_playable(g, m->seat, DEV_KNIGHT);
}

static void apply_soldier(struct game *g, const struct move *m, struct events *out)
{
	play_card(g, m->seat, DEV_KNIGHT, out);
	owe(g, &duty_soldier, m->seat);
}

const struct move_rule move_soldier = {
	.name = "soldier",
	.when = WHEN_ROLLING | WHEN_ACTING,
	.check = check_soldier,
	.check_means = check_soldier_card,
	.apply = apply_soldier,
};

static void start(struct game *g)
{
	for (int seat = 0; seat < SIDES; seat++) {
		for (int unit = 0; unit < UNITS; unit++)
			side_of(g, seat)->units[unit].hex = NO_HEX;
	}
}

/* An army that is too small for the award counts as none. */
static int army_score(const struct game *g, int seat)
{
	return army_size(g, seat) >= revision_of(g)->army_award_minimum ? army_size(g, seat) : 0;
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type == &event_recruited || event->type == &event_unit_lost) {
		int sizes[MAX_SEATS] = { army_score(g, NORTH), army_score(g, SOUTH) };

		decide_award(g, AWARD_ARMY, sizes, out);
	}
}

static const char *unit_fault(const struct game *g, int seat, int unit)
{
	const struct unit *u = unit_of(g, seat, unit);

	if (u->hex == NO_HEX)
		return u->strength > 0 ? "a unit off the map has strength" : NULL;
	if (u->strength == 0 || u->captured || g->turn_number == 0)
		return "a unit is on the map that cannot be";
	if (type_of(unit) == BATTLESHIP && !is_sea(&g->board, u->hex))
		return "a battleship is on land";
	return units_at(g, seat, u->hex) > MAX_STACK ? "too many units share a hex" : NULL;
}

static const char *fault(const struct game *g)
{
	const char *found = NULL;

	for (int i = 0; i < SIDES * UNITS && !found; i++)
		found = unit_fault(g, i / UNITS, i % UNITS);
	return found;
}

static const struct field unit_fields[] = {
	{ "at", FIELD_HEX, AT(struct unit, hex) },
	{ "strength", FIELD_NUMBER, AT(struct unit, strength), .max = MAX_STRENGTH },
	{ "moved", FIELD_FLAG, AT(struct unit, moved) },
	{ "captured", FIELD_FLAG, AT(struct unit, captured) },
	{ NULL },
};

static const struct field saved[] = {
	{ "north_units", FIELD_GROUP,
	  OWN_LIST_AT(struct game, struct armed_state, sides[NORTH].units), .fields = unit_fields },
	{ "south_units", FIELD_GROUP,
	  OWN_LIST_AT(struct game, struct armed_state, sides[SOUTH].units), .fields = unit_fields },
	{ NULL },
};

const struct rule_module module_army = {
	.moves = MOVES(&move_recruit, &move_reinforce, &move_soldier),
	.duties = DUTIES(&duty_soldier),
	.fields = saved,
	.start = start,
	.react = react,
	.fault = fault,
};
