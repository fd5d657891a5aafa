/* daemon/cli/daemon.c: `settlerd` with no command: the bot itself, in the foreground. */
#include <stdlib.h>

#include "daemon/cli/subcommands.h"
#include "daemon/service/platforms.h"
#include "daemon/service/service.h"

static struct config *load_with_platforms(const char *path)
{
	struct error err;
	struct config *config = load_config(path, &err);
	g_autofree char *names = config ? configured_platforms(config) : NULL;

	if (config && *names)
		return config;
	if (config)
		log_error("no platform is set up: " NO_PLATFORM_ADVICE
		          ". To play here instead, run 'settlerd console'");
	else
		log_error("%s", err.text);
	config_free(config);
	return NULL;
}

int daemon_main(int argc, char **argv)
{
	g_autofree char *config_path = NULL, *given_database = NULL, *seed_text = NULL;
	const GOptionEntry flags[] = {
		CONFIG_FLAG(&config_path),
		DATABASE_FLAG(&given_database),
		SEED_FLAG(&seed_text),
		{ NULL },
	};
	const struct usage usage = { .summary = "Runs the bot.", .flags = flags };
	uint64_t seed;

	if (!parse_arguments(&usage, &argc, &argv) || (seed_text && !parse_seed(seed_text, &seed)))
		return EXIT_USAGE;
	struct service_setup setup = { .config_path = find_config(config_path) };

	setup.config = load_with_platforms(setup.config_path);
	if (!setup.config)
		return EXIT_CONFIG;
	g_autofree char *database = find_database(setup.config);
	g_autofree char *folder = g_path_get_dirname(database);

	/* If this fails, opening the database says why. */
	if (!given_database && !config_database(setup.config))
		g_mkdir_with_parents(folder, 0700);
	setup.database = given_database ? given_database : database;
	if (seed_text) {
		log_warning("--seed is for tests: whoever knows it can foresee every roll");
		setup.seed = &seed;
	}
	return service_run(&setup);
}
