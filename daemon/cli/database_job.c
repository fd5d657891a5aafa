#include "daemon/cli/database_job.h"

#include <stdlib.h>
#include <string.h>

#include "daemon/service/platforms.h"
#include "storage/requests.h"

static char *configured_database(const char *config_path, bool creates, struct error *err)
{
	/* Without the secrets, which whoever makes the backups need not be able to read. */
	struct config *config =
		config_read(rulesets, find_config(config_path), platform_keys(), err);
	const char *variable = g_getenv("SETTLERD_DATABASE");
	char *database = NULL;

	if (config && variable && *variable)
		database = g_strdup(variable);
	else if (config)
		database = creates ? find_new_database(config, err) : find_database(config);
	config_free(config);
	return database;
}

int run_database_job(const struct database_job *job, int argc, char **argv)
{
	g_autofree char *config_path = NULL, *given = NULL;
	gboolean flag = FALSE;
	GOptionEntry flags[] = {
		CONFIG_FLAG(&config_path),
		DATABASE_FLAG(&given),
		job->flag,
		{ NULL },
	};
	const struct usage usage = { job->arguments, job->summary, job->least, job->most, flags };
	struct error err;

	flags[2].arg_data = &flag;
	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	g_autofree char *configured = configured_database(config_path, job->creates, &err);
	struct job_input input = { given ? given : configured, configured, argv + 1, flag };

	if (input.database && job->run(&input, &err))
		return EXIT_SUCCESS;
	fflush(stdout);
	log_error("%s", err.text);
	return EXIT_FAILURE;
}

struct store *open_current(const char *database, struct error *err)
{
	struct store *store = store_open_shared(database, err);

	if (store && store_upgrade(store, err))
		return store;
	store_close(store);
	return NULL;
}

static bool is_padding(gunichar c)
{
	return g_unichar_isspace(c) || g_unichar_type(c) == G_UNICODE_FORMAT;
}

static char *without_padding(const char *start, const char *end)
{
	while (start < end && is_padding(g_utf8_get_char(start)))
		start = g_utf8_next_char(start);
	while (start < end && is_padding(g_utf8_get_char(g_utf8_prev_char(end))))
		end = g_utf8_prev_char(end);
	return g_strndup(start, end - start);
}

char *read_user_id(const char *text, struct error *err)
{
	g_autofree char *valid = g_utf8_make_valid(text, -1);
	g_autofree char *id = without_padding(valid, strchr(valid, '\0'));

	if (g_str_has_prefix(id, "<@") && g_str_has_suffix(id, ">")) {
		g_autofree char *mention = id;
		/* A Matrix id has an @ of its own, which people do not double. */
		bool keeps_at = mention[2] != '@' && strchr(mention, ':');

		id = without_padding(mention + (keeps_at ? 1 : 2 + (mention[2] == '!')),
		                     strrchr(mention, '>'));
	}
	if (*id)
		return g_steal_pointer(&id);
	error_set(err, "the user's id is empty");
	return NULL;
}

bool wait_for_bot(struct store *store, bool (*done)(struct store *, const char *), const char *arg)
{
	enum { PATIENCE_S = 5, PAUSE_US = 10000 };
	int64_t until = g_get_monotonic_time() + PATIENCE_S * G_TIME_SPAN_SECOND;

	store_wake_daemon(store);
	while (!done(store, arg)) {
		if (g_get_monotonic_time() > until)
			return false;
		g_usleep(PAUSE_US);
	}
	return true;
}
