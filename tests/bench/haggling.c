/*
 * A scripted haggler against three `hard` computers in classic, in rotating seats. It moves as
 * `hard` does, but after each of its rolls it tries every offer of one or two cards for one or two,
 * and every open one, on each of the others, until none brings a deal that it likes.
 * Fails if fewer than half of its requests for a spare card get terms that it can pay.
 *
 *     bench-haggling [GAMES]
 */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/games/list.h"
#include "engine/players/selfplay.h"

enum { PLAYERS = 4, MOST_OF_A_SIDE = 2, MOST_DEALS_A_TURN = 20 };
enum { SPARE = 2 }; /* a computer that holds so many of a kind can spare one */

struct tally {
	int wins, deals;
	int requests, answered, payable, one_for_one;
};

/* The haggler, who is on turn, and one of the others. */
struct meeting {
	struct game *game;
	struct view own, partner;
};

static void meet(struct meeting *m, struct game *g, int partner)
{
	m->game = g;
	game_view(g, g->turn, &m->own);
	game_view(g, partner, &m->partner);
}

static const struct cards *hand_of(const struct view *view)
{
	return &view->known.players[view->seat].hand;
}

static bool agrees(const struct view *one, const struct view *other, const struct cards *give,
                   const struct cards *get)
{
	return player_would_trade(one, LEVEL_HARD, other->seat, give, get);
}

static bool conclude(struct meeting *m, struct cards give, struct cards get)
{
	struct move trade = move_of(&move_trade, m->own.seat);

	trade.other = m->partner.seat;
	trade.give = give;
	trade.get = get;
	return agrees(&m->own, &m->partner, &give, &get) && !game_play(m->game, &trade, NULL).why;
}

/* The partner's terms for an offer that lacks the side that is NULL. */
static bool ask(const struct meeting *m, const struct cards *give, const struct cards *get,
                struct bargain *out)
{
	struct request_for_terms request = { m->own.seat, .give = get, .get = give };

	if (give)
		request.shown = *give;
	return player_name_terms(&m->partner, LEVEL_HARD, &request, out);
}

static bool try_every_offer(struct meeting *m)
{
	int sides = m->game->rules->kind_count * MOST_OF_A_SIDE;
	struct bargain named;

	for (int i = 0; i < sides; i++) {
		struct cards one = cards_of(i / MOST_OF_A_SIDE, 1 + i % MOST_OF_A_SIDE);

		if (ask(m, NULL, &one, &named) && conclude(m, named.get, named.give))
			return true;
		if (!cards_cover(hand_of(&m->own), &one))
			continue;
		if (ask(m, &one, NULL, &named) && conclude(m, named.get, named.give))
			return true;
		for (int j = 0; j < sides; j++) {
			struct cards other = cards_of(j / MOST_OF_A_SIDE, 1 + j % MOST_OF_A_SIDE);

			if (agrees(&m->partner, &m->own, &other, &one) && conclude(m, one, other))
				return true;
		}
	}
	return false;
}

static bool leads(const struct game *g)
{
	for (int seat = 0; seat < PLAYERS; seat++) {
		if (seat != g->turn &&
		    game_public_half_points(g, seat) >= game_public_half_points(g, g->turn))
			return false;
	}
	return true;
}

/* Asks for each kind that the haggler lacks and the partner can spare. No cards move. */
static void count_requests(const struct meeting *m, struct tally *tally)
{
	for (int kind = 0; kind < m->game->rules->kind_count; kind++) {
		struct cards wanted = cards_of(kind, 1);
		struct bargain named;

		if (hand_of(&m->own)->of[kind] > 0 || hand_of(&m->partner)->of[kind] < SPARE)
			continue;
		tally->requests++;
		if (!ask(m, NULL, &wanted, &named))
			continue;
		bool payable = cards_cover(hand_of(&m->own), &named.get);

		tally->answered++;
		tally->payable += payable;
		tally->one_for_one += payable && cards_total(&named.get) == 1;
	}
}

static void haggle(struct game *g, struct tally *tally)
{
	bool may_ask = !leads(g) && cards_total(&g->players[g->turn].hand) > 0;
	struct meeting m;
	int deals = 0;

	for (int after = 1; after < PLAYERS && may_ask; after++) {
		meet(&m, g, (g->turn + after) % PLAYERS);
		count_requests(&m, tally);
	}
	for (int after = 1; after < PLAYERS && deals < MOST_DEALS_A_TURN; after++) {
		meet(&m, g, (g->turn + after) % PLAYERS);
		if (try_every_offer(&m)) {
			deals++;
			after = 0;
		}
	}
	tally->deals += deals;
}

static void play_game(int seed, struct tally *tally)
{
	const enum level levels[PLAYERS] = { LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD };
	struct options options = options_default(rulesets);
	int haggler = seed % PLAYERS, haggled_in = 0;
	struct selfplay play;
	struct game *g = &play.game;

	selfplay_start(&play, &options, PLAYERS, levels, seed);
	do {
		if (game_duty(g, haggler) == &duty_act && haggled_in != g->turn_number) {
			haggled_in = g->turn_number;
			haggle(g, tally);
		}
	} while (selfplay_step(&play));
	tally->wins += g->winner == haggler;
}

int main(int argc, char **argv)
{
	int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000;
	struct tally t = { 0 };

	for (int seed = 0; seed < games; seed++)
		play_game(seed, &t);
	printf("The haggler won %d of %d games, with %d deals.\n", t.wins, games, t.deals);
	printf("Of %d requests for a spare card, %d got terms, %d got terms that it could pay, and "
	       "%d of those were one for one.\n",
	       t.requests, t.answered, t.payable, t.one_for_one);
	return 2 * t.payable < t.requests;
}
