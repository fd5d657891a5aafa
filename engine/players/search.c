#include "engine/players/search.h"

#include <math.h>
#include <stdlib.h>

#include "engine/players/hand.h"

enum { MAX_DEPTH = 12 };
/* Owed moves are searched whatever the effort. No card asks for more, but a damaged save may. */
enum { MAX_OWED_IN_A_ROW = 2 };

/* Makes the shorter of two ways to one position the better, so that no move is made for nothing. */
static const float COST_OF_A_MOVE = 0.002F;

static const struct known_move shared_moves[] = {
	{ &move_city, "city" },
	{ &move_settle, "settle" },
	{ &move_road, "road_to_site" },
	{ &move_buy, "buy" },
	{ &move_bank, "bank_ahead" },
	{ &move_robber, "robber" },
	{ &move_knight, "knight", .first_only = true, .before_roll = is_robbed },
	{ &move_roads, "free_roads", .first_only = true },
	{ &move_plenty, "plenty", .first_only = true },
	{ &move_monopoly, "monopoly", .first_only = true },
	{ NULL },
};

struct search {
	const struct planner *planner;
	int seat;
	uint64_t luck; /* one seed for all thefts, so that luck favours no move over another */
	int positions; /* looked at so far */
	int owed; /* moves in a row, in the line that it is following */
};

/* How a line of play turns out. */
struct outcome {
	float worth;
	const struct move_rule *aim;
	bool wins;
};

struct branch {
	int move; /* an index into the moves of its position */
	bool open; /* the turn can go on from there */
	float promise; /* how good it looks before it is followed further */
	struct outcome outcome;
};

const struct known_move *search_known_move(const struct planner *planner,
                                           const struct move_rule *rule)
{
	const struct known_move *const tables[] = { planner->strategy->moves, shared_moves };

	for (int i = 0; i < 2; i++) {
		for (const struct known_move *known = tables[i]; known && known->rule; known++) {
			if (known->rule == rule)
				return known;
		}
	}
	return NULL;
}

/* The move that lets the game go on without doing anything, or NULL if something is owed. */
static const struct move_rule *passing_move(const struct duty *duty)
{
	if (duty == &duty_roll)
		return &move_roll;
	return duty == &duty_act || duty == &duty_special ? &move_end : NULL;
}

static void list_moves(const struct search *s, const struct game *g, int depth, struct moves *out)
{
	const struct known_move *const tables[] = { shared_moves, s->planner->strategy->moves };
	bool before_roll = game_duty(g, s->seat) == &duty_roll;
	struct moves some;

	out->count = 0;
	for (int i = 0; i < 2; i++) {
		for (const struct known_move *known = tables[i]; known && known->rule; known++) {
			if (known->first_only && depth > 0)
				continue;
			if (before_roll && !(known->before_roll && known->before_roll(g, s->seat)))
				continue;
			if (known->list)
				known->list(g, s->seat, &some);
			else
				game_legal_of(g, s->seat, known->rule, &some);
			for (int n = 0; n < some.count; n++)
				moves_add(out, &some.items[n]);
		}
	}
}

/* The outcome of doing no more, given what the position is worth. */
static struct outcome stop_at(const struct search *s, const struct game *g, float worth)
{
	if (!s->planner->network)
		worth -= hand_risk(s->planner, g, s->seat, game_hand_size(g, s->seat));
	return (struct outcome){ .worth = worth, .wins = g->winner == s->seat };
}

static struct outcome best_outcome(struct search *s, const struct position *from, int depth,
                                   int effort);

/* A first look at a move. What the move makes the player owe is counted as part of it. */
static struct branch first_look(struct search *s, const struct position *from,
                                const struct move *move, int depth)
{
	struct position next;
	struct branch branch = { 0 };

	s->positions++;
	position_after(s->planner, from, *move, s->luck, &next);
	const struct duty *duty = game_duty(&next.game, s->seat);

	branch.open = duty && next.game.turn == from->game.turn && depth + 1 < MAX_DEPTH;
	if (branch.open && !passing_move(duty) && s->owed < MAX_OWED_IN_A_ROW) {
		s->owed++;
		branch.outcome = best_outcome(s, &next, depth + 1, 0);
		s->owed--;
		branch.promise = branch.outcome.worth;
	} else {
		branch.promise = position_worth(s->planner, &next);
		branch.outcome = stop_at(s, &next.game, branch.promise);
	}
	return branch;
}

