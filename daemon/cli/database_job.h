/* daemon/cli/database_job.h: the frame of the subcommands that work on the database. */
#pragma once

#include "daemon/cli/subcommands.h"
#include "storage/store.h"

struct job_input {
	const char *database; /* the one to work on */
	const char
		*configured; /* the one that the bot uses, or NULL if the config cannot be read */
	char **arguments; /* ends with NULL */
	bool flag;
};

struct database_job {
	const char *arguments, *summary; /* as in struct usage */
	int least, most;
	GOptionEntry flag; /* beyond --config and --db, or zeroed */
	bool creates; /* the database need not exist yet */
	bool (*run)(const struct job_input *input, struct error *err);
};

/* Reads the command line, finds the database, and returns the exit status. */
int run_database_job(const struct database_job *job, int argc, char **argv);

/* Opens the database beside the bot, and brings its schema up to date if no bot is running. */
struct store *open_current(const char *database, struct error *err);
/* A user's id without spaces, or the `<@` and `>` of a mention; or NULL. The caller frees it. */
char *read_user_id(const char *text, struct error *err);
/* Wakes the running bot, and waits a few seconds at most for `done` to say so. */
bool wait_for_bot(struct store *store, bool (*done)(struct store *, const char *), const char *arg);
