/* C9: on a 7, everyone over the hand limit discards half. */
#include <limits.h>

#include "engine/rules/modules.h"

const struct duty duty_discard = { "discard", WHEN_DISCARDING, .together = true };
const struct event_type event_must_discard = { "must_discard" };
const struct event_type event_discarded = { "discarded" };
const struct reason why_wrong_discard = {
	"wrong_discard",
	"C9: a discard is half of the hand, rounded down",
};

int game_hand_limit(const struct game *g, int seat)
{
	int limit = g->options.hand_limit;

	if (limit == 0 || game_is_sheltered(g, seat))
		return INT_MAX;
	FOR_EACH_MODULE_WITH(extra_hand_limit, module, g)
		limit += module->extra_hand_limit(g, seat);
	return limit;
}

int game_discard_owed(const struct game *g, int seat)
{
	return game_duty(g, seat) == &duty_discard ? owed_by(g, seat)->count : 0;
}

static struct verdict check_discard(const struct game *g, const struct move *m)
{
	int owed = game_discard_owed(g, m->seat);

	if (cards_total(&m->give) != owed)
		return REFUSED(why_wrong_discard, .count = owed);
	if (!cards_cover(&g->players[m->seat].hand, &m->give))
		return REFUSED(why_cannot_pay, .give = m->give);
	return ALLOWED;
}

static void apply_discard(struct game *g, const struct move *m, struct events *out)
{
	cards_move(&g->players[m->seat].hand, &g->bank, m->give);
	owed_done(g, m->seat);
	EMIT(out, event_discarded, .seat = m->seat, .give = m->give);
}

/* There are too many ways to list, so this gives one. */
static void list_discard(const struct game *g, struct move *m, struct moves *out)
{
	m->give = cards_from_highest_piles(g->players[m->seat].hand, game_discard_owed(g, m->seat));
	list_if_allowed(g, m, out);
}

static const struct field discard_fields[] = {
	{ "cards", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, give) },
	{ NULL },
};

const struct move_rule move_discard = {
	.name = "discard",
	.fields = discard_fields,
	.when = WHEN_DISCARDING,
	.check = check_discard,
	.apply = apply_discard,
	.list = list_discard,
};

void owe_half_the_hand(struct game *g, int seat, struct events *out)
{
	int half = game_hand_size(g, seat) / 2;

	owe(g, &duty_discard, seat)->count = half;
	EMIT(out, event_must_discard, .seat = seat, .count = half);
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (!is_payout(g, event) || event->facts.count != 7)
		return;
	for (int seat = 0; seat < g->player_count; seat++) {
		if (game_hand_size(g, seat) > game_hand_limit(g, seat))
			owe_half_the_hand(g, seat, out);
	}
}

const struct rule_module module_discards = {
	.moves = MOVES(&move_discard),
	.duties = DUTIES(&duty_discard),
	.react = react,
	.topics = 1 << TOPIC_DICE,
};
