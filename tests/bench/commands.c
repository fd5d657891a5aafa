/*
 * What a chat command costs, through the real main loop and a database in the working folder.
 * usage: bench-commands [COMMANDS], where COMMANDS is the length of the run that looks for growth.
 */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>

#include "storage/store.h"
#include "tests/bench/crowd.h"
#include "tests/bench/percentile.h"

enum { SAMPLES = 3000, BUSY_TABLES = 1000, MANY_TABLES = 10000, AT_ONCE = 100 };

static double milliseconds(void)
{
	return uv_hrtime() / 1e6;
}

static double resident_megabytes(void)
{
	size_t bytes = 0;

	uv_resident_set_memory(&bytes);
	return bytes / 1e6;
}

static int open_files(void)
{
	g_autoptr(GDir) folder = g_dir_open("/proc/self/fd", 0, NULL);
	int count = 0;

	while (g_dir_read_name(folder))
		count++;
	return count;
}

static sqlite3 *open_bare_database(void)
{
	sqlite3 *db;

	sqlite3_open("bare.db", &db);
	sqlite3_exec(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (x)",
	             NULL, NULL, NULL);
	return db;
}

static double time_bare_commit(sqlite3 *db)
{
	double start = milliseconds();

	g_assert_cmpint(sqlite3_exec(db, "INSERT INTO t VALUES (1)", NULL, NULL, NULL), ==,
	                SQLITE_OK);
	return milliseconds() - start;
}

/* From the line coming in to the first answer being handed to the platform, which follows the
 * commit. */
static double time_command(struct crowd *crowd, int table)
{
	struct rig *rig = crowd->rig;

	crowd_prepare(crowd, table);
	double start = milliseconds();
	uint64_t commits = main_loop_counters(rig->main_loop).commits;

	crowd_speak(crowd, table);
	while (main_loop_counters(rig->main_loop).commits == commits)
		uv_run(&rig->loop, UV_RUN_NOWAIT);
	return milliseconds() - start;
}

/* Bare commits and commands take turns, so that both meet the disk in the same mood. */
static void measure_latency(struct crowd *crowd, sqlite3 *bare)
{
	static double commands[SAMPLES], commits[SAMPLES];

	for (int i = 0; i < SAMPLES; i++) {
		commits[i] = time_bare_commit(bare);
		commands[i] = time_command(crowd, i % crowd->tables);
		rig_settle(crowd->rig);
	}
	double command = percentile(commands, SAMPLES, 50),
	       commit = percentile(commits, SAMPLES, 50);

	printf("| a command, in to out and durable, beside a bare commit | %.2f ms beside %.2f ms: %.1f times | at most 3 times |\n",
	       command, commit, command / commit);
}

/* Returns how long it took. */
static double run_rounds(struct crowd *crowd, int commands)
{
	double spent = 0;

	for (int first = 0; first < commands; first += AT_ONCE) {
		for (int i = first; i < first + AT_ONCE; i++)
			crowd_prepare(crowd, i % crowd->tables);
		double start = milliseconds();

		for (int i = first; i < first + AT_ONCE; i++)
			crowd_speak(crowd, i % crowd->tables);
		rig_settle(crowd->rig);
		spent += milliseconds() - start;
	}
	return spent;
}

static void measure_throughput(struct crowd *crowd, sqlite3 *bare)
{
	enum { PASSES = 10 };
	double commands = 0, commits = 0;

	for (int pass = 0; pass < PASSES; pass++) {
		commands += run_rounds(crowd, BUSY_TABLES);
		for (int i = 0; i < BUSY_TABLES; i++)
			commits += time_bare_commit(bare);
	}
	printf("| commands a second at 1,000 tables, %d to a commit, beside bare commits | %.0f beside %.0f: %.2f times | at least 1.5 |\n",
	       AT_ONCE, 1e3 * PASSES * BUSY_TABLES / commands, 1e3 * PASSES * BUSY_TABLES / commits,
	       commits / commands);
}

/*
 * From the order to stop until the bot serves again. A bot goes on checking its file for a moment
 * after that, and a stop waits for the check. So the second figure times a restart to its end.
 */
