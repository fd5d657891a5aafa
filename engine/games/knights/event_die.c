/* K5, K6, K12 and K28: the third die, and the order in which a roll is settled. */
#include "engine/games/knights/modules.h"

const struct duty duty_aqueduct = { "aqueduct", .together = true };
const struct event_type event_gate = { "gate" };
const struct event_type event_roll_pays = { "roll_pays", .topic = TOPIC_DICE };
const struct event_type event_aqueduct = { "aqueduct" };

static bool rolls(const struct move *m)
{
	return m->rule == &move_roll || m->rule == &move_alchemist;
}

/* Three sides are the gates, and the other three the ship. */
static bool draw_face(const struct game *g, struct move *m, struct chance *chance)
{
	if (!rolls(m))
		return false;
	unsigned side = chance->below(chance, 6);

	m->face = side < TRACKS ? side : FACE_SHIP;
	return true;
}

static bool check_face(const struct game *g, const struct move *m)
{
	return !rolls(m) || (m->face >= 0 && m->face < FACES);
}

static void note_roll(struct game *g, const struct move *m, struct events *out)
{
	struct knights_state *s = state_of(g);

	if (!rolls(m))
		return;
	s->stage = ROLL_EVENT;
	s->red_die = m->dice[1];
	s->roll_sum = m->dice[0] + m->dice[1];
	s->face = m->face;
	s->paid = 0;
}

static const struct field face_fields[] = {
	{ "event", FIELD_NAME, AT(struct move, face), NAMED(face_names) },
	{ NULL },
};

static const struct added_chance event_die = { face_fields, draw_face, check_face, note_roll };

static void open_gate(struct game *g, int track, int red_die, struct events *out)
{
	seat_set lucky = 0;

	for (int seat = 0; seat < g->player_count; seat++) {
		int level = domain_of(g, seat)->levels[track];

		if (level > 0 && red_die <= level + 1)
			lucky |= 1U << seat;
	}
	EMIT(out, event_gate, .seat = g->turn, .count = red_die, OWN(.track = track));
	owe_draws(g, lucky, track);
}

static bool bank_has_a_resource(const struct game *g)
{
	struct cards resources = bank_resources(g);

	return cards_total(&resources) > 0;
}

static void owe_aqueducts(struct game *g)
{
	for (int seat = 0; seat < g->player_count && bank_has_a_resource(g); seat++) {
		if (has_power(g, seat, SCIENCE) && !(state_of(g)->paid >> seat & 1))
			owe(g, &duty_aqueduct, seat);
	}
}

static void go_on(struct game *g, struct events *out)
{
	struct knights_state *s = state_of(g);

	if (s->stage != ROLL_SETTLED && game_half_points(g, g->turn) >= 2 * game_points_to_win(g))
		s->stage = ROLL_SETTLED; /* K4 */
	if (s->stage == ROLL_EVENT) {
		s->stage = ROLL_DISCARDS;
		if (s->face == FACE_SHIP)
			advance_barbarians(g, out);
		else
			open_gate(g, s->face, s->red_die, out);
		return;
	}
	if (s->stage == ROLL_DISCARDS) {
		s->stage = ROLL_PAYOUT;
		owe_drops(g);
		if (g->owed_count > 0)
			return;
	}
	if (s->stage == ROLL_PAYOUT) {
		s->stage = s->roll_sum == 7 ? ROLL_SETTLED : ROLL_AQUEDUCTS;
		put_dropped_cards_under(g);
		EMIT(out, event_roll_pays, .seat = g->turn, .count = s->roll_sum);
	} else if (s->stage == ROLL_AQUEDUCTS) {
		s->stage = ROLL_SETTLED;
		owe_aqueducts(g);
	}
}

static struct verdict check_aqueduct(const struct game *g, const struct move *m)
{
	if (!is_resource(m->kind))
		return REFUSED_FOR(why_resource_needed);
	struct cards card = cards_of(m->kind, 1);

	return check_bank_has(g, &card);
}

static void apply_aqueduct(struct game *g, const struct move *m, struct events *out)
{
	struct cards card = cards_of(m->kind, 1);

	owed_done(g, m->seat);
	cards_move(&g->bank, &g->players[m->seat].hand, card);
	EMIT(out, event_aqueduct, .seat = m->seat, .get = card);
	for (int seat = 0; seat < g->player_count && !bank_has_a_resource(g); seat++) {
		if (game_duty(g, seat) == &duty_aqueduct)
			owed_done(g, seat);
	}
}

const struct move_rule move_aqueduct = {
	.name = "aqueduct",
	.fields = fields_kind,
	.answers = DUTIES(&duty_aqueduct),
	.check = check_aqueduct,
	.apply = apply_aqueduct,
	.list = list_kinds,
};

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (state_of(g)->stage == ROLL_AQUEDUCTS &&
	    (event->type == &event_produced || event->type == &event_took))
		state_of(g)->paid |= 1U << event->facts.seat;
}

static const char *fault(const struct game *g)
{
	return knights_state(g)->stage == ROLL_EVENT ? "the event die has not been settled" : NULL;
}

const struct rule_module module_event_die = {
	.moves = MOVES(&move_aqueduct),
	.duties = DUTIES(&duty_aqueduct),
	.added_chance = &event_die,
	.react = react,
	.go_on = go_on,
	.fault = fault,
};
