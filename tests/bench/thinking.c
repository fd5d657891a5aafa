/*
 * How long a level thinks, in the thread's processor time, at tables where every seat has it.
 * A turn includes the discards, battles and special steps of the others that fall within it, and
 * each seat's go in the draft counts as one. `!hint` costs one decision of `hard`.
 * Usage: bench-thinking [expert]
 */
#include <glib.h>
#include <stdio.h>
#include <time.h>

#include "engine/games/list.h"
#include "engine/players/selfplay.h"
#include "tests/bench/percentile.h"

enum { GAMES_OF_HARD = 200, GAMES_OF_EXPERT = 20 };

struct times {
	GArray *turns; /* of doubles */
	double slowest_decision;
};

static double thread_ms(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static void time_game(struct selfplay *play, struct times *times)
{
	const struct game *g = &play->game;

	for (bool goes_on = true; goes_on;) {
		int8_t seat = g->turn;
		int number = g->turn_number;
		double turn = 0;

		while (goes_on && g->turn == seat && g->turn_number == number) {
			double start = thread_ms();

			goes_on = selfplay_step(play);
			double decision = thread_ms() - start;

			turn += decision;
			times->slowest_decision = MAX(times->slowest_decision, decision);
		}
		g_array_append_val(times->turns, turn);
	}
}

static void measure(const char *rules, int players, enum level level)
{
	g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(double));
	struct times times = { turns };
	struct options options = options_default(rulesets);
	enum level levels[MAX_SEATS];
	struct selfplay play;
	struct error err;

	if (!option_set(&options, option_find(&options, "rules"), rules, &err))
		g_error("%s", err.text);
	option_set(&options, option_find(&options, "priests"), "on", &err); /* where it fits */
	for (int seat = 0; seat < players; seat++)
		levels[seat] = level;
	for (int game = 0; game < (level == LEVEL_HARD ? GAMES_OF_HARD : GAMES_OF_EXPERT); game++) {
		selfplay_start(&play, &options, players, levels, game);
		time_game(&play, &times);
	}
	double median = percentile(&g_array_index(turns, double, 0), turns->len, 50);

	printf("| %s, %d players | %u | %.1f ms | %.0f ms | %.0f ms |\n", rules, players,
	       turns->len, median, g_array_index(turns, double, turns->len - 1),
	       times.slowest_decision);
	fflush(stdout);
}

int main(int argc, char **argv)
{
	enum level level = g_strcmp0(argv[1], "expert") == 0 ? LEVEL_EXPERT : LEVEL_HARD;

	printf("| game | turns | median turn | slowest turn | slowest decision |\n");
	printf("| --- | --- | --- | --- | --- |\n");
	measure("classic", 4, level);
	measure("classic", 6, level);
	measure("seafarers", 4, level);
	measure("knights", 4, level);
	measure("inca", 4, level);
	measure("armed", 2, level);
	return 0;
}
