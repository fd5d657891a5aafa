#include "engine/players/choose.h"

#include "engine/players/draft.h"
#include "engine/players/hand.h"
#include "engine/players/position.h"
#include "engine/players/search.h"

static const char *bank_motive(const struct game *g, const struct plan *plan)
{
	int8_t seat = plan->first.seat;

	if (plan->aim == &move_city)
		return "bank_for_city";
	if (plan->aim == &move_settle)
		return "bank_for_settlement";
	if (plan->aim == &move_road)
		return "bank_for_road";
	if (plan->aim == &move_buy)
		return "bank_for_card";
	return game_hand_size(g, seat) > game_hand_limit(g, seat) ? "bank_over_limit"
	                                                          : "bank_ahead";
}

static const char *road_motive(const struct mind *mind, const struct move *road)
{
	struct position before, after;

	position_imagine(mind, &before);
	position_after(mind, &before, *road, 0, &after);
	if (before.game.awards[AWARD_ROUTE] != road->seat &&
	    after.game.awards[AWARD_ROUTE] == road->seat)
		return "road_takes_award";
	if (after.survey.of[road->seat].worth > before.survey.of[road->seat].worth)
		return "road_to_site";
	if (after.game.players[road->seat].route_length >
	    before.game.players[road->seat].route_length)
		return "road_longer";
	return "road_spare";
}

static const char *motive_for(const struct mind *mind, const struct plan *plan)
{
	const struct game *g = &mind->view->known;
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
	if (move->rule == &move_road)
		return road_motive(mind, move);
	if (move->rule == &move_knight && is_robbed(g, move->seat))
		return "knight_frees";
	return search_known_move(mind, move->rule)->motive;
}

void choose_by_search(const struct mind *mind, struct advice *out)
{
	const struct duty *duty = game_duty(&mind->view->known, mind->view->seat);

	if (duty == &duty_discard) {
		*out = (struct advice){ hand_discard(mind), "discard" };
	} else if (is_draft_duty(duty)) {
		out->move = draft_best(mind);
		out->motive = duty == &duty_draft_settle ? "draft_settle" : "road_to_site";
	} else {
		struct plan plan = search_turn(mind);

		*out = (struct advice){ plan.first, motive_for(mind, &plan) };
	}
}
