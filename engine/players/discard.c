#include "engine/players/discard.h"

#include "engine/players/hand.h"
#include "engine/players/position.h"

static float worth_after(const struct planner *planner, const struct position *before,
                         const struct cards *given)
{
	struct position after = *before;
	struct game *g = &after.game;

	cards_move(&g->players[planner->view->seat].hand, &g->bank, *given);
	g->rolled =
		g->turn != planner->view->seat; /* in its own turn it is still the next to act */
	return position_worth(planner, &after);
}

/* Gives one card in place of another, if any such change helps. Returns whether it did. */
static bool improve(const struct planner *planner, const struct position *position,
                    struct cards *given)
{
	const struct cards *hand = &position->game.players[planner->view->seat].hand;
	const struct cards start = *given;
	float before = worth_after(planner, position, given), best = before;

	for (int kept = 0; kept < MAX_KINDS; kept++) {
		for (int lost = 0; lost < MAX_KINDS && start.of[kept] > 0; lost++) {
			struct cards other = start;

			if (lost == kept || start.of[lost] == hand->of[lost])
				continue;
			other.of[kept]--;
			other.of[lost]++;
			float worth = worth_after(planner, position, &other);

			if (worth > best) {
				best = worth;
				*given = other;
			}
		}
	}
	return best > before;
}

struct move best_discard(const struct planner *planner)
{
	struct move discard = hand_discard(planner);
	struct position position;

	if (!planner->network)
		return discard;
	position_imagine(planner, &position);
	for (int changes = cards_total(&discard.give); changes > 0; changes--) {
		if (!improve(planner, &position, &discard.give))
			break;
	}
	return discard;
}
