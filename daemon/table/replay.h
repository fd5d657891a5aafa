/*
 * daemon/table/replay.h: steps through a stored record, move by move. It sees the whole game, with
 * its secrets. A replay owns all that it reads, so a worker may take it over. Commands get one from
 * daemon/play/tables.h.
 */
#pragma once

#include <glib.h>

#include "engine/game.h"

struct replay {
	struct game game; /* before `move`, and at the end as the record leaves it */
	struct move move; /* the one that replay_read() read last, with its chance */
	struct events events; /* that replay_play() caused last */
	int played; /* how many moves `game` has had */
	bool broken; /* a line could not be read or played, and `err` says why */
	struct error err;
	char **lines;
};

/* Takes `lines`, of which the first is the header. A replay without a good one is `broken`. */
struct replay *replay_new(const struct ruleset *const *games, char **lines);
void replay_free(struct replay *r); /* accepts NULL */

/* Reads the next move, and does not play it. False at the end, and once the replay is broken. */
bool replay_read(struct replay *r);
/* Plays the move that was read. False if the rules refuse it. */
bool replay_play(struct replay *r);
/* Both, for those who need no look at the game before the move. */
bool replay_step(struct replay *r);
