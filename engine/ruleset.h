/*
 * engine/ruleset.h: a rule set is data, an ordered list of modules, and a few functions for its
 * board. Shared code never asks which one it is in.
 */
#pragma once

#include <stddef.h>

#include "engine/move.h"

struct chance;
struct field;
struct game;
struct map_extras;
struct map_text;
struct option;
struct options;
struct rule_module;
struct setup;
struct strategy; /* engine/players/strategy.h */

enum {
	MAX_TERRAINS = 16,
	MAX_PIECES = 10, /* types of them */
	MAX_SUPPLY = 40, /* of one type, for one seat, in any game that there has ever been */
};

/* Every rule set lists these pieces first. piece_type() finds those that its modules declare. */
enum { PIECE_NONE, PIECE_ROAD, PIECE_SETTLEMENT, PIECE_CITY };
/* Every rule set has an award for roads and one for force, under its own names. */
enum { AWARD_ROUTE, AWARD_ARMY, AWARDS };

struct terrain {
	const char *name;
	int8_t yields; /* a kind of card, or NO_KIND */
	uint8_t commodity; /* the kind of a city's second card, if that differs; otherwise 0 */
	bool water;
	bool gold; /* it has a token, and its cards are chosen (S18) */
	bool fog;
};

static inline bool terrain_produces(const struct terrain *terrain)
{
	return terrain->yields != NO_KIND || terrain->gold;
}

/* The kind of a building's first or second card from a terrain that yields one. */
static inline int terrain_card(const struct terrain *terrain, int card)
{
	return card > 0 && terrain->commodity ? terrain->commodity : terrain->yields;
}

struct piece_kind {
	const char *name;
	struct cards price;
	uint8_t supply; /* for a new game */
	uint8_t half_points;
	uint8_t yield; /* cards for each roll */
	bool on_edge;
	bool is_figure; /* it stands on a corner, but is no building */
	const struct move_rule *move; /* that builds it; NULL if it only comes of another piece */
};

extern const struct piece_kind piece_none;

struct award_kind {
	const char *name; /* "longest_road" */
	uint8_t minimum, half_points; /* with no minimum, the game does not have it */
};

/* What a game is played with, by the number of its players. */
struct game_box {
	int max_players;
	int hex_count; /* of a board that comes from no map; 0 for any number */
	struct cards bank;
	uint8_t deck[DEV_CARDS];
	bool extra_turns; /* special steps or paired turns, as the option `extra-turn` says */
	const char *unfit_option; /* one that means nothing with so many players, or NULL */
};

/* What one game begins with, which its map may change. */
struct supplies {
	struct cards bank;
	uint8_t deck[DEV_CARDS];
	uint8_t stock[MAX_PIECES]; /* of each seat */
	uint8_t unused; /* in place of padding, so that equal setups are equal byte for byte */
};

/* Where a starting settlement stands, and the corner to which its road leads. */
struct starting_place {
	corner_id settlement, road_to;
};

struct ruleset {
	const char *name;
	int revision; /* the newest, from 1, by which new games are played (docs/records.md) */
	int min_players, max_players;
	int points; /* to win, by default */
	int min_points, max_points; /* what the option `points` may ask for */
	const char *const *options; /* the names of the rule options that fit it; ends with NULL */
	const char *const
		*unfit_values; /* of those, like "board=spiral"; ends with NULL, or is NULL */
	const struct option *const
		*own_options; /* those that it adds; ends with NULL, or is NULL */

	int kind_count, terrain_count, piece_count;
	int commodity_count; /* the last kinds are not resources, so gold does not pay them */
	const char *const *kinds; /* their names in records */
	const struct terrain *terrains;
	const struct piece_kind *const *pieces;
	struct award_kind awards[AWARDS];
	struct cards dev_card_price;
	const struct game_box *boxes; /* the smallest first */
	struct cards bank_rates; /* for each kind, without a harbor */
	struct cards bundle; /* a mixed lot that the bank takes, for `bundle_yield` cards */
	int bundle_yield;
	bool drafts_a_city; /* in place of the second settlement */
	/* The event at which a roll produces or robs, if that is not the roll itself. */
	const struct event_type *payout;

	const struct rule_module *const *modules; /* they react in this order; ends with NULL */
	/*
	 * Of the state that several of its modules share, which OWN_STATE() finds. A module that
	 * other games may use keeps its state by itself (engine/rule.h).
	 */
	size_t state_size;
	const struct field *header_fields; /* its own keys in a record, within struct setup */
	const struct strategy *strategy; /* what it adds to the computer player, or NULL */

	const struct map_text *maps; /* its built-in ones (engine/map.h); NULL if it takes none */
	const struct ruleset *maps_of; /* whose maps it plays too, if it has all that they use */
	const struct ruleset *on_maps; /* takes its place when a map is chosen; may be NULL */
	int extra_map_points; /* beyond those that a map asks for */
	const char *usual_map; /* played where none is chosen; NULL if `deal` is used then */
	/* Lays out the board and the robber of a setup that has its options and players. */
	void (*deal)(struct setup *, struct chance *);
	edge_test *has_edge;

	/* Each question from here on may be NULL, for the answer in brackets. */

	/* Keeps what it needs of a map that was just dealt. [It has no islands, pirate or fog.] */
	void (*take_map)(struct setup *, const struct map_extras *);
	/* What is wrong with a board that was read from outside, or NULL. [Nothing.] */
	const char *(*board_fault)(const struct board *);
	/* NO_HEX asks about the frame. [There is no robber.] */
	bool (*admits_robber)(const struct options *, const struct board *, hex_id);
	/* Whether `bundle` may buy kinds that the same trade gives. [No.] */
	bool (*bundle_buys_any)(const struct options *);
	/* The seat's two places for draft=auto, or NULL. [A computer player chooses even ones.] */
	const struct starting_place *(*starting_places)(const struct game *, int seat);
};

const struct game_box *ruleset_box(const struct ruleset *rules, int players);
struct supplies ruleset_supplies(const struct ruleset *rules, int players);
/* These two look up a name of records and saved games. NULL if the rule set has no such thing. */
const struct move_rule *ruleset_move(const struct ruleset *rules, const char *name);
const struct duty *ruleset_duty(const struct ruleset *rules, const char *name);
bool ruleset_has_move(const struct ruleset *rules, const struct move_rule *rule);

static inline int resource_count(const struct ruleset *rules)
{
	return rules->kind_count - rules->commodity_count;
}

/* The number that `rules` gives to a kind of piece, or PIECE_NONE if it has no such piece. */
static inline int piece_type(const struct ruleset *rules, const struct piece_kind *kind)
{
	int type = rules->piece_count - 1;

	while (type > PIECE_NONE && rules->pieces[type] != kind)
		type--;
	return type;
}

/* The type of piece that such a move builds, or PIECE_NONE. */
static inline int piece_built_by(const struct ruleset *rules, const struct move_rule *rule)
{
	for (int type = PIECE_ROAD; type < rules->piece_count; type++) {
		if (rules->pieces[type]->move == rule)
			return type;
	}
	return PIECE_NONE;
}
