#include "engine/players/selfplay.h"

#include <string.h>

static const struct reason why_nobody_moves = { "nobody_moves", "nobody has a move" };

void selfplay_start(struct selfplay *play, const struct options *options, int players,
                    const enum level levels[], uint64_t seed)
{
	selfplay_start_on(play, options, NULL, players, levels, seed);
}

void selfplay_start_on(struct selfplay *play, const struct options *options, const struct map *map,
                       int players, const enum level levels[], uint64_t seed)
{
	struct setup setup;

	*play = (struct selfplay){ .dice = quick_chance(seed), .ai_random = quick_chance(~seed) };
	memcpy(play->levels, levels, players * sizeof *levels);
	for (int seat = 0; seat < players; seat++)
		play->counts_cards |= levels[seat] == LEVEL_EXPERT;
	setup_deal_on(&setup, options, map, players, &play->dice.chance);
	game_start(&play->game, &setup);
}

static struct verdict play_and_count(struct selfplay *play, const struct move *move)
{
	struct game before = play->game;
	struct events events;

	events.count = 0;
	struct verdict verdict = game_play(&play->game, move, &events);

	card_counts_follow(play->counts, &before, &play->game, &events);
	return verdict;
}

static void make(struct selfplay *play, struct move move)
{
	play->last_decision = move;
	game_draw(&play->game, &move, &play->dice.chance);
	play->last = move;
	const struct reason *why = play->counts_cards ? play_and_count(play, &move).why
	                                              : game_play(&play->game, &move, NULL).why;

	if (why)
		play->refusal = why;
	else if (play->on_move)
		play->on_move(play->arg, &play->game, &move);
	play->moves++;
}

/* Experts who are being trained haggle as `hard` does, which is much quicker. */
static enum level haggling_level(const struct selfplay *play, int seat)
{
	return play->network ? LEVEL_HARD : play->levels[seat];
}

/* Returns whether the player on turn made an offer that somebody took. */
static bool haggle(struct selfplay *play, const struct view *maker, const struct aids *aids)
{
	struct move deals[MAX_DEALS];
	struct view view;
	int count = player_list_deals(maker, haggling_level(play, maker->seat), aids, play->deals,
	                              deals);

	for (const struct move *deal = deals; deal < deals + count; deal++) {
		game_view(&play->game, deal->other, &view);
		if (player_would_trade(&view, haggling_level(play, deal->other), deal->seat,
		                       &deal->get, &deal->give)) {
			play->deals++;
			make(play, *deal);
			return true;
		}
	}
	play->offered_in_turn = play->game.turn_number;
	play->deals = 0;
	return false;
}

static void ask_for_special_steps(struct selfplay *play)
{
	struct view view;

	for (int seat = 0; seat < play->game.player_count; seat++) {
		struct move ask = move_of(&move_special, seat);

		if (play->levels[seat] == LEVEL_RANDOM || game_check(&play->game, &ask).why)
			continue;
		game_view(&play->game, seat, &view);
		if (player_wants_special(&view))
			make(play, ask);
	}
}

static void decide(struct selfplay *play, int seat)
{
	const struct game *g = &play->game;
	bool placed_for_it = g->turn_number == 0 && g->options.draft == DRAFT_AUTO;
	struct aids aids = { play->counts_cards ? &play->counts[seat] : NULL, play->network,
		             play->skills[play->levels[seat]] };
	struct advice advice = { 0 };
	struct view view;

	if (play->levels[seat] == LEVEL_RANDOM && !placed_for_it) {
		player_choose_random(g, seat, &play->ai_random.chance, &advice.move);
	} else {
		game_view(g, seat, &view);
		if (game_duty(g, seat) == &duty_act && play->offered_in_turn != g->turn_number &&
		    haggle(play, &view, &aids))
			return;
		if (placed_for_it)
			player_choose_even_draft(&view, &advice.move);
		else
			player_choose_with(&view, play->levels[seat], &aids,
			                   &play->ai_random.chance, &advice);
	}
	if (advice.move.rule == &move_end)
		ask_for_special_steps(play);
	if (advice.move.rule)
		make(play, advice.move);
	else
		play->refusal = &why_nobody_moves;
}

bool selfplay_step(struct selfplay *play)
{
	int seat = first_awaited_seat(&play->game);

	if (seat == NO_SEAT)
		play->refusal = &why_nobody_moves;
	else
		decide(play, seat);
	return play->game.winner == NO_SEAT && !play->refusal && play->moves < SELFPLAY_MAX_MOVES;
}
