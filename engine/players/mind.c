#include "engine/players/mind.h"

#include <math.h>

static const struct skill skills[LEVELS] = {
	[LEVEL_EASY] = { .effort = 1, .guesses = 1, .blur = 100 },
	[LEVEL_NORMAL] = { .effort = 20, .guesses = 1, .blur = 29 },
	[LEVEL_HARD] = { .effort = 1500, .guesses = 5, .draft_trials = 8 },
};

float likely_points(const struct game *g, int seat)
{
	/* More than their share of the deck, as the other cards get played. */
	const float point_cards = 0.3F;

	return game_half_points(g, seat) / 2.0F + point_cards * g->players[seat].unseen_dev;
}

static void size_up_rivals(struct mind *mind)
{
	const struct game *g = &mind->view->known;
	const struct weights *w = mind->weights;
	float lead = 0, total = 0;

	for (int seat = 0; seat < g->player_count; seat++) {
		float points = likely_points(g, seat);

		lead = fmaxf(lead, points);
		if (seat != mind->view->seat)
			mind->rivalry[seat] = expf(w->envy * points);
		total += mind->rivalry[seat];
	}
	for (int seat = 0; seat < g->player_count; seat++)
		mind->rivalry[seat] *=
			w->rivalry / total / (1 + w->crowding * (g->player_count - 2));
	mind->horizon = w->last_horizon + fmaxf(0, 1 - lead / game_points_to_win(g));
}

static void find_demand(struct mind *mind)
{
	const struct ruleset *rules = mind->view->known.rules;
	float total = 0;
	int useful = 0;

	mind->prices[GOAL_ROAD] = rules->pieces[PIECE_ROAD].price;
	mind->prices[GOAL_SETTLEMENT] = rules->pieces[PIECE_SETTLEMENT].price;
	mind->prices[GOAL_CITY] = rules->pieces[PIECE_CITY].price;
	mind->prices[GOAL_CARD] = rules->dev_card_price;
	for (int kind = 0; kind < rules->kind_count; kind++) {
		for (int goal = 0; goal < GOALS; goal++)
			mind->demand[kind] +=
				mind->weights->appetite[goal] * mind->prices[goal].of[kind];
		total += mind->demand[kind];
		useful += mind->demand[kind] > 0;
	}
	for (int kind = 0; kind < rules->kind_count; kind++)
		mind->demand[kind] *= useful / total;
}

static void count_deck(struct mind *mind)
{
	const struct game *g = &mind->view->known;
	const struct weights *w = mind->weights;
	int unseen = 0;

	for (int dev = 0; dev < DEV_CARDS; dev++)
		unseen += game_unseen_dev(g, dev);
	for (int dev = 0; dev < DEV_CARDS && unseen > 0; dev++) {
		mind->draws[dev] = (float)game_unseen_dev(g, dev) / unseen;
		if (dev != DEV_POINT)
			mind->draw_to_play += mind->draws[dev] * (w->dev[dev] + w->dev_drawn);
	}
}

/* In how many of 36 rolls it believes `number` to come up. */
static float believed_odds(const struct mind *mind, int number)
{
	int blur = mind->skill->blur;

	if (number == 0 || blur == 0 || !mind->chance)
		return token_odds(number);
	int error = (int)mind->chance->below(mind->chance, 2 * blur + 1) - blur;

	return fmaxf(0.5F, token_odds(number) + error / 10.0F);
}

static void add_harvest(struct mind *mind, hex_id id)
{
	const struct game *g = &mind->view->known;
	const struct hex *hex = &g->board.hexes[id];
	const struct terrain *terrain = &g->rules->terrains[hex->terrain];

	for (int i = 0; i < 6 && terrain->yields != NO_KIND; i++) {
		if (hex->corners[i] != NO_CORNER)
			mind->harvests[hex->corners[i]][terrain->yields] += mind->odds[id];
	}
}

static void read_board(struct mind *mind)
{
	const struct board *board = &mind->view->known.board;

	for (hex_id hex = 0; hex < board->hex_count; hex++) {
		mind->odds[hex] = believed_odds(mind, board->hexes[hex].number) / 36;
		add_harvest(mind, hex);
	}
	for (int i = 0; i < board->harbor_count; i++) {
		const struct harbor *harbor = &board->harbors[i];

		for (int end = 0; end < 2; end++)
			mind->harbors[board->edges[harbor->edge].ends[end]] = harbor;
	}
}

void mind_init(struct mind *mind, const struct view *view, enum level level, struct chance *chance)
{
	const struct judgement *judgement = judgement_for(view->known.rules);

	*mind = (struct mind){
		.view = view,
		.chance = chance,
		.level = level,
		.skill = &skills[level],
		.judgement = judgement,
		.weights = judgement->weights ? judgement->weights : &weights_classic,
	};
	size_up_rivals(mind);
	find_demand(mind);
	count_deck(mind);
	read_board(mind);
}