static void measure_restart(struct crowd *crowds[2])
{
	enum { STARTS = 21 };
	double serving[2][STARTS], checked[2][STARTS];

	for (int i = 0; i < 2 * STARTS; i++) {
		struct rig *rig = crowds[i % 2]->rig;
		double start = milliseconds();

		rig_restart(rig, 0);
		serving[i % 2][i / 2] = milliseconds() - start;
		store_await_check(rig->store);
		checked[i % 2][i / 2] = milliseconds() - start;
	}
	double few = percentile(serving[0], STARTS, 50), many = percentile(serving[1], STARTS, 50);

	printf("| a restart with 10,000 games, beside 1,000 | %.1f ms beside %.1f ms: %.2f times | at most 1.5 times |\n",
	       many, few, many / few);
	few = percentile(checked[0], STARTS, 50);
	many = percentile(checked[1], STARTS, 50);
	printf("| the same, until every page has been checked too | %.1f ms beside %.1f ms: %.2f times | |\n",
	       many, few, many / few);
}

static void measure_scale(struct crowd *few)
{
	static double commands[2][SAMPLES];
	struct crowd *crowds[] = { few, crowd_new(MANY_TABLES) };

	measure_restart(crowds);
	for (int i = 0; i < 2 * SAMPLES; i++) {
		commands[i % 2][i / 2] =
			time_command(crowds[i % 2], i / 2 * 7 % crowds[i % 2]->tables);
		rig_settle(crowds[i % 2]->rig);
	}
	run_rounds(crowds[1], MANY_TABLES);
	printf("| 10,000 games in progress | %.0f MB resident | at most 60 MB |\n",
	       resident_megabytes());
	printf("| a command with 10,000 games, beside 1,000 | %.2f times | at most 1.5 times |\n",
	       percentile(commands[1], SAMPLES, 50) / percentile(commands[0], SAMPLES, 50));
	crowd_free(crowds[1]);
}

/* Keeps the workers busy: a person who only rolls and ends, among three hard computers. */
static void stir(struct rig *rig, const char *channel)
{
	static const char *const lines[] = {
		"!new draft=auto hand-limit=off; bot hard; bot hard; bot hard; start",
		"!roll",
		"!robber A",
		"!robber B",
		"!robber J",
		"!end",
		"!board"
	};

	for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
		rig_hear(rig,
		         (struct line){ .channel = channel, .user = channel, .text = lines[i] });
	uv_run(&rig->loop, UV_RUN_NOWAIT);
}

static void measure_tail(struct crowd *crowd)
{
	static const char *const channels[] = { "one", "two", "three", "four" };
	static double samples[SAMPLES];
	struct rig *rig = crowd->rig;
	struct counters before = main_loop_counters(rig->main_loop);

	rig->ops.text_board = false;
	for (int i = 0; i < SAMPLES; i++) {
		if (rig->loop.active_reqs.count < 4)
			stir(rig, channels[i % G_N_ELEMENTS(channels)]);
		samples[i] = time_command(crowd, i % crowd->tables);
		rig_answer(rig);
		uv_run(&rig->loop, UV_RUN_NOWAIT);
		g_usleep(5000);
	}
	rig_settle(rig);
	rig->ops.text_board = true;
	struct counters after = main_loop_counters(rig->main_loop);

	printf("| 99th percentile of a command, during %d pictures and %d moves at tables with `hard` | %.1f ms | under 20 ms |\n",
	       (int)(after.pictures - before.pictures), (int)(after.moves - before.moves) - SAMPLES,
	       percentile(samples, SAMPLES, 99));
}

static void measure_growth(struct crowd *crowd, int commands)
{
	run_rounds(crowd, commands / 10);
	double megabytes = resident_megabytes();
	int files = open_files();

	run_rounds(crowd, commands);
	printf("| %d commands, after a tenth as many | %.1f to %.1f MB resident, %d to %d open files | no growth |\n",
	       commands, megabytes, resident_megabytes(), files, open_files());
}

int main(int argc, char **argv)
{
	struct crowd *crowd = crowd_new(BUSY_TABLES);
	sqlite3 *bare = open_bare_database();

	setvbuf(stdout, NULL, _IOLBF, 0);
	measure_latency(crowd, bare);
	measure_throughput(crowd, bare);
	measure_scale(crowd);
	measure_tail(crowd);
	measure_growth(crowd, argc > 1 ? strtol(argv[1], NULL, 10) : 1000000);
	sqlite3_close(bare);
	g_remove("bare.db");
	crowd_free(crowd);
	return 0;
}
