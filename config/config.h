/*
 * config/config.h: the operator's config file, and what the environment adds to it.
 * An error names the file and line, or the variable, and never quotes a secret.
 */
#pragma once

#include <glib.h>

#include "base/log.h"
#include "config/settings.h"

/* A key of a platform's section. The daemon lists them, since it alone knows the platforms. */
struct config_key {
	const char *section, *name;
	bool secret; /* may also come from NAME-file or from a systemd credential */
};

/* What holds without any file: the defaults and the built-in presets. `games` is the list of
 * rule sets, whose options it takes. */
struct config *config_default(const struct ruleset *const *games);
/* `keys` ends with a NULL section; its strings are borrowed. A NULL `path` is an empty file. */
struct config *config_read(const struct ruleset *const *games, const char *path,
                           const struct config_key *keys, struct error *err);
/* The same for a file that is in memory already. */
struct config *config_parse(const struct ruleset *const *games, const char *path, const void *data,
                            size_t size, const struct config_key *keys, struct error *err);
/* Lets SECTION_KEY in `environment` beat the file, and fetches the secrets. */
bool config_complete(struct config *config, char **environment, struct error *err);
void config_free(struct config *config); /* accepts NULL */

/* The values of a platform's keys by name, or NULL if none is set. The caller unrefs it. */
GHashTable *config_platform(const struct config *config, const char *name);
/* Puts in front of `err` where the key that it speaks of was set. Returns false. */
bool config_blame(const struct config *config, const char *section, struct error *err);

/* The database file, or NULL where the config names none. */
const char *config_database(const struct config *config);
enum log_level config_log_level(const struct config *config);
/* After how many days finished games are deleted; 0 for never. */
int config_retention_days(const struct config *config);
/* The IP address on which to serve metrics, and its port; or NULL for no metrics. */
const char *config_metrics(const struct config *config, int *port);
