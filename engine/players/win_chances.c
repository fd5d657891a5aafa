#include "engine/players/win_chances.h"

#include <math.h>

#include "engine/players/description.h"

enum { GUESSES = 4 }; /* at the hands, for a view */

static void score_seats(const struct planner *planner, const struct position *position,
                        float out[MAX_SEATS])
{
	float inputs[MAX_SEATS][NETWORK_INPUTS];
	struct activations activations;

	describe_seats(planner, position, inputs);
	for (int seat = 0; seat < position->game.player_count; seat++)
		out[seat] = network_score(planner->network, inputs[seat], &activations);
}

void position_chances(const struct planner *planner, const struct position *position,
                      float out[MAX_SEATS])
{
	const struct game *g = &position->game;
	float scores[MAX_SEATS];

	if (g->winner != NO_SEAT) {
		for (int seat = 0; seat < g->player_count; seat++)
			out[seat] = seat == g->winner;
		return;
	}
	score_seats(planner, position, scores);
	chances_from_scores(scores, g->player_count, out);
}

/* How likely the others are to win, as a multiple of the chance of the planner's seat. */
static float odds_against(const struct planner *planner, const struct position *position)
{
	const struct game *g = &position->game;
	int seat = planner->view->seat;
	float scores[MAX_SEATS], odds = 0;

	score_seats(planner, position, scores);
	for (int other = 0; other < g->player_count; other++)
		odds += other == seat ? 0 : expf(fminf(scores[other] - scores[seat], 40));
	return fmaxf(odds, 1e-18F);
}

/* Goes through what the cards that were bought in imagination may be. */
struct new_cards {
	const struct planner *planner;
	struct position position; /* with the cards that have been chosen so far */
	float least_share; /* less likely sets of cards are left out */
	float won, lost;
};

static void judge_cards(struct new_cards *n, float share)
{
	const struct game *g = &n->position.game;
	bool wins = game_half_points(g, n->planner->view->seat) >= 2 * game_points_to_win(g);
	float against = wins ? 0.001F : odds_against(n->planner, &n->position);

	n->won += share / (1 + against);
	n->lost += share * against / (1 + against);
}

/* Shares `left` cards among the types from `dev` on. The shares are the multinomial ones. */
static void choose_cards(struct new_cards *n, int dev, int left, float share)
{
	if (left == 0 && share >= n->least_share)
		judge_cards(n, share);
	if (left == 0 || dev == DEV_CARDS)
		return;
	uint8_t *held = &n->position.game.players[n->planner->view->seat].dev[dev], before = *held;

	for (int taken = 0; taken <= left; taken++) {
		*held = before + taken;
		choose_cards(n, dev + 1, left - taken, share);
		share *= n->planner->draws[dev] * (left - taken) / (taken + 1);
	}
	*held = before;
}

float position_log_odds(const struct planner *planner, const struct position *position)
{
	int cards = 0;

	for (int dev = 0; dev < DEV_CARDS; dev++)
		cards += position->face_down[dev];
	if (cards == 0)
		return -logf(odds_against(planner, position));
	struct new_cards n = { planner, *position, .least_share = 0.03F / cards };

	for (int dev = 0; dev < DEV_CARDS; dev++)
		n.position.game.players[planner->view->seat].dev[dev] -= position->face_down[dev];
	choose_cards(&n, 0, cards, 1);
	return logf(n.won / n.lost);
}

void win_chances(const struct view *view, float out[MAX_SEATS])
{
	const struct game *g = &view->known;
	struct quick_chance chance = quick_chance(0);
	struct position position;
	struct planner planner;

	for (int seat = 0; seat < MAX_SEATS; seat++)
		out[seat] =
			g->turn_number == 0 && seat < g->player_count ? 1.0F / g->player_count : 0;
	if (g->turn_number == 0)
		return;
	planner_init(&planner, view, LEVEL_EXPERT, &chance.chance);
	planner.stronger_seat = NO_SEAT;
	for (int guess = 0; guess < GUESSES; guess++) {
		float chances[MAX_SEATS];

		position_imagine(&planner, &position);
		position_chances(&planner, &position, chances);
		for (int seat = 0; seat < g->player_count; seat++)
			out[seat] += chances[seat] / GUESSES;
	}
}
