#include "tests/unit/players/blunders.h"

#include "engine/pieces.h"

#define played_at(history, i) (&g_array_index((history)->moves, struct played_move, i))

static int odds_at(const struct game *g, corner_id corner)
{
	int odds = 0;

	for (int i = 0; i < 3; i++) {
		hex_id hex = g->board.corners[corner].hexes[i];

		odds += hex == NO_HEX ? 0 : token_odds(g->board.hexes[hex].number);
	}
	return odds;
}

static bool replace(const struct game *g, struct move *move, struct move blunder)
{
	if (game_check(g, &blunder).why)
		return false;
	*move = blunder;
	return true;
}

/* A starting settlement with about half the income. */
static bool start_poorly(const struct game *g, const struct game *after, struct move *move)
{
	struct moves sites;

	if (game_duty(g, move->seat) != &duty_draft_settle)
		return false;
	game_legal(g, move->seat, &sites);
	for (int i = 0; i < sites.count; i++) {
		if (odds_at(g, sites.items[i].corner) == odds_at(g, move->corner) / 2)
			return replace(g, move, sites.items[i]);
	}
	return false;
}

static bool leave_city_unbuilt(const struct game *g, const struct game *after, struct move *move)
{
	return move->rule == &move_city && replace(g, move, move_of(&move_end, move->seat));
}

/* One of the seat's own hexes that pays at least 4 times in 36, and nobody else. */
static bool rob_own_hex(const struct game *g, const struct game *after, struct move *move)
{
	struct move own = move_of(&move_robber, move->seat);

	for (own.hex = 0; move->rule == &move_robber && own.hex < g->board.hex_count; own.hex++) {
		if (seats_at_hex(g, own.hex) == 1U << own.seat &&
		    token_odds(g->board.hexes[own.hex].number) >= 4 && replace(g, move, own))
			return true;
	}
	return false;
}

/* At least five cards, for one. */
static bool give_hand_away(const struct game *g, const struct game *after, struct move *move)
{
	struct move trade = move_of(&move_trade, move->seat);

	trade.other = (move->seat + 1) % g->player_count;
	trade.give = g->players[move->seat].hand;
	for (int kind = 0; kind < g->rules->kind_count && cards_total(&trade.give) >= 5; kind++) {
		trade.get = cards_of(kind, 1);
		if (g->turn == move->seat && replace(g, move, trade))
			return true;
	}
	return false;
}

/* A win by the luck of a draw does not count. */
static bool miss_win(const struct game *g, const struct game *after, struct move *move)
{
	return after->winner == move->seat && move->rule != &move_buy &&
	       replace(g, move, move_of(&move_end, move->seat));
}

const struct blunder blunders[BLUNDERS + 1] = {
	[POOR_START] = { "a poor start", start_poorly },
	[CITY_UNBUILT] = { "a city not built", leave_city_unbuilt },
	[OWN_HEX_ROBBED] = { "its own hex robbed", rob_own_hex },
	[HAND_GIVEN_AWAY] = { "five cards for one", give_hand_away },
	[WIN_MISSED] = { "a win missed", miss_win },
};

struct history *history_play(struct selfplay *play, int seat, const struct blunder *blunder)
{
	struct history *history = g_new(struct history, 1);

	*history = (struct history){ g_array_new(FALSE, FALSE, sizeof(struct played_move)), -1 };
	for (bool goes_on = true; goes_on && history->blunder_at < 0;) {
		struct played_move played = { play->game };

		goes_on = selfplay_step(play);
		played.move = play->last;
		if (blunder && played.move.seat == seat &&
		    blunder->make(&played.before, &play->game, &played.move))
			history->blunder_at = (int)history->moves->len;
		g_array_append_val(history->moves, played);
	}
	return history;
}

void history_free(struct history *history)
{
	g_array_unref(history->moves);
	g_free(history);
}

void history_review(const struct history *history, int seat, struct review *out)
{
	review_start(out, seat);
	for (guint i = 0; i < history->moves->len; i++)
		review_add(out, &played_at(history, i)->before, &played_at(history, i)->move);
	review_finish(out);
}

const struct game *history_game_before(const struct history *history, const struct finding *finding)
{
	const struct move *made = &finding->worse.course.steps[0].move;

	for (guint i = 0; i < history->moves->len; i++) {
		const struct played_move *played = played_at(history, i);

		if (played->before.turn_number == finding->view.known.turn_number &&
		    played->move.seat == made->seat && is_same_decision(&played->move, made))
			return &played->before;
	}
	g_error("a review tells of a move that was not made");
}

bool history_blunder_is_told(const struct history *history, const struct review *review)
{
	for (int i = 0; i < review->mistake_count; i++) {
		if (history_game_before(history, &review->mistakes[i]) ==
		    &played_at(history, history->blunder_at)->before)
			return true;
	}
	return false;
}
