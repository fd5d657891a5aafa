/* How the computer makes each decision of Cities & Knights. At sea it also knows Seafarers. */
#include <math.h>

#include "base/array.h"
#include "engine/games/knights/player/player.h"
#include "engine/games/seafarers/seafarers.h"
#include "engine/players/choose.h"
#include "engine/players/hand.h"

static void prepare(struct planner *planner)
{
	static const float demand[KNIGHTS_KINDS] = {
		[WOOD] = 0.8F, [BRICK] = 0.8F,       [SHEEP] = 0.85F,      [WHEAT] = 1.25F,
		[ORE] = 1.15F, [KIND_PAPER] = 0.92F, [KIND_CLOTH] = 0.63F, [KIND_COIN] = 0.58F,
	};

	for (int kind = 0; kind < KNIGHTS_KINDS; kind++)
		planner->demand[kind] = demand[kind];
	planner->prices[GOAL_CARD] = cards_sum(&price_of_knight, &price_of_activation);
}

static float score_deck(const struct planner *planner, const struct move *m)
{
	return -KNIGHTS_MOVE(m)->track;
}

static float score_taking(const struct planner *planner, const struct move *m)
{
	return worth_of_keeping(KNIGHTS_MOVE(m)->card);
}

static float score_dropping(const struct planner *planner, const struct move *m)
{
	return -score_taking(planner, m);
}

static float score_keeping_city(const struct planner *planner, const struct move *m)
{
	return odds_at(&planner->view->known, m->corner) +
	       3 * has_wall(&planner->view->known, m->corner);
}

static float score_losing_city(const struct planner *planner, const struct move *m)
{
	return -score_keeping_city(planner, m);
}

static float score_losing_knight(const struct planner *planner, const struct move *m)
{
	const struct game *g = &planner->view->known;

	return -2 * knight_strength(g, m->corner) - knight_is_active(g, m->corner);
}

static bool meet_duty_by_rule(const struct planner *planner, const struct duty *duty,
                              struct advice *out)
{
	static const struct {
		const struct duty *duty;
		const struct move_rule *rule;
		float (*score)(const struct planner *, const struct move *);
		const char *motive;
	} rules[] = {
		{ &duty_draw, &move_draw, score_deck },
		{ &duty_reward, &move_draw, score_deck },
		{ &duty_drop, &move_drop, score_dropping, "least_loss" },
		{ &duty_spy, &move_take_card, score_taking },
		{ &duty_metropolis, &move_metropolis, score_keeping_city, "metropolis" },
		{ &duty_lose_city, &move_lose_city, score_losing_city, "least_loss" },
		{ &duty_desert, &move_desert, score_losing_knight, "least_loss" },
	};

	for (int i = 0; i < COUNT_OF(rules); i++) {
		if (rules[i].duty != duty)
			continue;
		*out = (struct advice){ best_move(planner, rules[i].rule, -INFINITY,
			                          rules[i].score),
			                rules[i].motive };
		return true;
	}
	return false;
}

static struct move choose_aqueduct(const struct planner *planner)
{
	struct move take = move_of(&move_aqueduct, planner->view->seat);
	struct cards wish = hand_wishes(planner, 1);

	for (take.kind = 0; wish.of[take.kind] == 0; take.kind++)
		;
	return take;
}

static void choose_with(const struct planner *planner, struct advice *out,
                        void (*choose_the_rest)(const struct planner *, struct advice *))
{
	const struct game *g = &planner->view->known;
	const struct duty *duty = game_duty(g, planner->view->seat);

	if (duty == &duty_aqueduct) {
		*out = (struct advice){ choose_aqueduct(planner), "aqueduct" };
		return;
	}
	if (meet_duty_by_rule(planner, duty, out) || choose_card_by_rule(planner, out))
		return;
	choose_the_rest(planner, out);
	if (out->move.rule == &move_end && game_check(g, &out->move).why == &why_too_many_cards)
		meet_duty_by_rule(planner, &duty_drop, out);
}

static void choose(const struct planner *planner, struct advice *out)
{
	choose_with(planner, out, choose_by_search);
}

#define CARD(rule, motive) \
	{ \
		&(rule), motive, .first_only = true \
	}
#define KNOWN_MOVES \
	{ &move_improve, "improve" }, { &move_metropolis, "metropolis" }, \
		{ &move_new_knight, "defend", .list = list_one_new_knight }, \
		{ &move_promote, "defend" }, \
		{ &move_activate, "defend", .list = list_one_activation }, \
		{ &move_wall, "wall", .list = list_one_wall }, \
		{ &move_move_knight, "move_knight", .first_only = true, \
		  .list = list_useful_knight_moves }, \
		{ &move_knight_retreat, "retreat", .list = list_retreats }, \
		{ &move_chase, "chase", .first_only = true }, { &move_pass, "pass" }, \
		{ &move_give, "least_loss" }, { &move_take, "card_takes" }, \
		{ &move_crane, "improve" }, { &move_medicine, "city" }, \
		{ &move_fleet, "fleet", .first_only = true, .list = list_useful_fleets }, \
		CARD(move_engineer, "wall"), CARD(move_irrigation, "card_takes"), \
		CARD(move_mining, "card_takes"), CARD(move_road_building, "free_roads"), \
		CARD(move_smith, "defend"), CARD(move_merchant, "merchant"), \
		CARD(move_resource_monopoly, "monopoly"), CARD(move_trade_monopoly, "monopoly"), \
		CARD(move_bishop, "robber"), CARD(move_diplomat, "diplomat"), \
		CARD(move_warlord, "defend")

static const struct known_move land_moves[] = { KNOWN_MOVES, { NULL } };
static const struct known_move sea_moves[] = { KNOWN_MOVES, KNOWN_MOVES_AT_SEA, { NULL } };

const struct strategy strategy_knights = {
	.network = &network_knights,
	.moves = land_moves,
	.prepare = prepare,
	.choose = choose,
	.worth = knights_worth,
	.describe = describe_domain,
};

static void prepare_at_sea(struct planner *planner)
{
	prepare(planner);
	strategy_seafarers.prepare(planner);
}

static void choose_at_sea(const struct planner *planner, struct advice *out)
{
	choose_with(planner, out, strategy_seafarers.choose);
}

static float worth_at_sea(const struct planner *planner, const struct game *g, int seat)
{
	return knights_worth(planner, g, seat) + strategy_seafarers.worth(planner, g, seat);
}

static float settler_worth(const struct planner *planner, const struct game *g, int seat,
                           corner_id corner)
{
	return strategy_seafarers.settler_worth(planner, g, seat, corner);
}

static void spread_reach(const struct game *g, int seat, struct reach *reach)
{
	strategy_seafarers.spread_reach(g, seat, reach);
}

static bool may_settle(const struct game *g, int seat, corner_id corner)
{
	return strategy_seafarers.may_settle(g, seat, corner);
}

const struct strategy strategy_knights_at_sea = {
	.network = &network_knights,
	.moves = sea_moves,
	.prepare = prepare_at_sea,
	.choose = choose_at_sea,
	.worth = worth_at_sea,
	.describe = describe_domain,
	.settler_worth = settler_worth,
	.spread_reach = spread_reach,
	.may_settle = may_settle,
};
