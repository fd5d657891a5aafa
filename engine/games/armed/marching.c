/* A13 to A18: each unit moves once a turn. A move names only where it ends. */
#include "engine/games/armed/modules.h"
#include "engine/games/armed/movement.h"

const struct event_type event_marched = { "marched" };
const struct reason why_moved_already = { "moved_already", "A14: a unit moves once a turn" };
const struct reason why_there_already = { "there_already", "the unit stands there already" };
const struct reason why_no_ship = {
	"no_ship",
	"A15, A16: a land unit enters a sea hex only where its owner has a ship",
};
const struct reason why_no_way = {
	"no_way",
	"A15, A16: the seat's roads and ships do not lead there",
};
const struct reason why_too_far = { "too_far", "A15 to A18: the unit cannot move that far" };
const struct reason why_way_blocked = {
	"way_blocked",
	"A14: the unit would have to stop at an enemy on the way",
};
const struct reason why_canal_closed = {
	"canal_closed",
	"A17: enemy land units stand on both sides of the canal",
};

/* How many steps lead from one hex to the other, or 0 if none do. */
static int steps_needed(const struct movement *movement, hex_id from, hex_id to)
{
	if (!has_hex(hexes_within(movement, from, MAP_HEXES), to))
		return 0;
	int steps = 1;

	while (!has_hex(hexes_within(movement, from, steps), to))
		steps++;
	return steps;
}

/* An enemy on a way that is short enough, or NO_HEX. `clear` has no enemies. */
static hex_id find_blocker(const struct movement *clear, hex_set enemies, hex_id from, hex_id to)
{
	for (enemies &= ~hex_bit(to); enemies;) {
		hex_id hex = take_hex(&enemies);
		int there = steps_needed(clear, from, hex), onward = steps_needed(clear, hex, to);

		if (there > 0 && onward > 0 && there + onward <= unit_ranges[clear->type])
			return hex;
	}
	return NO_HEX;
}

/* Fills in why a hex with room is out of the unit's reach. */
static const struct reason *find_obstacle(const struct game *g, const struct move *m,
                                          struct facts *facts)
{
	hex_id from = unit_of(g, m->seat, armed_move(m)->unit)->hex;
	struct movement movement;

	movement_init(&movement, g, m->seat, type_of(armed_move(m)->unit));
	if (movement.type == BATTLESHIP && !is_sea(&g->board, m->hex))
		return &why_wrong_ground;
	if (is_land_type(movement.type) && is_sea(&g->board, m->hex) &&
	    !has_hex(ship_hexes(g, m->seat), m->hex))
		return &why_no_ship;

	hex_set enemies = movement.enemies;

	movement.enemies = 0;
	armed_facts(facts)->from = find_blocker(&movement, enemies, from, m->hex);
	if (armed_facts(facts)->from != NO_HEX)
		return &why_way_blocked;
	for (int i = 0; i < CANALS; i++)
		movement.closed[i] = false;
	facts->count = steps_needed(&movement, from, m->hex);
	if (facts->count == 0)
		return &why_no_way;
	return facts->count > unit_ranges[movement.type] ? &why_too_far : &why_canal_closed;
}

static struct verdict check_march(const struct game *g, const struct move *m)
{
	int8_t unit = armed_move(m)->unit;
	struct verdict verdict = check_on_map(g, m->seat, unit);

	if (verdict.why)
		return verdict;
	if (m->hex >= g->board.hex_count)
		return REFUSED_FOR(why_no_such_place);
	if (has_hex(unit_reach(g, m->seat, unit), m->hex))
		return ALLOWED;

	verdict.facts = (struct facts){
		.other = enemy_of(m->seat),
		.hex = m->hex,
		with_armed_facts(.unit = unit, .type = type_of(unit)),
	};
	if (unit_of(g, m->seat, unit)->moved)
		verdict.why = &why_moved_already;
	else if (unit_of(g, m->seat, unit)->hex == m->hex)
		verdict.why = &why_there_already;
	else if (units_at(g, m->seat, m->hex) == MAX_STACK)
		verdict.why = &why_hex_full;
	else
		verdict.why = find_obstacle(g, m, &verdict.facts);
	return verdict;
}

static void apply_march(struct game *g, const struct move *m, struct events *out)
{
	struct unit *u = &side_of(g, m->seat)->units[armed_move(m)->unit];
	hex_id from = u->hex;

	u->hex = m->hex;
	u->moved = true;
	struct event *moved = emit_unit(out, &event_marched, g, m->seat, armed_move(m)->unit);

	armed_facts(&moved->facts)->from = from;
}

/* The reach is the check, and finding it once for each unit is much faster. */
static void list_march(const struct game *g, struct move *m, struct moves *out)
{
	for (armed_move(m)->unit = 0; armed_move(m)->unit < UNITS; armed_move(m)->unit++) {
		hex_set reach = unit_reach(g, m->seat, armed_move(m)->unit);

		while (reach) {
			m->hex = take_hex(&reach);
			moves_add(out, m);
		}
	}
}

static const struct field march_fields[] = {
	{ "unit", FIELD_NAME, FIELD_REQUIRED, OWN_AT(struct move, struct armed_move, unit),
	  NAMED(unit_names) },
	{ "to", FIELD_HEX, FIELD_REQUIRED, AT(struct move, hex) },
	{ NULL },
};

const struct move_rule move_march = {
	.name = "move",
	.fields = march_fields,
	.when = WHEN_ACTING,
	.check = check_march,
	.apply = apply_march,
	.list = list_march,
};

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type != &event_turn_ended)
		return;
	for (int unit = 0; unit < UNITS; unit++)
		side_of(g, event->facts.seat)->units[unit].moved = false;
}

const struct rule_module module_marching = { .moves = MOVES(&move_march), .react = react };
