/* daemon/cli/doctor.c: `settlerd doctor`: tries all that the bot needs, and says what to mend. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "daemon/cli/platform_job.h"
#include "daemon/cli/subcommands.h"
#include "daemon/games/list.h"
#include "daemon/picture/icon.h"
#include "daemon/service/platforms.h"
#include "storage/files.h"
#include "storage/loss.h"
#include "storage/overview.h"

struct checkup {
	const char *subject;
	int failures;
};

static void report(void *arg, const char *finding, const char *remedy)
{
	struct checkup *checkup = arg;
	g_autofree char *found = printable(finding);
	g_autofree char *advice = remedy ? printable(remedy) : NULL;

	printf("%-5s %s: %s\n", advice ? "FAIL" : "ok", checkup->subject, found);
	if (advice) {
		printf("      To mend it: %s\n", advice);
		checkup->failures++;
	}
	fflush(stdout);
}

static void check_games(struct checkup *checkup, const char *path)
{
	struct error err;
	struct store *store = store_open_shared(path, &err);

	if (!store || !store_check(store, &err)) {
		report(checkup, err.text,
		       "run the newest settlerd as the file's owner, or restore it");
		store_close(store);
		return;
	}
	struct store_counts counts = store_count_all(store);
	g_autofree char *found = g_strdup_printf(
		"%s is sound (games open: %d, finished: %d, set aside as damaged: %d; posts waiting: %d)",
		path, counts.open, counts.finished, counts.damaged, counts.waiting_posts);

	report(checkup, found, NULL);
	store_close(store);
}

static bool is_nearly_full(const char *folder)
{
	enum { LEAST_FREE = 16 << 20 };
	uv_fs_t request;
	bool known = uv_fs_statfs(NULL, &request, folder, NULL) == 0;
	const uv_statfs_t *disk = request.ptr;
	bool full = known && disk->f_bavail * disk->f_bsize < LEAST_FREE;

	uv_fs_req_cleanup(&request);
	return full;
}

static void check_database(struct checkup *checkup, const char *path, bool makes_folder)
{
	g_autofree char *folder = g_path_get_dirname(path);
	bool exists = access(path, F_OK) == 0;
	bool folder_will_do =
		access(folder, W_OK) == 0 || (makes_folder && access(folder, F_OK) != 0);
	struct file_facts file;
	struct error found;

	checkup->subject = "database";
	if (!folder_will_do || (exists && access(path, R_OK | W_OK) != 0)) {
		error_set(&found, "cannot write %s", path);
		report(checkup, found.text,
		       "make its folder, and let the bot's user write there; or set another 'database'");
	} else if (!check_not_lost(path, &found)) {
		error_prefix(&found, "%s: ", path);
		report(checkup, found.text, "stop the bot, and use 'settlerd restore'");
	} else if (is_nearly_full(folder)) {
		error_set(&found, "the disk that holds %s is all but full", path);
		report(checkup, found.text, "free some space, or set 'retention-days' and reload");
	} else if (exists && !(examine_file(path, &file, &found) && file.kind == FILE_EMPTY)) {
		check_games(checkup, path);
	} else {
		error_set(&found, "%s will be made at the first start", path);
		report(checkup, found.text, NULL);
	}
}

static void check_fonts(struct checkup *checkup)
{
	struct error err;

	checkup->subject = "fonts";
	if (picture_check_fonts(&err))
		report(checkup, "installed", NULL);
	else
		report(checkup, "pictures of the board cannot be lettered", err.text);
}

/* `channel` may be NULL. */
static void check_platforms(struct checkup *checkup, const struct config *config,
                            const char *database, const char *channel)
{
	g_autoptr(GBytes) png = channel ? icon_draw(game_uis[0]->art, 0) : NULL;
	bool tried = false;
	g_autofree char *names = configured_platforms(config);
	struct error err;
	struct store *store = store_open_shared(database, &err);

	checkup->subject = "platforms";
	if (!*names)
		report(checkup, "none is set up", NO_PLATFORM_ADVICE);
	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		struct platform_job p;

		checkup->subject = (*ops)->name;
		if (!platform_job_begin(&p, (*ops)->name, config, store, report, checkup))
			continue;
		if ((*ops)->diagnose)
			(*ops)->diagnose(&p.job);
		if (channel && (*ops)->try_channel) {
			(*ops)->try_channel(&p.loop, p.job.settings, channel, png, report, checkup);
			tried = true;
		}
		platform_job_end(&p);
	}
	checkup->subject = "channel";
	if (channel && !tried)
		report(checkup, "only a channel on Discord can be tried", "set DISCORD_TOKEN");
	store_close(store);
}

int doctor_main(int argc, char **argv)
{
	g_autofree char *given = NULL, *database = NULL, *channel = NULL;
	const GOptionEntry flags[] = {
		CONFIG_FLAG(&given),
		DATABASE_FLAG(&database),
		{ "channel", 0, 0, G_OPTION_ARG_STRING, &channel,
		  "Send, edit and delete each kind of message in this Discord channel", "ID" },
		{ NULL },
	};
	const struct usage usage = {
		.summary = "Checks the config, the database, the fonts and each platform's set-up.",
		.flags = flags,
	};
	struct checkup checkup = { "config" };
	struct error err;

	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	const char *path = find_config(given);
	struct config *config = load_config(path, &err);

	if (!config) {
		report(&checkup, err.text, "correct that; settlerd.conf(5) describes every key");
		return EXIT_FAILURE;
	}
	g_autofree char *usual = find_new_database(config, &err);

	if (!usual)
		usual = find_database(config);
	report(&checkup, path ? path : "no file, only the environment", NULL);
	check_database(&checkup, database ? database : usual,
	               !database && !config_database(config));
	check_fonts(&checkup);
	check_platforms(&checkup, config, database ? database : usual, channel);
	config_free(config);
	return checkup.failures > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
