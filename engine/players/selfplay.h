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
	struct quick_chance dice, ai_random;
	int moves;
	const struct move_rule *last; /* the kind of the last one */
	int offered_in_turn; /* the last turn in which its player had the chance to make an offer */
	const struct reason *refusal; /* why a player's move was refused, which is a bug; or NULL */
};

/* `levels` has one for each seat. */
void selfplay_start(struct selfplay *play, const struct options *options, int players,
                    const enum level levels[], uint64_t seed);
/* The same on any map of the rule set, as with setup_deal_on(). */
void selfplay_start_on(struct selfplay *play, const struct options *options, const struct map *map,
                       int players, const enum level levels[], uint64_t seed);
/* Has one decision made. Returns false once the game is won or given up, or a move is refused. */
bool selfplay_step(struct selfplay *play);
