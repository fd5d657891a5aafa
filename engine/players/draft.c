#include "engine/players/draft.h"

#include <math.h>
#include <stdlib.h>

#include "engine/players/position.h"
#include "engine/rules/sea.h"

enum {
	MAX_DRAFT_PIECES = 6 * MAX_SEATS,
	SITES_TO_TRY = 12, /* of the sites with the best income */
	SITES_TO_FORESEE = 3, /* the same, where it foresees the others' choices */
	SITES_SPOILT = 2, /* about how many of a seat's best sites another's settlement rules out */
};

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
	if (a->move.edge != b->move.edge)
		return a->move.edge - b->move.edge;
	return (a->move.rule == &move_ship) - (b->move.rule == &move_ship);
}

static void sort_choices(struct choices *choices)
{
	qsort(choices->items, choices->count, sizeof *choices->items, by_worth);
}

/* The places open to `seat`, each worth what it would make of its income, the best first. */
static void rank_sites(const struct planner *planner, const struct position *position, int seat,
                       struct choices *out)
{
	struct moves sites;

	game_sites(&position->game, seat, &move_settle, &sites);
	out->items[0].move = move_of(NULL, seat); /* the best of none */
	out->count = sites.count;
	for (int i = 0; i < sites.count; i++) {
		struct economy economy = position->board_value.of[seat].economy;

		economy_add(planner, &economy, sites.items[i].corner, 1);
		out->items[i] = (struct choice){ sites.items[i], economy_worth(planner, &economy) };
	}
	sort_choices(out);
}

/* The moves of the seat on turn that deserve a closer look. */
static void shortlist(const struct planner *planner, const struct position *position, int most,
                      struct choices *out)
{
	const struct game *g = &position->game;
	struct moves roads;

	if (game_duty(g, g->turn) == &duty_draft_settle) {
		rank_sites(planner, position, g->turn, out);
		out->count = out->count < most ? out->count : most;
		return;
	}
	game_legal(g, g->turn, &roads); /* or ships, or what the last piece brought */
	out->items[0].move = move_of(NULL, g->turn);
	out->count = roads.count;
	for (int i = 0; i < roads.count; i++)
		out->items[i] = (struct choice){ roads.items[i], 0 };
}

static void finish_draft(const struct planner *planner, struct position *position, int own_sites);

/* Plays out the draft after each of the best `sites`, and keeps the end that is worth most. */
static void finish_by_outcome(const struct planner *planner, struct position *position, int sites)
{
	struct position before = *position, next;
	float best = -INFINITY;
	struct choices choices;

	shortlist(planner, &before, sites, &choices);
	for (int i = 0; i < choices.count; i++) {
		position_after(planner, &before, choices.items[i].move, 0, &next);
		finish_draft(planner, &next, 0);
		float worth = position_worth(planner, &next);

		if (worth > best) {
			best = worth;
			*position = next;
		}
	}
}

/* At a larger table or on a larger board, that could take over a second. */
static bool expects_hard(const struct planner *planner, const struct game *g)
{
	enum { MOST_PLAYERS = 4, MOST_CORNERS = 64 };

	return planner->skill->expects_hard && g->turn != planner->view->seat &&
	       g->player_count <= MOST_PLAYERS && g->board.corner_count <= MOST_CORNERS;
}

static void place_as_hard(const struct planner *planner, struct position *position)
{
	struct position before = *position;
	struct planner rival;
	struct view view;

	game_view(&before.game, before.game.turn, &view);
	planner_init(&rival, &view, LEVEL_HARD, planner->chance);
	struct move move = draft_best(&rival);

	if (move.rule)
		position_after(planner, &before, move, 0, position);
}

/* The seat on turn takes what is best for it at the time. */
static void place_greedily(const struct planner *planner, struct position *position)
{
	struct position before = *position, next;
	float best = -INFINITY;
	struct choices choices;

	shortlist(planner, &before, SITES_TO_FORESEE, &choices);
	for (int i = 0; i < choices.count; i++) {
		position_after(planner, &before, choices.items[i].move, 0, &next);
		if (next.board_value.of[before.game.turn].worth > best) {
			best = next.board_value.of[before.game.turn].worth;
			*position = next;
		}
	}
}

/* With `own_sites`, the planner's seat looks further ahead for its next settlement. */
static void finish_draft(const struct planner *planner, struct position *position, int own_sites)
{
	for (int pieces = 0; pieces < MAX_DRAFT_PIECES; pieces++) {
		const struct duty *duty = game_duty(&position->game, position->game.turn);

		if (!is_draft_duty(duty) && duty != &duty_gold)
			return;
		if (own_sites > 0 && duty == &duty_draft_settle &&
		    position->game.turn == planner->view->seat) {
			finish_by_outcome(planner, position, own_sites);
			return;
		}
		if (is_draft_duty(duty) && expects_hard(planner, &position->game))
			place_as_hard(planner, position);
		else
			place_greedily(planner, position);
	}
}

