/* A10 and A11: gold comes from rolling a 7, and from the gold hex. */
#include <limits.h>

#include "engine/games/armed/modules.h"

const struct event_type event_gold = { "gold" };

static void pay(struct game *g, int seat, int gold, struct events *out)
{
	side_of(g, seat)->gold += gold;
	if (gold > 0)
		EMIT(out, event_gold, .seat = seat, .count = gold);
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type != &event_rolled)
		return;
	if (event->facts.count == 7)
		pay(g, event->facts.seat, 1, out);
	if (event->facts.count != g->board.hexes[GOLD_HEX].number)
		return;
	for (int seat = 0; seat < SIDES; seat++)
		pay(g, seat, gold_yield(g, seat), out);
}

static const struct field saved[] = {
	{ "north_gold", FIELD_NUMBER, OWN_AT(struct game, struct armed_state, sides[NORTH].gold),
	  .max = INT_MAX / 2 },
	{ "south_gold", FIELD_NUMBER, OWN_AT(struct game, struct armed_state, sides[SOUTH].gold),
	  .max = INT_MAX / 2 },
	{ NULL },
};

const struct rule_module module_gold = { .fields = saved, .react = react };
