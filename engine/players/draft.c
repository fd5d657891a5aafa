#include "engine/players/draft.h"

#include <math.h>
#include <stdlib.h>

#include "engine/players/position.h"

struct choice {
	struct move move;
	float worth;
};

struct choices {
	int count;
	struct choice items[MAX_CORNERS];
};

static int by_worth(const void *one, const void *other)
{
	const struct choice *a = one, *b = other;

	if (a->worth != b->worth)
		return a->worth < b->worth ? 1 : -1;
	if (a->move.corner != b->move.corner)
		return a->move.corner - b->move.corner;
	return a->move.edge - b->move.edge;
}

static void sort_choices(struct choices *choices)
{
	qsort(choices->items, choices->count, sizeof *choices->items, by_worth);
}

/* The places open to `seat`, each worth what it would make of its income, the best first. */
static void rank_sites(const struct mind *mind, const struct position *position, int seat,
                       struct choices *out)
{
	struct moves sites;

	game_sites(&position->game, seat, &move_settle, &sites);
	out->count = sites.count;
	for (int i = 0; i < sites.count; i++) {
		struct economy economy = position->survey.of[seat].economy;

		economy_add(mind, &economy, sites.items[i].corner, 1);
		out->items[i] = (struct choice){ sites.items[i], economy_worth(mind, &economy) };
	}
	sort_choices(out);
}

/* The moves of the seat on turn that deserve a closer look. */
static void shortlist(const struct mind *mind, const struct position *position, int most,
                      struct choices *out)
{
	const struct game *g = &position->game;
	struct moves roads;

	if (game_duty(g, g->turn) == &duty_draft_settle) {
		rank_sites(mind, position, g->turn, out);
		out->count = out->count < most ? out->count : most;
		return;
	}
	game_legal_of(g, g->turn, &move_road, &roads);
	out->count = roads.count;
	for (int i = 0; i < roads.count; i++)
		out->items[i] = (struct choice){ roads.items[i], 0 };
}

/* Plays out the draft, with each seat taking what is best for it at the time. */
static void finish_draft(const struct mind *mind, struct position *position)
{
	while (is_draft_duty(game_duty(&position->game, position->game.turn))) {
		struct position before = *position, next;
		float best = -INFINITY;
		struct choices choices;

		shortlist(mind, &before, 3, &choices);
		for (int i = 0; i < choices.count; i++) {
			position_after(mind, &before, choices.items[i].move, 0, &next);
			if (next.survey.of[before.game.turn].worth > best) {
				best = next.survey.of[before.game.turn].worth;
				*position = next;
			}
		}
	}
}

struct move draft_best(const struct mind *mind)
{
	enum { WORTH_A_LOOK = 12 };
	struct position position, next;
	struct choices choices;

	position_imagine(mind, &position);
	shortlist(mind, &position, WORTH_A_LOOK, &choices);
	for (int i = 0; i < choices.count; i++) {
		position_after(mind, &position, choices.items[i].move, 0, &next);
		choices.items[i].worth = position_worth(mind, &next);
	}
	sort_choices(&choices);
	if (choices.count > mind->skill->draft_trials)
		choices.count = mind->skill->draft_trials;
	for (int i = 0; i < choices.count; i++) {
		position_after(mind, &position, choices.items[i].move, 0, &next);
		finish_draft(mind, &next);
		choices.items[i].worth = position_worth(mind, &next);
	}
	sort_choices(&choices);
	return choices.items[0].move;
}

/* The income to aim at: that of the seats that are done, or else one that all can still reach. */
static float even_income(const struct mind *mind, const struct position *position)
{
	const struct game *g = &position->game;
	float total = 0, reachable = INFINITY;
	int done = 0;

	for (int seat = 0; seat < g->player_count; seat++) {
		if (g->players[seat].placed[PIECE_SETTLEMENT] == 2) {
			total += economy_worth(mind, &position->survey.of[seat].economy);
			done++;
			continue;
		}
		struct choices choices;
		/* Those who place before it may each take or spoil one of its best sites. */
		int taken = g->player_count - 1 - seat;

		rank_sites(mind, position, seat, &choices);
		if (taken < choices.count)
			reachable = fminf(reachable, choices.items[taken].worth);
	}
	return done > 0 ? total / done : reachable;
}

struct move draft_even(const struct mind *mind)
{
	const struct game *g = &mind->view->known;
	int seat = mind->view->seat;
	struct position position;
	struct choices choices;

	if (game_duty(g, seat) != &duty_draft_settle ||
	    g->players[seat].placed[PIECE_SETTLEMENT] == 0)
		return draft_best(mind);
	position_imagine(mind, &position);
	float aim = even_income(mind, &position);

	rank_sites(mind, &position, seat, &choices);
	for (int i = 0; i < choices.count; i++)
		choices.items[i].worth = -fabsf(choices.items[i].worth - aim);
	sort_choices(&choices);
	return choices.items[0].move;
}
