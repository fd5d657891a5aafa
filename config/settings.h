/* config/settings.h: the options in force in one place, and the layer that each came from. */
#pragma once

#include "engine/options.h"

struct config;

/* From weakest to strongest. */
enum origin { FROM_DEFAULT, FROM_CONFIG, FROM_CHANNEL_CONFIG, FROM_SET, FROM_NEW };

/* A moderator's lock holds against `!new`, and the operator's against `!set` too. */
enum lock { UNLOCKED, LOCKED_BY_MODERATOR, LOCKED_BY_OPERATOR };

struct settings {
	struct options options;
	enum origin origins[MAX_OPTIONS]; /* by option_index() */
	enum lock locked[MAX_OPTIONS];
};

enum { LONGEST_PRESET_NAME = 24 };

struct preset {
	const char *name;
	int count;
	struct {
		const struct option *option;
		const char *value;
	} sets[MAX_OPTIONS];
};

/* The layers of the config file for `channel`, over those for its `parent`, which may be NULL. */
struct settings config_settings(const struct config *config, const char *channel,
                                const char *parent);
/* Whether the file puts any channel on the ladder of that name. */
bool config_has_ladder(const struct config *config, const char *name);
/* The built-in presets and the operator's. The list ends with NULL and belongs to `config`. */
const struct preset *const *config_presets(const struct config *config);
/* Ignores case. NULL if there is none. */
const struct preset *config_preset(const struct config *config, const char *name);
/* Whether `name` has the form of a preset's name. */
bool is_preset_word(const char *name);
