/* The progress cards that the computer plays by rule, and not by search. */
#include "base/array.h"
#include "engine/games/knights/player/player.h"
#include "engine/pieces.h"

struct move best_move(const struct planner *planner, const struct move_rule *rule, float least,
                      float (*score)(const struct planner *, const struct move *))
{
	struct move best = move_of(NULL, planner->view->seat);
	struct moves moves;

	game_legal_of(&planner->view->known, best.seat, rule, &moves);
	for (const struct move *m = moves.items; m < moves.items + moves.count; m++) {
		float scored = score(planner, m);

		if (scored > least) {
			least = scored;
			best = *m;
		}
	}
	return best;
}

/* The cards that a hex pays the planner's seat, less a share of what it pays the rivals. */
static float stake_in(const struct planner *planner, hex_id hex)
{
	const struct game *g = &planner->view->known;
	float stake = 0;

	for (int i = 0; i < 6 && terrain_produces(terrain_at(g, hex)); i++) {
		struct piece piece = g->corners[g->board.hex_links[hex].corners[i]];
		int cards = g->rules->pieces[piece.type]->yield;

		if (cards > 0)
			stake += cards * (piece.owner == planner->view->seat
			                          ? 1
			                          : -planner->rivalry[piece.owner]);
	}
	return stake;
}

/* A low red die draws more progress cards. */
static float score_dice(const struct planner *planner, const struct move *m)
{
	const struct game *g = &planner->view->known;
	float cards = -0.1F * m->dice[1];

	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		if (g->board.hexes[hex].number == m->dice[0] + m->dice[1] && hex != g->robber)
			cards += stake_in(planner, hex);
	}
	return cards;
}

static float score_victim(const struct planner *planner, const struct move *m)
{
	return game_hand_size(&planner->view->known, m->other) + planner->rivalry[m->other];
}

static float score_spying(const struct planner *planner, const struct move *m)
{
	return progress_count(&planner->view->known, m->other) + planner->rivalry[m->other];
}

/* The victim gives up their weakest knight, so those with only strong ones lose most. */
static float score_deserter(const struct planner *planner, const struct move *m)
{
	const struct game *g = &planner->view->known;

	return (float)(1 + defence_of(g, m->other)) / knight_count(g, m->other) +
	       planner->rivalry[m->other];
}

/* How many cards the seats that lead by `lead` points hold, up to `most` from each. */
static int cards_of_leaders(const struct planner *planner, int lead, int most)
{
	const struct game *g = &planner->view->known;
	int seat = planner->view->seat, cards = 0;

	for (int other = 0; other < g->player_count; other++) {
		int held = game_hand_size(g, other);

		if (other != seat &&
		    game_half_points(g, other) >= game_half_points(g, seat) + 2 * lead)
			cards += held < most ? held : most;
	}
	return cards;
}

static float score_wedding(const struct planner *planner, const struct move *m)
{
	return cards_of_leaders(planner, 1, 2);
}

static float score_saboteur(const struct planner *planner, const struct move *m)
{
	return cards_of_leaders(planner, 0, INT16_MAX) / 2.0F;
}

static float score_harbor(const struct planner *planner, const struct move *m)
{
	const struct cards *hand = &planner->view->known.players[m->seat].hand;

	return cards_total(hand) - hand->of[KIND_PAPER] - hand->of[KIND_CLOTH] -
	       hand->of[KIND_COIN];
}

static float score_visit(const struct planner *planner, const struct move *m)
{
	const struct game *g = &planner->view->known;

	if (game_hand_size(g, m->other) == 0)
		return 0;
	return g->players[m->seat].hand.of[m->kind] / planner->demand[m->kind];
}

/* It pays when the knight is in the way of a settlement or of the longest road. */
static float score_intrigue(const struct planner *planner, const struct move *m)
{
	const struct game *g = &planner->view->known;

	return (building_beside(g, m->corner) == NO_CORNER) + links_at(g, m->seat, m->corner) - 1;
}

/* The legal moves name one partner for each hex, so this tries all pairs itself. */
static struct move best_swap(const struct planner *planner, float least)
{
	const struct game *g = &planner->view->known;
	struct move swap = knights_move(&move_inventor, planner->view->seat);
	struct move best = move_of(NULL, swap.seat);

	for (swap.hex = 0; swap.hex < g->board.hex_count; swap.hex++) {
		for (hex_id other = 0; other < swap.hex && inventor_may_take(g, swap.hex);
		     other++) {
			int odds = token_odds(g->board.hexes[other].number) -
			           token_odds(g->board.hexes[swap.hex].number);
			float gain =
				odds * (stake_in(planner, swap.hex) - stake_in(planner, other));

			KNIGHTS_MOVE(&swap)->second_hex = other;
			if (gain > least && !game_check(g, &swap).why) {
				least = gain;
				best = swap;
			}
		}
	}
	return best;
}

bool choose_card_by_rule(const struct planner *planner, struct advice *out)
{
	/* Each is played as soon as it scores more than `enough`. */
	static const struct {
		const struct move_rule *rule;
		float (*score)(const struct planner *, const struct move *);
		float enough;
		const char *motive;
	} rules[] = {
		{ &move_alchemist, score_dice, 1.5F, "alchemist" },
		{ &move_spy, score_spying, 1, "card_takes" },
		{ &move_wedding, score_wedding, 1.5F, "card_takes" },
		{ &move_master_merchant, score_victim, 3, "card_takes" },
		{ &move_deserter, score_deserter, 0, "card_hinders" },
		{ &move_saboteur, score_saboteur, 3, "card_hinders" },
		{ &move_intrigue, score_intrigue, 0, "card_hinders" },
		{ &move_harbor, score_harbor, 2, "visit" },
		{ &move_visit, score_visit, 0, "visit" },
	};
	const struct game *g = &planner->view->known;
	bool must_use_one = progress_count(g, planner->view->seat) > PROGRESS_HAND_LIMIT;

	for (int i = 0; i < COUNT_OF(rules); i++) {
		float least = must_use_one ? 0 : rules[i].enough;

		*out = (struct advice){ best_move(planner, rules[i].rule, least, rules[i].score),
			                rules[i].motive };
		if (out->move.rule)
			return true;
	}
	if (is_in_hand(g, planner->view->seat, CARD_INVENTOR))
		*out = (struct advice){ best_swap(planner, must_use_one ? 0 : 1.5F), "inventor" };
	return out->move.rule;
}
