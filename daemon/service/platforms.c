#include "daemon/service/platforms.h"

#include <unistd.h>

#include "adapters/discord/discord.h"
#include "adapters/matrix/matrix.h"
#include "config/maps.h"
#include "engine/games/list.h"

#define SYSTEM_FOLDER "/etc/settlerd"
#define SYSTEM_CONFIG SYSTEM_FOLDER "/settlerd.conf"
#define SERVICE_DATABASE "/var/lib/settlerd/settlerd.db"

const struct adapter_ops *const platforms[] = {
	&discord_adapter,
	&matrix_adapter,
	NULL,
};

const char *find_config(const char *given)
{
	const char *named = given ? given : g_getenv("SETTLERD_CONFIG");

	if (named && *named)
		return named;
	return access(SYSTEM_CONFIG, F_OK) == 0 ? SYSTEM_CONFIG : NULL;
}

const struct config_key *platform_keys(void)
{
	static GArray *keys;

	if (keys)
		return (struct config_key *)keys->data;
	keys = g_array_sized_new(TRUE, TRUE, sizeof(struct config_key), 1);
	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		for (const struct adapter_key *key = (*ops)->keys; key->name; key++) {
			struct config_key row = { (*ops)->name, key->name, key->secret };

			g_array_append_val(keys, row);
		}
	}
	return (struct config_key *)keys->data;
}

static bool check_platforms(const struct config *config, struct error *err)
{
	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		g_autoptr(GHashTable) settings = config_platform(config, (*ops)->name);

		if (settings && (*ops)->check && !(*ops)->check(settings, err))
			return config_blame(config, (*ops)->name, err);
	}
	return true;
}

struct config *load_config(const char *path, struct error *err)
{
	struct config *config = config_read(rulesets, path, platform_keys(), err);

	if (config && config_complete(config, environ, err) && config_add_maps(config, err) &&
	    check_platforms(config, err))
		return config;
	config_free(config);
	return NULL;
}

char *configured_platforms(const struct config *config)
{
	GString *names = g_string_new(NULL);

	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		g_autoptr(GHashTable) settings = config_platform(config, (*ops)->name);

		if (settings)
			g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*ops)->name);
	}
	return g_string_free(names, FALSE);
}

char *find_database(const struct config *config)
{
	const char *from_systemd = g_getenv("STATE_DIRECTORY");

	if (config_database(config))
		return g_strdup(config_database(config));
	if (from_systemd)
		return g_build_filename(from_systemd, "settlerd.db", NULL);
	/* So that `sudo settlerd backup` finds the service's database. */
	if (access(SERVICE_DATABASE, R_OK | W_OK) == 0)
		return g_strdup(SERVICE_DATABASE);
	return g_build_filename(g_get_user_state_dir(), "settlerd", "settlerd.db", NULL);
}

char *find_new_database(const struct config *config, struct error *err)
{
	g_autofree char *usual = find_database(config);

	if (config_database(config) || g_getenv("STATE_DIRECTORY") ||
	    g_str_equal(usual, SERVICE_DATABASE) || access(SYSTEM_FOLDER, F_OK) != 0)
		return g_steal_pointer(&usual);
	/* The service is installed, but has never started or is not ours to touch. */
	bool is_root = geteuid() == 0, has_own = access(usual, F_OK) == 0;

	if (is_root != has_own)
		return is_root ? g_strdup(SERVICE_DATABASE) : g_steal_pointer(&usual);
	error_set(err,
	          "that could mean the service's database or your own; add '--db " SERVICE_DATABASE
	          "'%s, or '--db %s'",
	          is_root ? "" : " and use sudo", usual);
	return NULL;
}
