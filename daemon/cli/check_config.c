/* daemon/cli/check_config.c: `settlerd check-config`: reads all that the daemon would read. */
#include <stdio.h>
#include <stdlib.h>

#include "daemon/cli/subcommands.h"
#include "daemon/service/platforms.h"

int check_config_main(int argc, char **argv)
{
	g_autofree char *given = NULL;
	const GOptionEntry flags[] = { CONFIG_FLAG(&given), { NULL } };
	const struct usage usage = {
		.arguments = "[FILE]",
		.summary = "Checks the config file and the environment, without the network.",
		.most = 1,
		.flags = flags,
	};
	struct error err;

	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	const char *path = find_config(argc > 1 ? argv[1] : given);
	struct config *config = load_config(path, &err);

	if (!config) {
		log_error("%s", err.text);
		return EXIT_FAILURE;
	}
	g_autofree char *names = configured_platforms(config);
	g_autofree char *database = find_database(config);

	printf("config: %s\n", path ? path : "no file");
	printf("platforms: %s\n", *names ? names : "none");
	printf("database: %s\n", database);
	puts("No mistakes found.");
	config_free(config);
	return EXIT_SUCCESS;
}
