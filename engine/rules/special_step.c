/* C24: after a turn, those who asked for it may build and buy, in playing order. */
#include "engine/rules/modules.h"

const struct duty duty_special = { "special", WHEN_SPECIAL, .why_no_other = &why_only_building };
const struct event_type event_special_asked = { "special_asked" };
const struct reason why_no_special_step = {
	"no_special_step",
	"C24: a special step is asked for during another's turn, with five or more players, unless turns are paired",
};
const struct reason why_only_building = {
	"only_building",
	"C24: a special step is only for building and buying",
};
const struct reason why_already_asked = { "already_asked", "C24: the seat has already asked" };

struct requests {
	bool from[MAX_SEATS];
};

static struct verdict check_special(const struct game *g, const struct move *m)
{
	if (!game_has_extra_turns(g, EXTRA_TURN_SPECIAL) || g->turn_number == 0 || g->turn_over ||
	    m->seat == g->turn)
		return REFUSED_FOR(why_no_special_step);
	const struct requests *asked = module_state(g, &module_special_step);

	if (asked->from[m->seat])
		return REFUSED_FOR(why_already_asked);
	return ALLOWED;
}

static void apply_special(struct game *g, const struct move *m, struct events *out)
{
	struct requests *asked = module_state(g, &module_special_step);

	asked->from[m->seat] = true;
	EMIT(out, event_special_asked, .seat = m->seat);
}

const struct move_rule move_special = {
	.name = "special",
	.when = WHEN_ANY,
	.check = check_special,
	.apply = apply_special,
};

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type != &event_turn_ended)
		return;
	struct requests *asked = module_state(g, &module_special_step);

	/* The last to go is the first onto the stack. */
	for (int after = g->player_count - 1; after > 0; after--) {
		int seat = (g->turn + after) % g->player_count;

		if (asked->from[seat])
			owe(g, &duty_special, seat);
		asked->from[seat] = false;
	}
}

static const struct field saved[] = {
	{ "special_asked", FIELD_SET, AT(struct requests, from) },
	{ NULL },
};

const struct rule_module module_special_step = {
	.moves = MOVES(&move_special),
	.duties = DUTIES(&duty_special),
	.state_size = sizeof(struct requests),
	.state_fields = saved,
	.react = react,
	.topics = 1 << TOPIC_TURN,
};
