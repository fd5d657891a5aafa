/* tests/unit/players/blunders.h: games of computer players to review, with blunders put into them.
 */
#pragma once

#include <glib.h>

#include "engine/players/review/review.h"
#include "engine/players/selfplay.h"

struct blunder {
	const char *name;
	/* Whether it can be made in `g`, in place of `move`, which it then replaces. */
	bool (*make)(const struct game *g, const struct game *after, struct move *move);
};

enum { POOR_START, CITY_UNBUILT, OWN_HEX_ROBBED, HAND_GIVEN_AWAY, WIN_MISSED, BLUNDERS };

extern const struct blunder blunders[BLUNDERS + 1]; /* ends with an empty row */

struct played_move {
	struct game before;
	struct move move;
};

struct history {
	GArray *moves; /* of struct played_move */
	int blunder_at; /* an index into them, or -1 */
};

/* Plays the game. If there is a `blunder`, `seat` makes it at the first chance, and it ends there.
 */
struct history *history_play(struct selfplay *play, int seat, const struct blunder *blunder);
void history_free(struct history *history);
void history_review(const struct history *history, int seat, struct review *out);
/* The true game at the decision that a finding is about. */
const struct game *history_game_before(const struct history *history,
                                       const struct finding *finding);
bool history_blunder_is_told(const struct history *history, const struct review *review);
