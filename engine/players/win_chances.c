#include "engine/players/win_chances.h"

#include <math.h>

#include "engine/players/description.h"

enum { GUESSES = 4 }; /* at the hands, for a view */
/* The networks understate a lead. This power of their chances fits the games of other levels. */
static const float SHARPNESS = 1.17F;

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

/* The chance that at least `needed` of `cards` new cards are points. */
static float chance_of_points(float each, int cards, int needed)
{
	if (needed <= 0 || needed > cards)
		return needed <= 0;
	return each * chance_of_points(each, cards - 1, needed - 1) +
	       (1 - each) * chance_of_points(each, cards - 1, needed);
}

float position_log_odds(const struct planner *planner, const struct position *position)
{
	const struct game *g = &position->game;
	int seat = planner->view->seat, cards = position_face_down(position);
	float scores[MAX_SEATS], rivals = 0, at_once = 0;

	score_seats(planner, position, scores);
	for (int other = 0; other < g->player_count; other++)
		rivals += other == seat ? 0 : expf(fminf(scores[other] - scores[seat], 40));
	if (cards > 0) {
		int needed = (2 * game_points_to_win(g) - game_half_points(g, seat) + 1) / 2;

		at_once = fminf(chance_of_points(planner->draws[DEV_POINT], cards, needed), 0.99F);
	}
	rivals = fmaxf(rivals, 1e-18F);
	return logf((1 + at_once * rivals) / ((1 - at_once) * rivals));
}

static void sharpen(float chances[], int count)
{
	float total = 0;

	for (int seat = 0; seat < count; seat++)
		total += chances[seat] = powf(chances[seat], SHARPNESS);
	for (int seat = 0; seat < count; seat++)
		chances[seat] /= total;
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
	for (int guess = 0; guess < GUESSES; guess++) {
		float chances[MAX_SEATS];

		position_imagine(&planner, &position);
		position_chances(&planner, &position, chances);
		for (int seat = 0; seat < g->player_count; seat++)
			out[seat] += chances[seat] / GUESSES;
	}
	sharpen(out, g->player_count);
}
