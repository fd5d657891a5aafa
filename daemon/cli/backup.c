/* daemon/cli/backup.c: `settlerd backup` and `settlerd restore`. */
#include "storage/backup.h"

#include <signal.h>
#include <stdio.h>

#include "base/log.h"
#include "daemon/cli/database_job.h"
#include "storage/files.h"
#include "storage/games.h"
#include "storage/overview.h"

static bool back_up(const struct job_input *input, struct error *err)
{
	const char *file = input->arguments[0];

	if (input->configured && same_file(input->configured, file))
		return error_set(
			err, "nothing was copied: %s is the bot's own database; name another file",
			file);
	signal(SIGXFSZ, SIG_IGN); /* the write fails instead, as on a full disk */
	if (!store_backup(input->database, file, err))
		return false;
	printf("Copied %s to %s.\n", input->database, file);
	return true;
}

static void note_if_lost(void *restored, const struct listed_game *game)
{
	if (g_str_equal(game->status, "open") &&
	    !store_find_game(restored, game->platform, game->channel, STATUS_OPEN))
		store_add_lost_table(restored, game->platform, game->channel);
}

/* Tables that were opened after the backup vanish. The file that is replaced may know of them. */
static void note_lost_tables(const char *replaced, const char *database)
{
	struct error err;
	struct store *old = store_open_shared(replaced, &err);
	struct store *restored = old ? store_open_shared(database, &err) : NULL;

	if (restored) {
		store_each_game(old, true, note_if_lost, restored);
		if (!store_commit(restored, &err))
			log_warning("channels whose tables are gone will not be told: %s",
			            err.text);
	}
	store_close(restored);
	store_close(old);
}

static bool restore(const struct job_input *input, struct error *err)
{
	g_autofree char *set_aside = NULL;

	signal(SIGXFSZ, SIG_IGN);
	if (!store_restore(input->arguments[0], input->database, &set_aside, err))
		return false;
	printf("Restored %s from %s.\n", input->database, input->arguments[0]);
	if (set_aside) {
		printf("What was there is now %s.\n", set_aside);
		note_lost_tables(set_aside, input->database);
	}
	puts("When the bot starts, each open table gets new dice and is told that it was rewound.");
	return true;
}

int backup_main(int argc, char **argv)
{
	static const struct database_job job = {
		.arguments = "FILE",
		.summary = "Copies the database to FILE, which may be new or an earlier backup.\n"
			   "The bot may be running.",
		.least = 1,
		.most = 1,
		.run = back_up,
	};

	return run_database_job(&job, argc, argv);
}

int restore_main(int argc, char **argv)
{
	static const struct database_job job = {
		.arguments = "FILE",
		.summary =
			"Makes the backup FILE, which may be gzipped, the database, and keeps the old\n"
			"one. Stop the bot first.",
		.least = 1,
		.most = 1,
		.creates = true,
		.run = restore,
	};

	return run_database_job(&job, argc, argv);
}
