/* engine/option_types.h: how each sort of value in the option table is read and written. */
#pragma once

#include "engine/options.h"

enum { OPTION_VALUES_TEXT = 128 };

#define CHOICES(...) ((const char *const[]){ __VA_ARGS__, NULL })

struct option_type {
	/* The catalogue words the allowed values as "option.values.NAME", from the next two. */
	const char *name;
	int least, most;
	/* `text` has no spaces around it. `value` is touched only if the text is allowed. */
	bool (*read)(const struct option *, const struct options *, const char *text, void *value);
	void (*write)(const struct option *, const struct options *, char out[OPTION_TEXT]);
	/* Lists the allowed values in errors for operators. */
	void (*describe)(const struct option *, const struct options *,
	                 char out[OPTION_VALUES_TEXT]);
	size_t size; /* of the value */
};

extern const struct option_type option_rules, option_map, option_choice, option_switch;
extern const struct option_type option_points, option_hand_limit, option_duration, option_prefix;
extern const struct option_type option_players, option_ladder;

/* The value of `map` that chooses none. */
#define STANDARD_MAP "standard"

/* Ignores case, and takes `_` or a space for `-`. */
bool same_option_word(const char *typed, const char *word);
