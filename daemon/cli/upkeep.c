/* daemon/cli/upkeep.c: `settlerd backup`, `restore` and `erase`, which work on the database. */
#include <stdio.h>
#include <stdlib.h>

#include "daemon/cli/subcommands.h"
#include "daemon/service/platforms.h"
#include "engine/games/list.h"
#include "storage/backup.h"
#include "storage/erase.h"

struct job {
	const char *argument, *summary;
	GOptionEntry flag; /* beyond --config and --db, or zeroed */
	bool (*run)(const char *database, const char *argument, bool flag, struct error *err);
};

static char *configured_database(const char *config_path, struct error *err)
{
	/* Without the secrets, which whoever makes the backups need not be able to read. */
	struct config *config =
		config_read(rulesets, find_config(config_path), platform_keys(), err);
	const char *variable = g_getenv("SETTLERD_DATABASE");
	char *database = NULL;

	if (config)
		database = variable && *variable ? g_strdup(variable) : find_database(config);
	config_free(config);
	return database;
}

static int run_job(const struct job *job, int argc, char **argv)
{
	g_autofree char *config_path = NULL, *database = NULL;
	gboolean flag = FALSE;
	GOptionEntry flags[] = {
		CONFIG_FLAG(&config_path),
		DATABASE_FLAG(&database),
		job->flag,
		{ NULL },
	};
	const struct usage usage = { job->argument, job->summary, 1, 1, flags };
	struct error err;

	flags[2].arg_data = &flag;
	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	if (!database)
		database = configured_database(config_path, &err);
	if (database && job->run(database, argv[1], flag, &err))
		return EXIT_SUCCESS;
	log_error("%s", err.text);
	return EXIT_FAILURE;
}

static bool back_up(const char *database, const char *file, bool unused, struct error *err)
{
	struct store *store = store_open_shared(database, err);
	bool ok = store && store_backup(store, file, err);

	if (ok)
		printf("Copied %s to %s.\n", database, file);
	store_close(store);
	return ok;
}

static bool restore(const char *database, const char *file, bool unused, struct error *err)
{
	g_autofree char *set_aside = NULL;
	bool ok = store_restore(file, database, &set_aside, err);

	if (ok)
		printf("Restored %s from %s.\n", database, file);
	if (set_aside)
		printf("What was there is now %s.\n", set_aside);
	return ok;
}

static bool erase(const char *database, const char *user, bool force, struct error *err)
{
	struct store *store = store_open_shared(database, err);
	struct erased erased;

	/* A running daemon may be playing those games, so this takes its lock. */
	if (store && force) {
		store_close(store);
		store = store_open(database, err);
	}
	bool ok = store && store_erase_user(store, user, force, &erased, err);

	if (ok && erased.games + erased.others == 0)
		printf("Nothing is stored about %s.\n", user);
	else if (ok)
		printf("Erased %s. Games: %d. Other entries: %d.\n", user, erased.games,
		       erased.others);
	store_close(store);
	return ok;
}

int backup_main(int argc, char **argv)
{
	static const struct job job = {
		.argument = "FILE",
		.summary = "Copies the database to FILE. The bot may be running.",
		.run = back_up,
	};

	return run_job(&job, argc, argv);
}

int restore_main(int argc, char **argv)
{
	static const struct job job = {
		.argument = "FILE",
		.summary =
			"Makes the backup FILE the database, and keeps the old one. Stop the bot first.",
		.run = restore,
	};

	return run_job(&job, argc, argv);
}

int erase_main(int argc, char **argv)
{
	static const struct job job = {
		.argument = "USER",
		.summary =
			"Deletes what is stored about a user, given by their Discord or Matrix id,\n"
			"and the games at which they have sat. The bot may be running.",
		.flag = { "force",
		          .description = "Delete unfinished games too; stop the bot first" },
		.run = erase,
	};

	return run_job(&job, argc, argv);
}
