/* daemon/cli/reset_identity.c: `settlerd reset-identity`, which replaces the bot's signing keys. */
#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "daemon/cli/database_job.h"
#include "daemon/cli/platform_job.h"
#include "daemon/service/platforms.h"

static void report(void *failed, const char *finding, const char *remedy)
{
	g_autofree char *found = printable(finding);

	if (remedy)
		log_error("%s; %s", found, remedy);
	else
		printf("%s.\n", found);
	*(bool *)failed |= remedy != NULL;
}

static bool reset_identities(const struct config *config, struct store *store)
{
	bool ran = false, failed = false;

	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		struct platform_job p;

		if (!(*ops)->reset_identity ||
		    !platform_job_begin(&p, (*ops)->name, config, store, report, &failed))
			continue;
		(*ops)->reset_identity(&p.job);
		platform_job_end(&p);
		ran = true;
	}
	if (!ran)
		log_error("Matrix is not set up, and no other platform has an identity to reset");
	return ran && !failed;
}

int reset_identity_main(int argc, char **argv)
{
	g_autofree char *given = NULL, *database = NULL;
	const GOptionEntry flags[] = { CONFIG_FLAG(&given), DATABASE_FLAG(&database), { NULL } };
	const struct usage usage = {
		.summary =
			"Replaces the cross-signing keys of the bot's Matrix account. It needs the\n"
			"account's password. The bot may be running.",
		.flags = flags,
	};
	struct error err;

	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	struct config *config = load_config(find_config(given), &err);

	if (config && !database)
		database = find_database(config);

	struct store *store = config ? open_current(database, &err) : NULL;
	bool ok = store && reset_identities(config, store);

	if (!store)
		log_error("%s", err.text);
	store_close(store);
	config_free(config);
	return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
