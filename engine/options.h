/* engine/options.h: what a channel may change. One table describes every option. */
#pragma once

#include <stddef.h>

#include "base/error.h"

struct option_type;
struct ruleset;

/* An option's default is its first value. `gifts`, `priests` and `undo` are 1 for on, 0 for off. */
enum { TRADING_ANY, TRADING_BEFORE_BUILD, TRADING_AROUND_BUILD };
enum { BEFORE_ROLL_ANY, BEFORE_ROLL_KNIGHT };
enum { BOARD_RANDOM, BOARD_SPIRAL, BOARD_BEGINNER };
enum { REDS_APART, REDS_ANYWHERE };
enum { HARBORS_SHUFFLED, HARBORS_FIXED };
enum { DRAFT_PLAYERS, DRAFT_AUTO };
enum { ORDER_ROLL, ORDER_JOINED };
enum { ROBBER_NORMAL, ROBBER_FRIENDLY };
enum { DICE_RANDOM, DICE_DECK };
enum { HANDS_SECRET, HANDS_OPEN };
enum { TIMEOUT_PLAY, TIMEOUT_REMIND };

enum { OPTION_COUNT = 19, OPTION_TEXT = 32 };

struct options {
	int rules; /* an index into `rulesets` */
	int points; /* 0 for the rule set's own number */
	int trading, before_roll, gifts;
	int hand_limit; /* 0 for none */
	int board, reds, harbors, draft, order, robber, dice, priests;
	int hands;
	int timer; /* in seconds; 0 for none */
	int timeout, undo;
	char prefix[16];
};

struct option {
	const char *name;
	const char *help; /* one line */
	const char *const *choices; /* ends with NULL; NULL where the value is a number or text */
	bool table_only; /* it steers the table, not the rules */
	const struct option_type *type; /* how its value is read and written */
	size_t offset; /* of its value in struct options */
};

extern const struct option option_table[OPTION_COUNT];

struct options options_default(void);
const struct ruleset *options_ruleset(const struct options *o);
/* Puts each option that does not fit the chosen rule set back to its default. */
void options_drop_unfit(struct options *o);

/* Ignores case, and takes `_` for `-`. NULL if there is no such option. */
const struct option *option_find(const char *name);
/* A refusal changes nothing, and `err` names the values that are allowed. */
bool option_set(struct options *o, const struct option *option, const char *text,
                struct error *err);
/* Writes what option_set() would read, and returns `out`. */
const char *option_format(const struct options *o, const struct option *option,
                          char out[OPTION_TEXT]);
/* Lists the allowed values, such as "random, spiral, beginner" or "4 to 30, off". Returns `out`. */
const char *option_values(const struct option *option, char out[128]);
/* Whether it varies a rule of the game, rather than naming the game or steering the table. */
bool option_is_variant(const struct option *option);
bool option_is_default(const struct options *o, const struct option *option);
/* Whether the option, with the value that it has in `o`, fits the rule set that `o` chooses. */
bool option_fits(const struct options *o, const struct option *option);
