/* daemon/service/platforms.h: the chat platforms, and the config that sets them up. */
#pragma once

#include "adapters/adapter.h"
#include "config/config.h"
#include "engine/games/list.h"

extern const struct adapter_ops *const platforms[]; /* ends with NULL */

/* `given` if there is one, or else $SETTLERD_CONFIG, or the system's file if it exists, or NULL. */
const char *find_config(const char *given);
/* The keys of every platform's section, for config_read(). */
const struct config_key *platform_keys(void);
/* The file, the environment and the secrets, with each platform's settings checked. */
struct config *load_config(const char *path, struct error *err);
/* The names of the platforms that `config` sets up, such as "discord, matrix". The caller's. */
char *configured_platforms(const struct config *config);
/* Where the daemon keeps its database, making no folder. The caller frees the path. */
char *find_database(const struct config *config);
/* The same for one that need not exist yet, such as the service's on a new machine; or NULL. */
char *find_new_database(const struct config *config, struct error *err);

#define NO_PLATFORM_ADVICE \
	"set DISCORD_TOKEN, or MATRIX_HOMESERVER and MATRIX_TOKEN, or their keys in a config file"
