/* Of the many places for a knight or a wall, the few that the search has to compare. */
#include "engine/games/knights/player/player.h"
#include "engine/pieces.h"

int odds_at(const struct game *g, corner_id corner)
{
	int odds = 0;

	for (int i = 0; i < 3; i++) {
		hex_id hex = g->board.corners[corner].hexes[i];

		odds += hex == NO_HEX ? 0 : token_odds(g->board.hexes[hex].number);
	}
	return odds;
}

static bool could_be_settled(const struct game *g, corner_id corner)
{
	return building_beside(g, corner) == NO_CORNER && !touches_no_land(g, corner);
}

/* A knight should be strong, keep off building sites, and guard the hexes that pay its owner. */
static int post_score(const struct game *g, const struct move *m)
{
	int score = 100 * KNIGHTS_MOVE(m)->strength + (could_be_settled(g, m->corner) ? 0 : 40);

	for (int i = 0; i < 3; i++) {
		hex_id hex = g->board.corners[m->corner].hexes[i];

		if (hex != NO_HEX && seats_at_hex(g, hex) >> m->seat & 1)
			score +=
				token_odds(g->board.hexes[hex].number) + (hex == g->robber ? 8 : 0);
	}
	return score;
}

static int city_score(const struct game *g, const struct move *m)
{
	return odds_at(g, m->corner) + (metropolis_at(g, m->corner) == NO_TRACK ? 0 : 40);
}

static int strength_score(const struct game *g, const struct move *m)
{
	return 100 * knight_strength(g, m->corner) + post_score(g, m);
}

static void list_best(const struct game *g, int seat, const struct move_rule *rule,
                      int (*score)(const struct game *, const struct move *), struct moves *out)
{
	game_legal_of(g, seat, rule, out);
	for (; out->count > 1; out->count--) {
		if (score(g, &out->items[out->count - 1]) > score(g, &out->items[0]))
			out->items[0] = out->items[out->count - 1];
	}
}

void list_one_new_knight(const struct game *g, int seat, struct moves *out)
{
	list_best(g, seat, &move_new_knight, post_score, out);
}

void list_retreats(const struct game *g, int seat, struct moves *out)
{
	list_best(g, seat, &move_knight_retreat, post_score, out);
}

void list_one_wall(const struct game *g, int seat, struct moves *out)
{
	list_best(g, seat, &move_wall, city_score, out);
}

void list_one_activation(const struct game *g, int seat, struct moves *out)
{
	list_best(g, seat, &move_activate, strength_score, out);
}

static void keep_if(const struct game *g, struct moves *moves,
                    bool (*is_useful)(const struct game *, const struct move *))
{
	int kept = 0;

	for (int i = 0; i < moves->count; i++) {
		if (is_useful(g, &moves->items[i]))
			moves->items[kept++] = moves->items[i];
	}
	moves->count = kept;
}

static bool displaces_or_clears_a_site(const struct game *g, const struct move *m)
{
	return knight_strength(g, m->corner) ||
	       (could_be_settled(g, KNIGHTS_MOVE(m)->from) && !could_be_settled(g, m->corner));
}

void list_useful_knight_moves(const struct game *g, int seat, struct moves *out)
{
	game_legal_of(g, seat, &move_move_knight, out);
	keep_if(g, out, displaces_or_clears_a_site);
}

static bool has_a_lot_to_sell(const struct game *g, const struct move *m)
{
	return g->players[m->seat].hand.of[m->kind] >= 2 && game_bank_rate(g, m->seat, m->kind) > 2;
}

void list_useful_fleets(const struct game *g, int seat, struct moves *out)
{
	game_legal_of(g, seat, &move_fleet, out);
	keep_if(g, out, has_a_lot_to_sell);
}
