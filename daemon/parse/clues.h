/* daemon/parse/clues.h: reads what players say of hexes, "6 9 3" or "ore 8", to name a place. */
#pragma once

#include "daemon/table/roster.h"

enum { MOST_CLUES = 3 }; /* a corner has three hexes */

/* What was said of one hex. Zero stands for anything. */
struct clue {
	unsigned terrains; /* a bit for each */
	int number;
};

/* Reads "6 9 3" or "wood 6, ore 9". Returns how many hexes that speaks of, or -1. */
int parse_clues(const struct game *g, const char *text, struct clue clues[MOST_CLUES]);
/*
 * Moves `*text` past "ore 8", "8 ore", "8" or "desert", but not past the name of a player in
 * `roster`, which may be NULL.
 */
struct clue parse_hex_clue(const struct game *g, const struct roster *roster, const char **text);

/*
 * Moves `*text` past "to" and the like, and then past a hex's letter if that comes next. `*hex` is
 * NO_HEX for a word that means off the board.
 */
bool skip_hex_label(const struct game *g, const char **text, hex_id *hex);

bool hex_fits(const struct hex *hex, const struct clue *clue);
int count_fitting(const struct board *b, const struct clue *clue); /* of its hexes */
/* How many of the corner's tokens the clues leave out; -1 unless each fits a hex of its own. */
int tokens_left_out(const struct board *b, corner_id corner, const struct clue clues[], int count);
