/*
 * engine/ruleset.h: a rule set is data, an ordered list of modules, and answers to a few named
 * questions. Shared code never asks which one it is in.
 */
#pragma once

#include "engine/move.h"

struct chance;
struct field;
struct game;
struct rule_module;
struct setup;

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
	bool on_edge;
	const struct move_rule *move; /* that builds it */
};

struct award_kind {
	const char *name; /* "longest_road" */
	uint8_t minimum, half_points;
};

/* What a game is played with, by the number of its players. */
struct game_box {
	int max_players;
	int hex_count;
	struct cards bank;
	uint8_t deck[DEV_CARDS];
	bool special_step; /* C24 */
};

struct ruleset {
	const char *name;
	int min_players, max_players;
	int points; /* to win, by default */
	int min_points, max_points; /* what the option `points` may ask for */
	const char *const *options; /* the names of the rule options that fit it; ends with NULL */

	int kind_count, terrain_count, piece_count;
	const char *const *kinds; /* their names in records */
	const struct terrain *terrains;
	const struct piece_kind *pieces;
	struct award_kind awards[AWARDS];
	struct cards dev_card_price;
	const struct game_box *boxes; /* the smallest first */
	struct cards bank_rates; /* for each kind, without a harbor */
	struct cards bundle; /* a mixed lot that the bank takes, for `bundle_yield` cards */
	int bundle_yield;

	const struct rule_module *const *modules; /* they react in this order; ends with NULL */
	const struct field *header_fields; /* its own keys in a record, within struct setup */

	/* Lays out the board and the robber of a setup that has its options and players. */
	void (*deal)(struct setup *, struct chance *);
	edge_test *has_edge;

	/* Each question from here on may be NULL, for the answer in brackets. */

	/* What is wrong with a board that was read from outside, or NULL. [Nothing.] */
	const char *(*board_fault)(const struct board *);
	/* NO_HEX asks about the frame. [There is no robber.] */
	bool (*admits_robber)(const struct board *, hex_id);
	/* Limits of its own on a decision that the move's rule allows. [None.] */
	struct verdict (*check_move)(const struct game *, const struct move *);
	/* Whether the building there may be built over, and lets no road go on. [Never.] */
	bool (*is_abandoned)(const struct game *, corner_id);
	/* Whether a seat neither discards nor can be robbed. [Never.] */
	bool (*is_sheltered)(const struct game *, int seat);
	int (*extra_hand_limit)(const struct game *, int seat); /* [0] */
	int (*extra_half_points)(const struct game *, int seat); /* all public [0] */
	/* Who has won in some other way than by points, or NO_SEAT. [Nobody.] */
	int (*other_winner)(const struct game *);
};

extern const struct ruleset ruleset_classic, ruleset_inca, ruleset_armed;
extern const struct ruleset *const rulesets[]; /* ends with NULL */
extern const char *const ruleset_names[]; /* in the same order */

const struct game_box *ruleset_box(const struct ruleset *rules, int players);
/* These two look up a name of records and saved games. NULL if the rule set has no such thing. */
const struct move_rule *ruleset_move(const struct ruleset *rules, const char *name);
const struct duty *ruleset_duty(const struct ruleset *rules, const char *name);
bool ruleset_has_move(const struct ruleset *rules, const struct move_rule *rule);