struct move draft_best(const struct planner *planner)
{
	int trials = planner->skill->draft_trials;
	struct position position, next;
	struct choices choices;

	position_imagine(planner, &position);
	shortlist(planner, &position, trials > SITES_TO_TRY ? trials : SITES_TO_TRY, &choices);
	for (int i = 0; i < choices.count; i++) {
		position_after(planner, &position, choices.items[i].move, 0, &next);
		choices.items[i].worth = position_worth(planner, &next);
	}
	sort_choices(&choices);
	if (choices.count > trials)
		choices.count = trials;
	for (int i = 0; i < choices.count; i++) {
		position_after(planner, &position, choices.items[i].move, 0, &next);
		finish_draft(planner, &next, planner->skill->second_sites);
		choices.items[i].worth = position_worth(planner, &next);
	}
	sort_choices(&choices);
	return choices.items[0].move;
}

/* A start, as a computer player judges it and as people count it. */
struct start {
	float worth, cards;
};

/* With a further settlement on `site`, unless that is NO_CORNER. */
static struct start start_of(const struct planner *planner, const struct position *position,
                             int seat, corner_id site)
{
	struct economy economy = position->board_value.of[seat].economy;
	struct start start = { 0 };

	if (site != NO_CORNER)
		economy_add(planner, &economy, site, 1);
	start.worth = economy_worth(planner, &economy);
	for (int kind = 0; kind < MAX_KINDS; kind++)
		start.cards += economy.income[kind];
	return start;
}

/* A start that every seat can still get, whatever those before it take. */
static struct start start_within_reach(const struct planner *planner,
                                       const struct position *position)
{
	int players = position->game.player_count;
	struct start least = { INFINITY, INFINITY };
	struct choices choices;

	for (int seat = 0; seat < players; seat++) {
		int gone = SITES_SPOILT * (players - 1 - seat);

		rank_sites(planner, position, seat, &choices);
		while (gone > 0 && gone >= choices.count)
			gone--;
		struct start start =
			start_of(planner, position, seat, choices.items[gone].move.corner);

		least.worth = fminf(least.worth, start.worth);
		least.cards = fminf(least.cards, start.cards);
	}
	return least;
}

/* The average start of the seats after `seat`, which have placed both their settlements. */
static struct start start_of_later_seats(const struct planner *planner,
                                         const struct position *position, int seat)
{
	int done = position->game.player_count - 1 - seat;
	struct start mean = { 0 };

	for (int other = seat + 1; other <= seat + done; other++) {
		struct start start = start_of(planner, position, other, NO_CORNER);

		mean.worth += start.worth / done;
		mean.cards += start.cards / done;
	}
	return mean;
}

/* The seat's next starting piece, on a board that has fixed places for them. */
static struct move fixed_piece(const struct game *g, int seat,
                               const struct starting_place places[2])
{
	const struct starting_place *place = &places[g->players[seat].placed[PIECE_ROAD]];
	bool is_settlement = game_duty(g, seat) == &duty_draft_settle;
	struct move m = move_of(is_settlement ? &move_settle : &move_road, seat);

	if (is_settlement)
		m.corner = place->settlement;
	else
		m.edge = board_edge_between(&g->board, place->settlement, place->road_to);
	return m;
}

struct move draft_even(const struct planner *planner)
{
	const struct game *g = &planner->view->known;
	int seat = planner->view->seat;
	const struct starting_place *places =
		g->rules->starting_places ? g->rules->starting_places(g, seat) : NULL;
	struct position position;
	struct choices choices;

	if (places)
		return fixed_piece(g, seat, places);
	if (game_duty(g, seat) != &duty_draft_settle ||
	    g->players[seat].placed[PIECE_SETTLEMENT] == 0)
		return draft_best(planner);
	position_imagine(planner, &position);
	struct start aim = seat == g->player_count - 1
	                           ? start_within_reach(planner, &position)
	                           : start_of_later_seats(planner, &position, seat);

	rank_sites(planner, &position, seat, &choices);
	for (int i = 0; i < choices.count; i++) {
		struct start start =
			start_of(planner, &position, seat, choices.items[i].move.corner);

		choices.items[i].worth =
			-hypotf(start.worth / aim.worth - 1, start.cards / aim.cards - 1);
	}
	sort_choices(&choices);
	return choices.items[0].move;
}
