/* How long the seating of 256 players takes, against drawing ten boards. The target is below 1. */
#include "daemon/tournament/seating.h"

#include <stdio.h>
#include <time.h>

#include "tests/bench/percentile.h"
#include "tests/unit/picture/scenes.h"

enum { RUNS = 11, BOARDS = 10, TURN = 40 };

static double ms_since(clock_t start)
{
	return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double ms_for_boards(void)
{
	g_autofree struct scene *scene =
		scene_from((struct recipe){ "classic", 4, TURN, 1, LEVEL_NORMAL });
	double ms[RUNS];

	for (int run = 0; run < RUNS; run++) {
		clock_t start = clock();

		for (int board = 0; board < BOARDS; board++)
			g_bytes_unref(png_of(scene));
		ms[run] = ms_since(start);
	}
	return percentile(ms, RUNS, 50);
}

static double ms_for_seating(int rounds)
{
	static const struct encounters no_past;
	struct seating seating;
	double ms[RUNS];

	for (int run = 0; run < RUNS; run++) {
		clock_t start = clock();

		seat_rounds(&seating, MOST_ENTRANTS, rounds, true, &no_past, run);
		ms[run] = ms_since(start);
	}
	return percentile(ms, RUNS, 50);
}

int main(void)
{
	static const int rounds[] = { 3, 4, MOST_ROUNDS };
	double boards = ms_for_boards();

	printf("ten boards: %.1f ms\nrounds median ms  ratio\n", boards);
	for (size_t i = 0; i < G_N_ELEMENTS(rounds); i++) {
		double ms = ms_for_seating(rounds[i]);

		printf("%6d %9.2f %6.3f\n", rounds[i], ms, ms / boards);
	}
	return 0;
}
