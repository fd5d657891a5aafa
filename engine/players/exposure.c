#include "engine/players/exposure.h"

#include <math.h>

#include "engine/pieces.h"

enum { NUMBERS = 13 };

/* The hexes on which one seat might put the robber, added up by how much each appeals to it. */
struct targets {
	float appeal;
	float blocked[MAX_SEATS], thefts[MAX_SEATS];
};

struct survey {
	float envy[MAX_SEATS]; /* how much the others want to hurt each seat */
	float best_hex[MAX_SEATS];
	float paid[NUMBERS][MAX_SEATS];
	struct targets of[MAX_SEATS];
};

void count_cards_at(const struct game *g, hex_id hex, float out[MAX_SEATS])
{
	for (int seat = 0; seat < MAX_SEATS; seat++)
		out[seat] = 0;
	for (int i = 0; i < 6; i++) {
		corner_id corner = g->board.hex_links[hex].corners[i];

		if (corner == NO_CORNER || g->corners[corner].type == PIECE_NONE)
			continue;
		struct piece piece = g->corners[corner];

		out[piece.owner] += g->rules->pieces[piece.type]->yield;
	}
}

/* A thief strongly prefers the hex that does the most harm, and never takes one of its own. */
static void survey_hex(struct survey *s, const struct game *g, hex_id hex, float odds)
{
	float cards[MAX_SEATS], victims[MAX_SEATS], harm = 0, all_victims = 0;

	count_cards_at(g, hex, cards);
	for (int seat = 0; seat < MAX_SEATS; seat++) {
		float income = cards[seat] * odds;

		s->paid[g->board.hexes[hex].number][seat] += cards[seat];
		s->best_hex[seat] = income > s->best_hex[seat] ? income : s->best_hex[seat];
		harm += s->envy[seat] * income;
		all_victims += victims[seat] = cards[seat] > 0 ? s->envy[seat] : 0;
	}
	float appeal = harm * harm * harm * harm;

	for (int thief = 0; thief < g->player_count && appeal > 0; thief++) {
		if (cards[thief] > 0)
			continue;
		s->of[thief].appeal += appeal;
		for (int seat = 0; seat < MAX_SEATS; seat++) {
			s->of[thief].blocked[seat] += appeal * odds * cards[seat];
			s->of[thief].thefts[seat] += appeal / all_victims * victims[seat];
		}
	}
}

static struct exposure exposure_of(const struct survey *s, int seat, int players)
{
	struct exposure e = { .best_hex = s->best_hex[seat] };

	for (const struct targets *t = s->of; t < s->of + players; t++) {
		float share = t->appeal > 0 ? 1 / (t->appeal * (players - 1)) : 0;

		e.blocked += share * t->blocked[seat];
		e.thefts += share * t->thefts[seat];
	}
	for (int number = 2; number < NUMBERS; number++) {
		float odds = token_odds(number) / 36.0F, cards = s->paid[number][seat];

		e.paying_rolls += cards > 0 ? odds : 0;
		e.squares += odds * cards * cards;
	}
	return e;
}

void find_exposure(const struct planner *planner, const struct game *g,
                   struct exposure out[MAX_SEATS])
{
	struct survey survey = { 0 };

	for (int seat = 0; seat < g->player_count; seat++)
		survey.envy[seat] = expf(planner->weights->envy * apparent_points(g, seat));
	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		if (seats_at_hex(g, hex) && planner->odds[hex] > 0)
			survey_hex(&survey, g, hex, planner->odds[hex]);
	}
	for (int seat = 0; seat < g->player_count; seat++)
		out[seat] = exposure_of(&survey, seat, g->player_count);
}
