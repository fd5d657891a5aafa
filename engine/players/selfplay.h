/*
 * engine/players/selfplay.h: a game between computer players, who draft, haggle and ask for special
 * steps as they do at a table in chat. The same seed gives the same game.
 */
#pragma once

#include "engine/players/player.h"

enum { SELFPLAY_MAX_MOVES = 20000 }; /* a game is given up after so many */

struct selfplay {
	struct game game;
	enum level levels[MAX_SEATS];
	bool counts_cards; /* an expert plays, so the next member is kept */
	struct card_count counts[MAX_SEATS];
	/* These may be set in place of the experts' own network, and of each level's own skill. */
	const struct network *network;
	const struct skill *skills[LEVELS];
	struct quick_chance dice, ai_random;
	int moves;
	struct move last_decision, last; /* the last move, without its chance and with it */
	int offered_in_turn; /* the last turn in which its player has made all their offers */
	int deals; /* that have come of those offers so far */
	const struct reason *refusal; /* why a player's move was refused, which is a bug; or NULL */
	/* May be set once the game has started. It gets each move with its chance, once it is made.
	 */
	void (*on_move)(void *arg, const struct game *, const struct move *);
	void *arg;
};

/* `levels` has one for each seat. */
void selfplay_start(struct selfplay *play, const struct options *options, int players,
                    const enum level levels[], uint64_t seed);
/* The same on any map of the rule set, as with setup_deal_on(). */
void selfplay_start_on(struct selfplay *play, const struct options *options, const struct map *map,
                       int players, const enum level levels[], uint64_t seed);
/* Has one decision made. Returns false once the game is won or given up, or a move is refused. */
bool selfplay_step(struct selfplay *play);
