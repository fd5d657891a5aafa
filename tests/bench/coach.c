/*
 * How good `!review` is. It reviews games between computer players, plants blunders in some, and
 * checks the advice by playing on from both the move that was made and the one that was advised.
 * Arguments: [GAMES [FIRST_SEED [RULES]]]
 */
#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/array.h"
#include "engine/games/list.h"
#include "tests/unit/players/blunders.h"

enum { PLAY_OUTS = 30 };

static const struct table_kind {
	const char *rules;
	int players;
} tables[] = {
	{ "classic", 4 }, { "seafarers", 4 }, { "knights", 4 }, { "inca", 4 }, { "armed", 2 }
};

static int games = 40, first_seed = 1000;
static struct review review;

/* What play-outs make of the mistakes that were told. */
struct check {
	int count;
	double told, gained, squares;
};

static double thread_seconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* The seat is `level`, and the others are `hard`. */
static void start(struct selfplay *play, const struct table_kind *table, int game, enum level level)
{
	struct options options = options_default(rulesets);
	enum level levels[MAX_SEATS];
	struct error err;

	if (!option_set(&options, option_find(&options, "rules"), table->rules, &err))
		g_error("%s", err.text);
	for (int seat = 0; seat < table->players; seat++)
		levels[seat] = seat == game % table->players ? level : LEVEL_HARD;
	selfplay_start(play, &options, table->players, levels, first_seed + game);
}

/* With `normal`, which is quick, in every seat, from the true game. */
static bool wins_after(const struct game *g, const struct course *course, int seat, uint64_t seed)
{
	struct selfplay play = { .game = *g,
		                 .dice = quick_chance(seed),
		                 .ai_random = quick_chance(~seed),
		                 .offered_in_turn = g->turn_number };

	for (int i = 0; i < g->player_count; i++)
		play.levels[i] = LEVEL_NORMAL;
	for (int i = 0; i < course->count; i++) {
		struct move move = course->steps[i].move;

		if (game_check(&play.game, &move).why)
			break;
		game_draw(&play.game, &move, &play.dice.chance);
		game_play(&play.game, &move, NULL);
	}
	play.dice = quick_chance(seed + 1);
	while (play.game.winner == NO_SEAT && selfplay_step(&play))
		;
	return play.game.winner == seat;
}

static void check_mistake(const struct history *history, const struct finding *f,
                          struct check *check)
{
	const struct game *g = history_game_before(history, f);
	double gained = 0;

	for (int i = 0; i < PLAY_OUTS; i++) {
		uint64_t seed = 2 * (uint64_t)(check->count * PLAY_OUTS + i);

		gained += wins_after(g, &f->better.course, f->view.seat, seed);
		gained -= wins_after(g, &f->worse.course, f->view.seat, seed);
	}
	gained /= PLAY_OUTS;
	check->count++;
	check->told += finding_gap(f);
	check->gained += gained;
	check->squares += gained * gained;
}

static void count_complaints(const struct table_kind *table, enum level level, bool checked)
{
	int decisions = 0, mistakes = 0, praised = 0;
	double seconds = 0, slowest = 0;
	struct check check = { 0 };
	struct selfplay play;

	for (int game = 0; game < games; game++) {
		start(&play, table, game, level);
		struct history *history = history_play(&play, NO_SEAT, NULL);
		double began = thread_seconds();

		history_review(history, game % table->players, &review);
		seconds += thread_seconds() - began;
		slowest = MAX(slowest, thread_seconds() - began);
		decisions += review.judged;
		mistakes += review.mistake_count;
		praised += review.has_best;
		for (int i = 0; checked && i < review.mistake_count; i++)
			check_mistake(history, &review.mistakes[i], &check);
		history_free(history);
	}
	printf("| %s | %s | %d | %.2f | %d%% | %.2f s | %.2f s |", table->rules, level_names[level],
	       decisions / games, (double)mistakes / games, 100 * praised / games, seconds / games,
	       slowest);
	if (check.count > 1) {
		double mean = check.gained / check.count;

		printf(" %.1f, played out %.1f ± %.1f", 100 * check.told / check.count, 100 * mean,
		       100 * sqrt((check.squares / check.count - mean * mean) / (check.count - 1)));
	}
	printf(" |\n");
	fflush(stdout);
}

static void count_blunders_found(const struct table_kind *table)
{
	struct selfplay play;

	printf("| %s |", table->rules);
	for (const struct blunder *blunder = blunders; blunder->name; blunder++) {
		int planted = 0, found = 0;

		for (int game = 0; game < games; game++) {
			start(&play, table, game, LEVEL_HARD);
			struct history *history =
				history_play(&play, game % table->players, blunder);

			if (history->blunder_at >= 0) {
				history_review(history, game % table->players, &review);
				planted++;
				found += history_blunder_is_told(history, &review);
			}
			history_free(history);
		}
		printf(" %d of %d |", found, planted);
	}
	printf("\n");
	fflush(stdout);
}

int main(int argc, char **argv)
{
	if (argc > 1)
		games = MAX((int)strtol(argv[1], NULL, 10), 1);
	if (argc > 2)
		first_seed = (int)strtol(argv[2], NULL, 10);
	printf("| game | level | decisions | mistakes told | a move praised | mean | slowest |"
	       " cost of a mistake, in points of chance |\n");
	printf("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
	for (int i = 0; i < COUNT_OF(tables); i++) {
		if (argc > 3 && !g_str_equal(argv[3], tables[i].rules))
			continue;
		count_complaints(&tables[i], LEVEL_EXPERT, false);
		count_complaints(&tables[i], LEVEL_HARD, false);
		count_complaints(&tables[i], LEVEL_NORMAL, false);
		count_complaints(&tables[i], LEVEL_EASY, true);
	}
	printf("\n| blunders found |");
	for (const struct blunder *blunder = blunders; blunder->name; blunder++)
		printf(" %s |", blunder->name);
	printf("\n");
	for (int i = 0; i < COUNT_OF(tables); i++) {
		if (argc <= 3 || g_str_equal(argv[3], tables[i].rules))
			count_blunders_found(&tables[i]);
	}
	return 0;
}
