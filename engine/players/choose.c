#include "engine/players/choose.h"

#include "engine/players/discard.h"
#include "engine/players/draft.h"
#include "engine/players/position.h"
#include "engine/players/search.h"
#include "engine/rules/sea.h"

static const char *bank_motive(const struct game *g, const struct plan *plan)
{
	int8_t seat = plan->first.seat;

	if (plan->aim == &move_city)
		return "bank_for_city";
	if (plan->aim == &move_settle)
		return "bank_for_settlement";
	if (plan->aim == &move_road)
		return "bank_for_road";
	if (plan->aim == &move_ship)
		return "bank_for_ship";
	if (plan->aim == &move_buy)
		return "bank_for_card";
	return game_hand_size(g, seat) > game_hand_limit(g, seat) ? "bank_over_limit"
	                                                          : "bank_ahead";
}

static const char *road_motive(const struct planner *planner, const struct move *road)
{
	struct position before, after;

	position_imagine(planner, &before);
	position_after(planner, &before, *road, 0, &after);
	if (before.game.awards[AWARD_ROUTE] != road->seat &&
	    after.game.awards[AWARD_ROUTE] == road->seat)
		return "road_takes_award";
	if (after.board_value.of[road->seat].worth > before.board_value.of[road->seat].worth)
		return "road_to_site";
	if (after.game.players[road->seat].route_length >
	    before.game.players[road->seat].route_length)
		return "road_longer";
	return "road_spare";
}

static const char *motive_for(const struct planner *planner, const struct plan *plan)
{
	const struct game *g = &planner->view->known;
	const struct move *move = &plan->first;

	if (!move->rule)
		return NULL;
	if (plan->wins)
		return "win";
	if (move->rule == &move_roll)
		return "roll";
	if (move->rule == &move_end)
		return "save";
	if (move->rule == &move_bank)
		return bank_motive(g, plan);
	if (move->rule == &move_road ||
	    (move->rule == &move_ship && planner->strategy->spread_reach))
		return road_motive(planner, move);
	if (move->rule == &move_knight && is_robbed(g, move->seat))
		return "knight_frees";
	return search_known_move(planner, move->rule)->motive;
}

void choose_by_search(const struct planner *planner, struct advice *out)
{
	const struct duty *duty = game_duty(&planner->view->known, planner->view->seat);

	if (duty == &duty_discard) {
		*out = (struct advice){ best_discard(planner), "discard" };
	} else if (is_draft_duty(duty)) {
		out->move = draft_best(planner);
		out->motive = duty == &duty_draft_settle ? "draft_settle" : "road_to_site";
	} else {
		struct plan plan = search_turn(planner);

		*out = (struct advice){ plan.first, motive_for(planner, &plan) };
	}
}
