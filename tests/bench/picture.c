/*
 * How long a picture takes and how large it is, for the fullest boards of each rule set. The target
 * is 30 ms and 200 KB. Times are of the processor, so that other work on the machine counts little.
 */
#include <stdio.h>
#include <time.h>

#include "engine/games/list.h"
#include "tests/bench/percentile.h"
#include "tests/unit/picture/scenes.h"

enum { RUNS = 51, LAST_TURN = 400 };

static void measure(const char *rules, int players)
{
	g_autofree struct scene *scene =
		scene_from((struct recipe){ rules, players, LAST_TURN, 1, LEVEL_NORMAL });
	double ms[RUNS];
	size_t bytes = 0;

	for (int i = 0; i < RUNS; i++) {
		clock_t start = clock();
		g_autoptr(GBytes) png = png_of(scene);

		ms[i] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
		bytes = g_bytes_get_size(png);
	}
	double median = percentile(ms, RUNS, 50);

	printf("%-8s %7d %10.1f %9.1f %5zu\n", rules, players, ms[0], median, bytes / 1000);
}

int main(void)
{
	printf("rules    players fastest ms median ms    KB\n");
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		for (int players = (*rules)->min_players; players <= (*rules)->max_players;
		     players++)
			measure((*rules)->name, players);
	}
	return 0;
}
