/*
 * engine/ruleset.h: a rule set is data, an ordered list of modules, and answers to a few named
 * questions. Shared code never asks which one it is in.
 */
#pragma once

#include "engine/move.h"

enum { MAX_PIECES = 5 };

/* Every rule set has these pieces; its own follow them. */
enum { PIECE_NONE, PIECE_ROAD, PIECE_SETTLEMENT, PIECE_CITY, PIECE_OWN };
/* Every rule set has an award for roads and one for force, under its own names. */
enum { AWARD_ROUTE, AWARD_ARMY, AWARDS };

struct terrain {
	const char *name;
	int8_t yields; /* a kind of card, or NO_KIND */
	bool water;
};

struct piece_kind {
	const char *name;
	struct cards price;
	uint8_t supply;
	uint8_t half_points;
	uint8_t yield; /* cards for each roll */
};

struct award_kind {
	const char *name; /* "longest_road" */
	uint8_t minimum, half_points;
};

struct ruleset {
	const char *name;
	int min_players, max_players;
	int points; /* to win, by default */

	int kind_count, terrain_count, piece_count;
	const char *const *kinds; /* their names in records */
	const struct terrain *terrains;
	const struct piece_kind *pieces;
	struct award_kind awards[AWARDS];
	struct cards dev_card_price;
};

extern const struct ruleset ruleset_classic;
extern const struct ruleset *const rulesets[]; /* ends with NULL */

bool ruleset_has_move(const struct ruleset *rules, const struct move_rule *rule);
