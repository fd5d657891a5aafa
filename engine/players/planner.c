#include "engine/players/planner.h"

#include <math.h>

static const struct skill skills[LEVELS] = {
	[LEVEL_EASY] = { .effort = 1, .guesses = 1, .odds_error = 100 },
	[LEVEL_NORMAL] = { .effort = 20, .guesses = 1, .odds_error = 29 },
	[LEVEL_HARD] = { .effort = 1500, .guesses = 5, .draft_trials = 8 },
	[LEVEL_EXPERT] = { .effort = 400,
	                   .guesses = 8,
	                   .draft_trials = 16,
	                   .second_sites = 8,
	                   .expects_hard = true },
};

/* Of the hidden cards. It is more than their share of the deck, as the other cards get played. */
static const float POINT_CARDS = 0.3F;

float likely_points(const struct game *g, int seat)
{
	return game_half_points(g, seat) / 2.0F + POINT_CARDS * g->players[seat].unseen_dev;
}

float apparent_points(const struct game *g, int seat)
{
	return game_public_half_points(g, seat) / 2.0F + POINT_CARDS * game_dev_count(g, seat);
}

static void weigh_rivals(struct planner *planner)
{
	const struct game *g = &planner->view->known;
	const struct weights *w = planner->weights;
	float lead = 0, total = 0;

	for (int seat = 0; seat < g->player_count; seat++) {
		float points = likely_points(g, seat);

		lead = fmaxf(lead, points);
		if (seat != planner->view->seat)
			planner->rivalry[seat] = expf(w->envy * points);
		total += planner->rivalry[seat];
	}
	for (int seat = 0; seat < g->player_count; seat++)
		planner->rivalry[seat] *=
			w->rivalry / total / (1 + w->crowding * (g->player_count - 2));
	planner->horizon = w->last_horizon + fmaxf(0, 1 - lead / game_points_to_win(g));
}

static void find_demand(struct planner *planner)
{
	const struct ruleset *rules = planner->view->known.rules;
	float total = 0;
	int useful = 0;

	planner->prices[GOAL_ROAD] = rules->pieces[PIECE_ROAD]->price;
	planner->prices[GOAL_SETTLEMENT] = rules->pieces[PIECE_SETTLEMENT]->price;
	planner->prices[GOAL_CITY] = rules->pieces[PIECE_CITY]->price;
	planner->prices[GOAL_CARD] = rules->dev_card_price;
	for (int kind = 0; kind < rules->kind_count; kind++) {
		for (int goal = 0; goal < GOALS; goal++)
			planner->demand[kind] +=
				planner->weights->appetite[goal] * planner->prices[goal].of[kind];
		total += planner->demand[kind];
		useful += planner->demand[kind] > 0;
	}
	for (int kind = 0; kind < rules->kind_count; kind++)
		planner->demand[kind] *= useful / total;
}

static void count_deck(struct planner *planner)
{
	const struct game *g = &planner->view->known;
	const struct weights *w = planner->weights;
	int unseen = 0;

	for (int dev = 0; dev < DEV_CARDS; dev++)
		unseen += game_unseen_dev(g, dev);
	for (int dev = 0; dev < DEV_CARDS && unseen > 0; dev++) {
		planner->draws[dev] = (float)game_unseen_dev(g, dev) / unseen;
		if (dev != DEV_POINT)
			planner->draw_to_play += planner->draws[dev] * (w->dev[dev] + w->dev_drawn);
	}
}

/* In how many of 36 rolls it believes `number` to come up. */
static float believed_odds(const struct planner *planner, int number)
{
	int odds_error = planner->skill->odds_error;

	if (number == 0 || odds_error == 0 || !planner->chance)
		return token_odds(number);
	int error = (int)planner->chance->below(planner->chance, 2 * odds_error + 1) - odds_error;

	return fmaxf(0.5F, token_odds(number) + error / 10.0F);
}

static void add_harvest(struct planner *planner, hex_id id)
{
	const struct game *g = &planner->view->known;
	const struct hex_links *hex = &g->board.hex_links[id];
	const struct terrain *terrain = &g->rules->terrains[g->board.hexes[id].terrain];

	for (int i = 0; i < 6 && terrain->yields != NO_KIND; i++) {
		if (hex->corners[i] != NO_CORNER)
			planner->harvests[hex->corners[i]][terrain->yields] += planner->odds[id];
	}
}

static void read_board(struct planner *planner)
{
	const struct ruleset *rules = planner->view->known.rules;
	const struct board *board = &planner->view->known.board;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		planner->second_kinds[kind] = kind;
	for (const struct terrain *t = rules->terrains; t < rules->terrains + rules->terrain_count;
	     t++) {
		if (t->commodity)
			planner->second_kinds[t->yields] = t->commodity;
	}
	for (hex_id hex = 0; hex < board->hex_count; hex++) {
		planner->odds[hex] = believed_odds(planner, board->hexes[hex].number) / 36;
		add_harvest(planner, hex);
	}
	for (int i = 0; i < board->harbor_count; i++) {
		const struct harbor *harbor = &board->harbors[i];

		for (int end = 0; end < 2; end++)
			planner->harbors[board->edges[harbor->edge].ends[end]] = harbor;
	}
}

void planner_init(struct planner *planner, const struct view *view, enum level level,
                  struct chance *chance)
{
	static const struct strategy none;
	const struct ruleset *rules = view->known.rules;
	const struct strategy *strategy = rules->strategy ? rules->strategy : &none;

	*planner = (struct planner){
		.view = view,
		.chance = chance,
		.level = level,
		.skill = &skills[level],
		.strategy = strategy,
		.weights = strategy->weights ? strategy->weights : &weights_default,
		.network = level == LEVEL_EXPERT ? strategy->network : NULL,
		.stronger_seat = view->seat,
	};
	weigh_rivals(planner);
	find_demand(planner);
	count_deck(planner);
	read_board(planner);
	if (strategy->prepare)
		strategy->prepare(planner);
}

void planner_take_aids(struct planner *planner, const struct aids *aids)
{
	if (aids->skill)
		planner->skill = aids->skill;
	if (planner->level != LEVEL_EXPERT)
		return;
	planner->count = aids->count;
	if (aids->network)
		planner->network = aids->network;
}
