/* I21: the High Priests. One is taken on founding a second tribe, and used once. */
#include "engine/games/inca/modules.h"
#include "engine/option_types.h"

const struct option option_priests = {
	.name = "priests",
	.choices = CHOICES("off", "on"),
	.type = &option_switch,
};

const char *const priest_names[PRIESTS] = { "sun", "moon", "earth", "sea", "thunder" };

const struct duty duty_priest = { "priest" };
const struct event_type event_priest_taken = { "priest_taken" };
const struct event_type event_priest_used = { "priest_used" };
const struct reason why_priest_gone = { "priest_gone", "I21: that priest has been taken" };
const struct reason why_priest_not_held = {
	"priest_not_held",
	"I21: the seat does not hold that priest",
};
const struct reason why_no_such_dice = { "no_such_dice", "I21: a die shows 1 to 6" };
const struct reason why_no_building_there = {
	"no_building_there",
	"I21: the Earth priest needs one of the seat's buildings",
};
const struct reason why_one_for_one = {
	"one_for_one",
	"I21: the Sea priest swaps up to three cards, one for one",
};

static struct verdict check_take(const struct game *g, const struct move *m)
{
	int8_t priest = inca_move(m)->priest;

	if (priest < 0 || priest >= PRIESTS)
		return REFUSED_FOR(why_not_in_these_rules);
	if (inca_state(g)->priest_taken[priest])
		return REFUSED(why_priest_gone, with_inca_facts(.priest = priest));
	return ALLOWED;
}

static void apply_take(struct game *g, const struct move *m, struct events *out)
{
	int8_t priest = inca_move(m)->priest;

	inca_state(g)->priest_taken[priest] = true;
	inca_state(g)->players[m->seat].priest = priest;
	owed_done(g, m->seat);
	EMIT(out, event_priest_taken, .seat = m->seat, with_inca_facts(.priest = priest));
}

static void list_priests(const struct game *g, struct move *m, struct moves *out)
{
	for (int priest = 0; priest < PRIESTS; priest++) {
		inca_move(m)->priest = priest;
		list_if_allowed(g, m, out);
	}
}

static const struct field take_fields[] = {
	{ "name", FIELD_NAME, FIELD_REQUIRED, OWN_AT(struct move, struct inca_move, priest),
	  NAMED(priest_names) },
	{ NULL },
};

const struct move_rule move_priest = {
	.name = "priest",
	.fields = take_fields,
	.answers = DUTIES(&duty_priest),
	.check = check_take,
	.apply = apply_take,
	.list = list_priests,
};

const struct move_rule *const priest_moves[PRIESTS] = {
	&move_sun, &move_moon, &move_earth, &move_sea, &move_thunder,
};

static struct verdict check_held(const struct game *g, const struct move *m)
{
	int priest = 0;

	while (priest < PRIESTS - 1 && priest_moves[priest] != m->rule)
		priest++;
	if (inca_state(g)->players[m->seat].priest != priest)
		return REFUSED(why_priest_not_held, with_inca_facts(.priest = priest));
	return ALLOWED;
}

static void use_priest(struct game *g, int seat, struct events *out)
{
	struct inca_player *p = &inca_state(g)->players[seat];

	EMIT(out, event_priest_used, .seat = seat, with_inca_facts(.priest = p->priest));
	p->priest = NO_PRIEST;
}

static struct verdict check_sun(const struct game *g, const struct move *m)
{
	struct verdict held = check_held(g, m); /* so that nobody is asked for dice in vain */

	return held.why || are_dice(m->dice) ? held : REFUSED_FOR(why_no_such_dice);
}

static void apply_sun(struct game *g, const struct move *m, struct events *out)
{
	use_priest(g, m->seat, out);
	take_roll(g, m->dice, out);
}

/* Only the sum matters, so each is listed once. */
static void list_sun(const struct game *g, struct move *m, struct moves *out)
{
	for (int sum = 2; sum <= 12; sum++) {
		m->dice[0] = sum / 2;
		m->dice[1] = sum - sum / 2;
		list_if_allowed(g, m, out);
	}
}

