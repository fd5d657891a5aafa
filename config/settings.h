/* config/settings.h: the options in force in one place, and the layer that each came from. */
#pragma once

#include "engine/options.h"

struct config;

/* From weakest to strongest. */
enum origin { FROM_DEFAULT, FROM_CONFIG, FROM_CHANNEL_CONFIG, FROM_SET, FROM_NEW };

struct settings {
	struct options options;
	enum origin origins[MAX_OPTIONS]; /* by option_index() */
	bool locked[MAX_OPTIONS]; /* by the operator, against `!set` and `!new` */
};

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
/* The built-in presets and the operator's. The list ends with NULL and belongs to `config`. */
const struct preset *const *config_presets(const struct config *config);
/* Ignores case. NULL if there is none. */
const struct preset *config_preset(const struct config *config, const char *name);
