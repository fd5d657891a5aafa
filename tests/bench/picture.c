/*
 * How long a picture takes and how large it is, for the fullest boards of each rule set and for
 * their recaps, and how long a record takes to become a recap. The target
 * is 30 ms and 200 KB. Times are of the processor, so that other work on the machine counts little.
 */
#include <stdio.h>
#include <time.h>

#include "engine/games/list.h"
#include "tests/bench/percentile.h"
#include "tests/unit/picture/scenes.h"

enum { RUNS = 51, LAST_TURN = 400 };

static double ms_since(clock_t start)
{
	return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void measure_drawing(const struct scene *scene)
{
	double ms[RUNS];
	size_t bytes = 0;

	for (int i = 0; i < RUNS; i++) {
		clock_t start = clock();
		g_autoptr(GBytes) png = png_of(scene);

		ms[i] = ms_since(start);
		bytes = g_bytes_get_size(png);
	}
	printf(" %8.1f %4zu", percentile(ms, RUNS, 50), bytes / 1000);
}

static void measure_replay(char **record, const struct game *last)
{
	struct recap recap;
	double ms[RUNS];

	for (int i = 0; i < RUNS; i++) {
		clock_t start = clock();
		struct replay *r = replay_new(rulesets, g_strdupv(record));

		recap_of(r, last, &recap);
		replay_free(r);
		ms[i] = ms_since(start);
	}
	printf(" %6u %9.1f", g_strv_length(record) - 1, percentile(ms, RUNS, 50));
}

static void measure(const char *rules, int players)
{
	struct recipe recipe = { rules, players, LAST_TURN, 1, LEVEL_NORMAL };
	g_auto(GStrv) record = record_from(recipe);
	g_autofree struct scene *board = scene_from(recipe), *recap = recap_from(record);

	printf("%-9s %7d", rules, players);
	measure_drawing(board);
	measure_drawing(recap);
	measure_replay(record, &recap->view.known);
	putchar('\n');
}

int main(void)
{
	puts("rules     players board ms   KB recap ms   KB  moves replay ms");
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		for (int players = (*rules)->min_players; players <= (*rules)->max_players;
		     players++)
			measure((*rules)->name, players);
	}
	return 0;
}
