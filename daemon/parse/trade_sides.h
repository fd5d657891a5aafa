/*
 * daemon/parse/trade_sides.h: the second step in reading trade talk. It reads a run of words as
 * one side of a trade: "2 of my sheep", "wood and brick", "wood, brick or 2 ore".
 */
#pragma once

#include "daemon/parse/trade_words.h"
#include "daemon/table/terms.h"

struct named_side {
	struct trade_side side;
	bool counted; /* some amount was given */
	bool mine, theirs;
};

enum side_role { SIDE_PRICE, SIDE_WANTED, SIDE_OTHER };

/* Whether cards begin at `word`. */
bool side_begins(const struct trade_word *word);
/*
 * Reads them, and moves `*word` past them. Cards that have a "for" of their own, or the like, are
 * not part of a price ("wood for ore or sheep for wheat"), nor after a comma of what is wanted
 * ("need ore, sheep in return").
 */
bool read_side(const struct trade_word **word, enum side_role role, struct named_side *out,
               struct parse_error *err);
/* Adds the choices of `more` to `side`, as `joiner` says: PART_OR, PART_AND or PART_AND_OR. */
bool join_sides(struct trade_side *side, enum part joiner, const struct trade_side *more,
                struct parse_error *err);
