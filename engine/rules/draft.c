/* C6: in playing order and then in reverse, each places a free settlement and a road at it. */
#include "engine/rules/modules.h"

const struct duty duty_draft_settle = { "draft_settle", WHEN_FREE_SETTLEMENT };
const struct duty duty_draft_road = { "draft_road", WHEN_FREE_ROAD };
const struct event_type event_starting_cards = { "starting_cards" };

static int buildings_of(const struct game *g, int seat)
{
	return g->players[seat].placed[PIECE_SETTLEMENT] + g->players[seat].placed[PIECE_CITY];
}

static void ask_next(struct game *g)
{
	int placed = 0;

	for (int seat = 0; seat < g->player_count; seat++)
		placed += buildings_of(g, seat);
	if (placed >= 2 * g->player_count)
		return;
	g->turn = placed < g->player_count ? placed : 2 * g->player_count - 1 - placed;
	owe(g, &duty_draft_settle, g->turn);
}

static void settled(struct game *g, int seat, corner_id corner, struct events *out)
{
	if (buildings_of(g, seat) == 2) {
		struct cards cards = harvest_at(g, corner, 1);

		cards_move(&g->bank, &g->players[seat].hand, cards);
		if (cards_total(&cards) > 0)
			EMIT(out, event_starting_cards, .seat = seat, .get = cards);
	}
	owe(g, &duty_draft_road, seat)->corner = corner;
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (g->turn_number > 0)
		return;
	if (event->type == &event_built && event->facts.corner != NO_CORNER)
		settled(g, event->facts.seat, event->facts.corner, out);
	else if (g->owed_count == 0) /* the road is placed, and what it brought is chosen */
		ask_next(g);
}

const struct rule_module module_draft = {
	.duties = DUTIES(&duty_draft_settle, &duty_draft_road),
	.start = ask_next,
	.react = react,
};
