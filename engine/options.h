/*
 * engine/options.h: what a channel may change. The options are those that games share,
 * and those that the games in a list add.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"

struct option_type;
struct ruleset;

/* An option's default is its first value. A switch is 1 for on, and 0 for off. */
enum { TRADING_ANY, TRADING_BEFORE_BUILD, TRADING_AROUND_BUILD };
enum { BEFORE_ROLL_ANY, BEFORE_ROLL_KNIGHT };
enum { EXTRA_TURN_SPECIAL, EXTRA_TURN_PAIRED };
enum { BOARD_RANDOM, BOARD_SPIRAL, BOARD_BEGINNER };
enum { REDS_APART, REDS_ANYWHERE };
enum { HARBORS_SHUFFLED, HARBORS_FIXED };
enum { DRAFT_PLAYERS, DRAFT_AUTO };
enum { ORDER_ROLL, ORDER_JOINED };
enum { ROBBER_NORMAL, ROBBER_FRIENDLY };
enum { DICE_RANDOM, DICE_DECK };
enum { HANDS_SECRET, HANDS_OPEN };
enum { THREADS_BUSY, THREADS_ALWAYS, THREADS_OFF };
enum { TIMEOUT_PLAY, TIMEOUT_REMIND };
enum { CAPTIONS_USUAL, CAPTIONS_ON, CAPTIONS_OFF };

enum {
	MAX_OWN_OPTIONS = 8, /* that all the games of a list add together */
	MAX_OPTIONS = 40,
	OPTION_TEXT = 32,
	LONGEST_LADDER_NAME = 24,
};

struct options {
	const struct ruleset *const *games; /* the list to choose from; ends with NULL */
	const struct ruleset *rules;
	int revision; /* of the rules; 0, for the newest, until a game is dealt */
	char map[OPTION_TEXT]; /* only a name, or empty for the rule set's usual board */
	int points; /* 0 for the number of the map or the rule set */
	int trading, before_roll, deals, extra_turn, gifts;
	int hand_limit; /* 0 for none */
	int board, reds, harbors, draft, order, robber, dice;
	int hands;
	int timer; /* in seconds; 0 for none */
	int timeout, undo, talk;
	int threads;
	int players; /* 0 for any number */
	int bots, rated;
	char ladder[LONGEST_LADDER_NAME + 1]; /* empty for the channel's own */
	int captions;
	char prefix[16];
	int own[MAX_OWN_OPTIONS]; /* of the options that games add; see option_number() */
};

/* One that a game adds has no `offset`. Its value is a number, which is 0 by default. */
struct option {
	const char *name; /* the catalogue explains it as "option.help.NAME" */
	const char *const *choices; /* ends with NULL; NULL where the value is a number or text */
	bool table_only; /* it steers the table, not the rules */
	bool not_on_maps; /* a map decides this for itself */
	bool keeps_rating; /* it varies a rule, but so little that games stay comparable */
	const struct option_type *type; /* how its value is read and written */
	size_t offset; /* of its value in struct options */
};

/* The options in the order in which they are shown, from 0. NULL after the last. */
const struct option *option_at(const struct options *o, int index);
int option_index(const struct options *o, const struct option *option);

#define FOR_EACH_OPTION(each, in) \
	for (int each##_next = 0; each##_next == 0;) \
		for (const struct option *(each); ((each) = option_at(in, each##_next++));)

/* `games` ends with NULL, and its first is the default. It is borrowed, for good. */
struct options options_default(const struct ruleset *const *games);
const struct ruleset *options_ruleset(const struct options *o);
/* The name of the map that is played, chosen or not. NULL if the board comes from none. */
const char *options_map(const struct options *o);
/* Gives `option` the value that it has in `from`. */
void option_copy(struct options *o, const struct option *option, const struct options *from);
/* Puts each option that does not fit the chosen rule set back to its default. */
void options_drop_unfit(struct options *o);

/* Ignores case, and takes `_` for `-`. NULL if there is no such option. */
const struct option *option_find(const struct options *o, const char *name);
/* A refusal changes nothing, and `err` names the allowed values, for an operator. */
bool option_set(struct options *o, const struct option *option, const char *text,
                struct error *err);
/* Writes what option_set() would read, and returns `out`. */
const char *option_format(const struct options *o, const struct option *option,
                          char out[OPTION_TEXT]);
/* Whether it varies a rule of the game, rather than naming the game or steering the table. */
bool option_is_variant(const struct option *option);
/* The name of one of the values of an option that has named ones. NULL after the last. */
const char *option_choice_at(const struct options *o, const struct option *option, int index);
/* The value of an option that is kept as a number: a switch, a choice, a limit. */
int option_number(const struct options *o, const struct option *option);
bool option_is_same(const struct options *one, const struct options *other,
                    const struct option *option);
bool option_is_default(const struct options *o, const struct option *option);
/* Whether the option, with the value that it has in `o`, fits the rule set that `o` chooses. */
bool option_fits(const struct options *o, const struct option *option);