static int by_promise(const void *one, const void *other)
{
	const struct branch *a = one, *b = other;

	if (a->promise != b->promise)
		return a->promise < b->promise ? 1 : -1;
	return a->move - b->move;
}

/* Takes a first look at every move, then follows each in turn with a third of the effort that is
 * left. */
static void weigh_moves(struct search *s, const struct position *from, const struct moves *moves,
                        int depth, int effort, struct branch branches[])
{
	int limit = s->positions + effort;
	struct position next;

	for (int i = 0; i < moves->count; i++) {
		branches[i] = first_look(s, from, &moves->items[i], depth);
		branches[i].move = i;
	}
	if (depth == 0) /* however many first moves there are, the best get a closer look */
		limit = s->positions + effort;
	qsort(branches, moves->count, sizeof *branches, by_promise);
	for (int i = 0; i < moves->count; i++) {
		const struct move *move = &moves->items[branches[i].move];
		struct outcome *outcome = &branches[i].outcome;

		if (branches[i].open && s->positions < limit) {
			position_after(s->planner, from, *move, s->luck, &next);
			struct outcome further =
				best_outcome(s, &next, depth + 1, (limit - s->positions) / 3);

			if (further.worth > outcome->worth)
				*outcome = further;
		}
		outcome->worth -= COST_OF_A_MOVE;
		if (move->rule != &move_bank)
			outcome->aim = move->rule;
	}
}

/* The best that making at least one more move leads to. */
static struct outcome best_outcome(struct search *s, const struct position *from, int depth,
                                   int effort)
{
	struct outcome best = { .worth = -INFINITY };
	struct branch branches[MAX_MOVES];
	struct moves moves;

	list_moves(s, &from->game, depth, &moves);
	weigh_moves(s, from, &moves, depth, effort, branches);
	for (int i = 0; i < moves.count; i++) {
		if (branches[i].outcome.worth > best.worth)
			best = branches[i].outcome;
	}
	return best;
}

float search_worth(const struct planner *planner, const struct position *from, int effort)
{
	struct search s = { .planner = planner, .seat = planner->view->seat };

	return fmaxf(stop_at(&s, &from->game, position_worth(planner, from)).worth,
	             best_outcome(&s, from, 1, effort).worth);
}

static bool meets_hidden_cards(const struct moves *moves)
{
	for (int i = 0; i < moves->count; i++) {
		const struct move_rule *rule = moves->items[i].rule;

		if (rule == &move_robber || rule == &move_knight || rule == &move_monopoly)
			return true;
	}
	return false;
}

/* Adds to `totals` what each move gains over doing nothing, in one guess at the hidden cards. */
static void try_guess(struct search *s, const struct moves *moves, int effort,
                      struct outcome totals[])
{
	struct branch branches[MAX_MOVES];
	struct position position;

	position_imagine(s->planner, &position);
	s->luck = s->planner->chance->below(s->planner->chance, UINT16_MAX);
	float before = stop_at(s, &position.game, position_worth(s->planner, &position)).worth;

	weigh_moves(s, &position, moves, 0, effort, branches);
	for (int i = 0; i < moves->count; i++) {
		struct outcome *total = &totals[branches[i].move];

		total->worth += branches[i].outcome.worth - before;
		total->aim = branches[i].outcome.aim;
		total->wins &= branches[i].outcome.wins;
	}
}

struct plan search_turn(const struct planner *planner)
{
	const struct game *g = &planner->view->known;
	struct search s = { .planner = planner, .seat = planner->view->seat };
	struct plan best = { .first = move_of(passing_move(game_duty(g, s.seat)), s.seat) };
	float best_gain = 0;
	struct outcome totals[MAX_MOVES];
	struct moves moves;

	list_moves(&s, g, 0, &moves);
	if (moves.count == 0)
		return best;
	int guesses = meets_hidden_cards(&moves) ? planner->skill->guesses : 1;

	for (int i = 0; i < moves.count; i++)
		totals[i] = (struct outcome){ .wins = true };
	for (int guess = 0; guess < guesses; guess++)
		try_guess(&s, &moves, planner->skill->effort / guesses, totals);
	for (int i = 0; i < moves.count; i++) {
		if (totals[i].worth > best_gain || !best.first.rule) {
			best_gain = totals[i].worth;
			best = (struct plan){ moves.items[i], totals[i].aim, totals[i].wins };
		}
	}
	return best;
}
