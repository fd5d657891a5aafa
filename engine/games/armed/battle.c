#include "engine/games/armed/battle.h"

#include "engine/games/armed/modules.h"
#include "engine/games/armed/movement.h"

const struct duty duty_fire = { "fire" };
const struct duty duty_hold = { "hold" };
const struct duty duty_hits = { "hits" };
const struct duty duty_retreat = { "retreat" };
const struct event_type event_battle_began = { "battle_began" };
const struct event_type event_round_began = { "round_began" };
const struct event_type event_weakened = { "weakened" };
const struct event_type event_cornered = { "cornered" };
const struct event_type event_unit_lost = { "unit_lost" };
const struct event_type event_battle_ended = { "battle_ended" };

struct move battle_ordered_move(const struct game *g, int seat)
{
	const struct battle *b = battle_of(g);
	struct fight f = present_fight(g);
	struct move m = move_of(&move_hold, seat);

	if (game_duty(g, seat) == &duty_fire) {
		m.rule = &move_fire;
		armed_move(&m)->target = orders_target(&f, seat, b->unit);
	} else if (game_duty(g, seat) == &duty_hits) {
		m.rule = &move_hits;
		orders_spread(&f, seat, b->target, b->hits, armed_move(&m)->hits);
	}
	return m;
}

static void lose_unit(struct game *g, int seat, int unit, struct events *out)
{
	emit_unit(out, &event_unit_lost, g, seat, unit);
	side_of(g, seat)->units[unit] = (struct unit){ NO_HEX, .captured = true };
}

void battle_take_hits(struct game *g, int seat, const uint8_t hits[UNITS], struct events *out)
{
	for (int unit = 0; unit < UNITS; unit++) {
		struct unit *u = &side_of(g, seat)->units[unit];

		if (hits[unit] == 0)
			continue;
		u->strength -= hits[unit];
		if (u->strength > 0)
			emit_unit(out, &event_weakened, g, seat, unit);
		else
			lose_unit(g, seat, unit, out);
	}
}

/* Moves on to the next slot of this round, and returns whether there is one. */
static bool take_next_slot(struct battle *b, const struct fight *f)
{
	int last = b->unit == NO_UNIT ? -1 : firing_rank(f->attacker, b->seat, b->unit);

	for (const struct fighter *who = f->fighters; who < f->fighters + f->count; who++) {
		if (firing_rank(f->attacker, who->seat, who->unit) > last) {
			b->seat = who->seat;
			b->unit = who->unit;
			return true;
		}
	}
	return false;
}

static void begin_round(struct battle *b, struct events *out)
{
	b->round++;
	b->unit = NO_UNIT;
	if (b->round <= ROUNDS)
		EMIT(out, event_round_began, .count = b->round);
}

/* Each of these two returns the duty that its step comes to, or NULL if it asks nothing. */
static const struct duty *step_in_round(struct game *g, const struct fight *f, struct events *out)
{
	struct battle *b = &armed_state(g)->battle;

	if (!take_next_slot(b, f)) {
		begin_round(b, out);
		return NULL;
	}
	if (orders_target(f, b->seat, b->unit) != TARGETS)
		return &duty_fire;
	return unit_retreats(g, b->seat, b->unit) ? &duty_hold : NULL;
}

static const struct duty *step_after_rounds(struct game *g, const struct fight *f,
                                            struct events *out)
{
	struct battle *b = &armed_state(g)->battle;
	struct fighter who = fight_next_to_leave(f, revision_of(g));

	b->seat = who.seat;
	b->unit = who.unit;
	if (unit_retreats(g, b->seat, b->unit))
		return &duty_retreat;
	emit_unit(out, &event_cornered, g, b->seat, b->unit);
	lose_unit(g, b->seat, b->unit, out);
	return NULL;
}

void battle_go_on(struct game *g, struct events *out)
{
	struct battle *b = &armed_state(g)->battle;

	while (has_hex(contested_hexes(g), b->hex)) {
		struct fight f = present_fight(g);
		const struct duty *duty = b->round <= ROUNDS ? step_in_round(g, &f, out)
		                                             : step_after_rounds(g, &f, out);

		if (duty) {
			owe(g, duty, b->seat);
			return;
		}
	}
	EMIT(out, event_battle_ended, .seat = units_at(g, NORTH, b->hex) > 0 ? NORTH : SOUTH,
	     .hex = b->hex, .corner = NO_CORNER, .edge = NO_EDGE);
	*b = NO_BATTLE;
}

void battle_begin(struct game *g, hex_id hex, struct events *out)
{
	armed_state(g)->battle.hex = hex;
	EMIT(out, event_battle_began, .seat = g->turn, .other = enemy_of(g->turn), .hex = hex,
	     .corner = NO_CORNER, .edge = NO_EDGE);
	begin_round(&armed_state(g)->battle, out);
	battle_go_on(g, out);
}

void battle_begin_if_ready(struct game *g, struct events *out)
{
	hex_set ready = battle_of(g)->hex == NO_HEX ? contested_hexes(g) : 0;

	for (int unit = 0; unit < UNITS && ready; unit++)
		ready &= ~unit_reach(g, g->turn, unit);
	if (ready)
		battle_begin(g, first_hex(ready), out);
}

/* Whether that is a decision which the battle, as it stands, could be waiting for. */
static bool fits_battle(const struct game *g, const struct owed *owed)
{
	const struct battle *b = battle_of(g);
	struct fight f = present_fight(g);

	if (owed->duty == &duty_hits)
		return owed->seat != b->seat && b->hits > 0 &&
		       b->hits < fight_strength(&f, owed->seat, b->target);
	if (owed->seat != b->seat || b->hits > 0)
		return false;
	if (owed->duty == &duty_fire)
		return orders_target(&f, b->seat, b->unit) != TARGETS;
	return (owed->duty == &duty_hold || owed->duty == &duty_retreat) &&
	       unit_retreats(g, b->seat, b->unit);
}

const char *battle_fault(const struct game *g)
{
	const struct battle *b = battle_of(g);

	if (b->hex == NO_HEX) {
		for (int i = 0; i < g->owed_count; i++) {
			if (duties_include(module_battles.duties, g->owed[i].duty))
				return "a decision of battle is owed, but no battle is fought";
		}
		return b->round > 0 || b->hits > 0 ? "a battle has no hex" : NULL;
	}
	if (b->round == 0 || b->seat == NO_SEAT || b->unit == NO_UNIT ||
	    unit_of(g, b->seat, b->unit)->hex != b->hex || !has_hex(contested_hexes(g), b->hex) ||
	    g->owed_count != 1 || !fits_battle(g, &g->owed[0]))
		return "the battle does not fit the units, or what is owed";
	return NULL;
}
