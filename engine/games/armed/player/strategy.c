/* The computer player of Armed Settlers. Cards and building are left to the shared search. */
#include <math.h>

#include "engine/games/armed/battle.h"
#include "engine/games/armed/homelands.h"
#include "engine/games/armed/player/army_choices.h"
#include "engine/players/choose.h"
#include "engine/players/position.h"

static const float WORTH_OF_GOLD_A_ROLL = 9;
/*
 * What a building on the island is worth beside its points and income, with the whole game ahead.
 * Units arrive there, it keeps the enemy from the site, and it can become a city.
 */
static const float WORTH_OF_A_BASE = 2.5F;

/* A capture always pays, so the only question is which choice does more. */
static bool choose_capture(const struct planner *planner, struct advice *out)
{
	struct position now, next;
	struct moves moves;
	float most = -INFINITY;

	game_legal_of(&planner->view->known, planner->view->seat, &move_capture, &moves);
	if (moves.count > 0)
		position_imagine(planner, &now);
	for (const struct move *m = moves.items; m < moves.items + moves.count; m++) {
		position_after(planner, &now, *m, 0, &next);
		float worth = position_worth(planner, &next);

		if (worth > most) {
			most = worth;
			*out = (struct advice){ *m, armed_move(m)->capture_choice == CAPTURE_REMOVE
				                            ? "remove"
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
static void choose_in_peace(const struct planner *planner, struct advice *out)
{
	struct weights weights = *planner->weights;
	struct planner builder = *planner;

	weights.award_hope[AWARD_ARMY] = weights.award_risk[AWARD_ARMY] = 0;
	weights.dev[DEV_KNIGHT] =
		UNIT_WORTH + STEP_WORTH * revision_of(&planner->view->known)->recruit_strength;
	if (!planner->network) /* which has learned what they are worth */
		builder.weights = &weights;
	choose_by_search(&builder, out);
}

/* Building comes before marching, since a new ship opens new ways. */
static void choose_in_turn(const struct planner *planner, struct advice *out)
{
	struct war_map war_map;

	if (choose_capture(planner, out))
		return;
	if (contested_hexes(&planner->view->known)) {
		war_map_init(&war_map, planner);
		choose_for_waiting_battle(&war_map, out);
		return;
	}
	choose_in_peace(planner, out);
	if (out->move.rule != &move_end || choose_soldier(planner->view, out))
		return;
	war_map_init(&war_map, planner);
	if (!choose_recruiting(&war_map, out))
		choose_operation(&war_map, out);
}

static void choose(const struct planner *planner, struct advice *out)
{
	const struct duty *duty = game_duty(&planner->view->known, planner->view->seat);
	struct war_map war_map;

	if (duty == &duty_arrange) {
		*out = (struct advice){ move_of(&move_arrange, planner->view->seat), "arrange" };
		armed_move(&out->move)->homeland =
			homeland_sensible(planner->view->seat, planner->chance);
	} else if (duty == &duty_act) {
		choose_in_turn(planner, out);
	} else if (duty == &duty_soldier) {
		war_map_init(&war_map, planner);
		choose_recruiting(&war_map, out);
	} else if (battle_of(&planner->view->known)->hex != NO_HEX) {
		war_map_init(&war_map, planner);
		choose_in_battle(&war_map, out);
	} else {
		choose_in_peace(planner, out);
	}
}

static float site_worth(const struct planner *planner, const struct game *g, corner_id corner)
{
	float worth = g->corners[corner].type == PIECE_NONE ? WORTH_OF_A_BASE : 0;

	if (has_hex(hexes_around(&g->board, corner), GOLD_HEX))
		worth += WORTH_OF_GOLD_A_ROLL * planner->odds[GOLD_HEX];
	return planner->horizon * worth;
}

static int island_buildings(const struct game *g, int seat)
{
	int count = 0;

	for (int corner = 0; corner < g->board.corner_count; corner++)
		count += g->corners[corner].owner == seat && is_on_island(&g->board, corner);
	return count;
}

static float worth(const struct planner *planner, const struct game *g, int seat)
{
	float gold = WORTH_OF_GOLD_A_ROLL * planner->odds[GOLD_HEX] * gold_yield(g, seat);

	return planner->horizon * (gold + WORTH_OF_A_BASE * island_buildings(g, seat));
}

static int army_strength(const struct game *g, int seat)
{
	int strength = 0;

	for (int unit = 0; unit < UNITS; unit++)
		strength += unit_of(g, seat, unit)->strength;
	return strength;
}

static void describe(const struct game *g, int seat, float out[OWN_INPUTS])
{
	out[0] = army_size(g, seat) / 3.0F - 2;
	out[1] = (army_size(g, seat) - army_size(g, enemy_of(seat))) / 2.0F;
	out[2] = army_strength(g, seat) / 8.0F - 2;
	out[3] = (army_strength(g, seat) - army_strength(g, enemy_of(seat))) / 5.0F;
	out[4] = fminf(gold_of(g, seat), 12) / 4;
	out[5] = gold_yield(g, seat) / 2.0F;
	out[6] = island_buildings(g, seat) / 2.0F;
	out[7] = g->players[seat].placed[piece_built_by(g->rules, &move_ship)] / 4.0F - 1;
}

static struct forces forces(const struct game *g, int seat)
{
	int strength = army_strength(g, seat);

	return (struct forces){ strength, UNIT_WORTH * army_size(g, seat) +
		                                  STEP_WORTH * (strength + gold_of(g, seat)) };
}

static bool may_settle(const struct game *g, int seat, corner_id corner)
{
	return is_on_island(&g->board, corner);
}

static const struct known_move moves[] = {
	{ &move_ship, "ship" },
	{ NULL },
};

const struct strategy strategy_armed = {
	.network = &network_armed,
	.moves = moves,
	.choose = choose,
	.worth = worth,
	.describe = describe,
	.forces = forces,
	.site_worth = site_worth,
	.may_settle = may_settle,
};