const struct move_rule move_sun = {
	.name = "sun",
	.fields = fields_dice,
	.when = WHEN_ROLLING,
	.check = check_sun,
	.check_means = check_held,
	.apply = apply_sun,
	.list = list_sun,
};

static void apply_moon(struct game *g, const struct move *m, struct events *out)
{
	use_priest(g, m->seat, out);
	inca_state(g)->players[m->seat].under_moon = true;
}

const struct move_rule move_moon = {
	.name = "moon",
	.when = WHEN_ROLLING | WHEN_ACTING,
	.check_means = check_held,
	.apply = apply_moon,
};

static struct verdict check_earth(const struct game *g, const struct move *m)
{
	struct verdict held = check_held(g, m); /* so that nobody is asked for a corner in vain */

	if (held.why)
		return held;
	if (m->corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);
	if (g->corners[m->corner].owner != m->seat)
		return REFUSED(why_no_building_there, .corner = m->corner);
	return ALLOWED;
}

static void apply_earth(struct game *g, const struct move *m, struct events *out)
{
	int yield = g->rules->pieces[g->corners[m->corner].type]->yield;

	use_priest(g, m->seat, out);
	take_from_bank(g, m->seat, harvest_at(g, m->corner, yield), out);
}

const struct move_rule move_earth = {
	.name = "earth",
	.fields = fields_at_corner,
	.when = WHEN_ACTING,
	.check = check_earth,
	.check_means = check_held,
	.apply = apply_earth,
	.list = list_own_buildings,
};

static struct verdict check_may_use_sea(const struct game *g, const struct move *m)
{
	struct verdict held = check_held(g, m);

	return held.why ? held : check_trading_open(g, m);
}

static struct verdict check_sea(const struct game *g, const struct move *m)
{
	struct verdict may = check_may_use_sea(g, m); /* before the hand is looked at */
	int count = cards_total(&m->give);

	if (may.why)
		return may;
	if (count < 1 || count > MOST_SEA_CARDS || cards_total(&m->get) != count)
		return REFUSED(why_one_for_one, .count = MOST_SEA_CARDS);
	return check_exchange(g, m);
}

static void apply_sea(struct game *g, const struct move *m, struct events *out)
{
	use_priest(g, m->seat, out);
	apply_exchange(g, m, out);
}

/* Swaps of two or three cards are too many to list. */
static void list_sea(const struct game *g, struct move *m, struct moves *out)
{
	for (int kind = 0; kind < INCA_KINDS; kind++) {
		m->give = cards_of(kind, 1);
		list_gets(g, m, 1, 0, out);
	}
}

const struct move_rule move_sea = {
	.name = "sea",
	.fields = fields_give_get,
	.when = WHEN_ACTING,
	.check = check_sea,
	.check_means = check_may_use_sea,
	.apply = apply_sea,
	.list = list_sea,
};

static void apply_thunder(struct game *g, const struct move *m, struct events *out)
{
	use_priest(g, m->seat, out);
	grant_free_roads(g, m->seat);
}

const struct move_rule move_thunder = {
	.name = "thunder",
	.when = WHEN_ACTING,
	.check = check_road_possible,
	.check_means = check_held,
	.apply = apply_thunder,
};

static void start(struct game *g)
{
	for (int seat = 0; seat < MAX_SEATS; seat++)
		inca_state(g)->players[seat].priest = NO_PRIEST;
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type == &event_turn_began)
		inca_state(g)->players[event->facts.seat].under_moon = false;
	else if (event->type == &event_founded && inca_facts(&event->facts)->tribe == 2 &&
	         option_number(&g->options, &option_priests))
		owe(g, &duty_priest, event->facts.seat);
}

static const struct field saved[] = {
	{ "priests_taken", FIELD_SET, OWN_AT(struct game, struct inca_state, priest_taken) },
	{ NULL },
};

static bool is_under_the_moon(const struct game *g, int seat)
{
	return inca_state(g)->players[seat].under_moon;
}

const struct rule_module module_priests = {
	.moves = MOVES(&move_priest, &move_sun, &move_moon, &move_earth, &move_sea, &move_thunder),
	.duties = DUTIES(&duty_priest),
	.fields = saved,
	.start = start,
	.react = react,
	.is_sheltered = is_under_the_moon,
};
