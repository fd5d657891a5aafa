/* daemon/cli/steering.c: `settlerd end`, `ignore`, `unignore` and `reset-score`. */
#include <inttypes.h>
#include <stdio.h>

#include "daemon/cli/database_job.h"
#include "storage/games.h"
#include "storage/overview.h"
#include "storage/platforms.h"
#include "storage/requests.h"
#include "storage/scores.h"

static bool is_closed(struct store *store, const char *number)
{
	g_autoptr(GArray) games = store_unfinished_games_called(store, number);

	return games->len == 0;
}

static bool end_game(struct store *store, int64_t game, struct error *err)
{
	g_autofree char *number = g_strdup_printf("%" PRId64, game);
	bool alone = store_claim_if_free(store);

	store_add_request(store, REQUEST_END, game, NULL);
	if (!alone && !store_commit(store, err))
		return false;
	if (!alone && wait_for_bot(store, is_closed, number)) {
		printf("Ended game %s.\n", number);
		return true;
	}
	store_close_game(store, game, STATUS_ABANDONED);
	if (!store_commit(store, err))
		return false;
	printf("Ended game %s. The bot has yet to see that, and does when it next starts.\n",
	       number);
	return true;
}

static bool end(const struct job_input *input, struct error *err)
{
	const char *name = g_strstrip(input->arguments[0]);
	struct store *store = open_current(input->database, err);

	if (!store)
		return false;
	g_autoptr(GArray) games = store_unfinished_games_called(store, name);
	bool ok =
		games->len == 1
			? end_game(store, g_array_index(games, int64_t, 0), err)
			: error_set(
				  err,
				  "%s open table has the number or channel '%s'; see 'settlerd games'",
				  games->len ? "more than one" : "no", name);

	store_close(store);
	return ok;
}

static bool set_ignored(const struct job_input *input, bool ignored, struct error *err)
{
	g_autofree char *user = read_user_id(input->arguments[0], err);
	struct store *store = user ? open_current(input->database, err) : NULL;
	bool changed = store && store_set_ignored(store, user, ignored);
	bool ok = store && store_commit(store, err);

	if (ok && ignored)
		printf("%s is %s ignored.\n", user, changed ? "now" : "already");
	else if (ok)
		printf("%s %s ignored.\n", user, changed ? "is no longer" : "was not");
	store_close(store);
	return ok;
}

static bool list_ignored(const struct job_input *input, struct error *err)
{
	struct store *store = store_open_shared(input->database, err);

	if (!store)
		return false;
	g_auto(GStrv) users = store_is_current(store) ? store_ignored_users(store) : NULL;
	bool ok = store_commit(store, err);

	for (char **user = users; user && *user; user++)
		puts(*user);
	store_close(store);
	return ok;
}

static bool ignore(const struct job_input *input, struct error *err)
{
	return input->arguments[0] ? set_ignored(input, true, err) : list_ignored(input, err);
}

static bool unignore(const struct job_input *input, struct error *err)
{
	return set_ignored(input, false, err);
}

static bool reset_score(const struct job_input *input, struct error *err)
{
	g_autofree char *user = read_user_id(input->arguments[0], err);
	const char *channel = input->arguments[1];
	struct store *store = user ? open_current(input->database, err) : NULL;
	int count = store ? store_reset_scores(store, user, channel) : 0;
	bool ok = store && store_commit(store, err);

	store_close(store);
	if (ok && count == 0)
		return error_set(err, "%s has no score%s%s; give their id, not their name", user,
		                 channel ? " in " : "", channel ? channel : "");
	if (ok)
		printf("Scores of %s that were reset: %d.\n", user, count);
	return ok;
}

int end_main(int argc, char **argv)
{
	static const struct database_job job = {
		.arguments = "GAME",
		.summary =
			"Ends an open table without a winner, and tells its channel. GAME is a number or\n"
			"a channel's id from 'settlerd games'. The bot may be running.",
		.least = 1,
		.most = 1,
		.run = end,
	};

	return run_database_job(&job, argc, argv);
}

int ignore_main(int argc, char **argv)
{
	static const struct database_job job = {
		.arguments = "[USER]",
		.summary =
			"Has the bot ignore a user, given by their Discord or Matrix id. Without USER,\n"
			"lists those who are ignored. The bot may be running.",
		.most = 1,
		.run = ignore,
	};

	return run_database_job(&job, argc, argv);
}

int unignore_main(int argc, char **argv)
{
	static const struct database_job job = {
		.arguments = "USER",
		.summary = "Has the bot listen to a user again. The bot may be running.",
		.least = 1,
		.most = 1,
		.run = unignore,
	};

	return run_database_job(&job, argc, argv);
}

int reset_score_main(int argc, char **argv)
{
	static const struct database_job job = {
		.arguments = "USER [CHANNEL]",
		.summary =
			"Deletes a user's rating, games and wins in one channel or named ladder, or in all.\n"
			"Users and channels are given by their ids. The bot may be running.",
		.least = 1,
		.most = 2,
		.run = reset_score,
	};

	return run_database_job(&job, argc, argv);
}
