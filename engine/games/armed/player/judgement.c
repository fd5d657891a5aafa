/* The computer player of Armed Settlers. Cards and building are left to the shared search. */
#include <math.h>

#include "engine/games/armed/battle.h"
#include "engine/games/armed/homelands.h"
#include "engine/games/armed/player/war.h"
#include "engine/players/choose.h"
#include "engine/players/position.h"

static const float WORTH_OF_GOLD_A_ROLL = 9;

/* A capture always pays, so the only question is which fate does more. */
static bool choose_capture(const struct mind *mind, struct advice *out)
{
	struct position now, next;
	struct moves moves;
	float most = -INFINITY;

	game_legal_of(&mind->view->known, mind->view->seat, &move_capture, &moves);
	if (moves.count > 0)
		position_imagine(mind, &now);
	for (const struct move *m = moves.items; m < moves.items + moves.count; m++) {
		position_after(mind, &now, *m, 0, &next);
		float worth = position_worth(mind, &next);

		if (worth > most) {
			most = worth;
			*out = (struct advice){ *m, m->own.armed.fate == FATE_REMOVE ? "remove"
				                                                     : "replace" };
		}
	}
	return moves.count > 0;
}

static bool choose_soldier(const struct view *view, struct advice *out)
{
	struct move soldier = move_of(&move_soldier, view->seat);

	if (game_check(&view->known, &soldier).why)
		return false;
	*out = (struct advice){ soldier, "soldier" };
	return true;
}

/* The shared search would count played knights towards the award for force. */
static void choose_in_peace(const struct mind *mind, struct advice *out)
{
	struct weights weights = *mind->weights;
	struct mind civilian = *mind;

	weights.award_hope[AWARD_ARMY] = weights.award_risk[AWARD_ARMY] = 0;
	weights.dev[DEV_KNIGHT] = UNIT_WORTH;
	civilian.weights = &weights;
	choose_by_search(&civilian, out);
}

/* Building comes before marching, since a new ship opens new ways. */
static void choose_in_turn(const struct mind *mind, struct advice *out)
{
	struct theatre theatre;

	if (choose_capture(mind, out))
		return;
	if (contested_hexes(&mind->view->known)) {
		theatre_open(&theatre, mind);
		choose_assault(&theatre, out);
		return;
	}
	choose_in_peace(mind, out);
	if (out->move.rule != &move_end || choose_soldier(mind->view, out))
		return;
	theatre_open(&theatre, mind);
	if (!choose_troops(&theatre, out))
		choose_operation(&theatre, out);
}

static void choose(const struct mind *mind, struct advice *out)
{
	const struct duty *duty = game_duty(&mind->view->known, mind->view->seat);
	struct theatre theatre;

	if (duty == &duty_arrange) {
		*out = (struct advice){ move_of(&move_arrange, mind->view->seat), "arrange" };
		out->move.own.armed.homeland = homeland_sensible(mind->view->seat, mind->chance);
	} else if (duty == &duty_act) {
		choose_in_turn(mind, out);
	} else if (duty == &duty_soldier) {
		theatre_open(&theatre, mind);
		choose_troops(&theatre, out);
	} else if (battle_of(&mind->view->known)->hex != NO_HEX) {
		theatre_open(&theatre, mind);
		choose_in_battle(&theatre, out);
	} else {
		choose_in_peace(mind, out);
	}
}

static float site_worth(const struct mind *mind, const struct game *g, corner_id corner)
{
	if (!has_hex(hexes_around(&g->board, corner), GOLD_HEX))
		return 0;
	return WORTH_OF_GOLD_A_ROLL * mind->horizon * mind->odds[GOLD_HEX];
}

static float worth(const struct mind *mind, const struct game *g, int seat)
{
	return WORTH_OF_GOLD_A_ROLL * mind->horizon * mind->odds[GOLD_HEX] * gold_yield(g, seat);
}

static bool may_settle(const struct game *g, int seat, corner_id corner)
{
	return is_on_island(&g->board, corner);
}

static const struct known_move moves[] = {
	{ &move_ship, "ship" },
	{ NULL },
};

const struct judgement judgement_armed = {
	.rules = &ruleset_armed,
	.moves = moves,
	.choose = choose,
	.worth = worth,
	.site_worth = site_worth,
	.may_settle = may_settle,
};
