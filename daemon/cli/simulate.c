/* daemon/cli/simulate.c: `settlerd simulate`, games between computer players on one thread. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "daemon/cli/simulate_flags.h"
#include "daemon/cli/subcommands.h"
#include "engine/players/selfplay.h"

struct tally {
	int finished;
	int64_t moves, turns;
	int wins[MAX_SEATS]; /* in the order of --bots */
	int seat_wins[MAX_SEATS];
	double seconds;
};

/* Plays the game of that number, in which everyone sits one seat further on than in the last. */
static bool play_game(const struct match *match, int number, struct tally *tally)
{
	int shift = number % match->players;
	enum level levels[MAX_SEATS];
	struct selfplay play;

	for (int bot = 0; bot < match->players; bot++)
		levels[(bot + shift) % match->players] = match->levels[bot];
	selfplay_start_on(&play, &match->options, match->map.rules ? &match->map : NULL,
	                  match->players, levels, (uint64_t)match->seed << 32 | (uint64_t)number);
	while (selfplay_step(&play))
		continue;
	if (play.refusal) {
		log_error("game %d broke off at move %d, which is a bug in settlerd: %s",
		          number + 1, play.moves, play.refusal->rule);
		return false;
	}
	tally->moves += play.moves;
	tally->turns += play.game.turn_number;
	if (play.game.winner != NO_SEAT) {
		tally->finished++;
		tally->seat_wins[play.game.winner]++;
		tally->wins[(play.game.winner + match->players - shift) % match->players]++;
	}
	return true;
}

static void print_json(const struct match *match, const struct tally *tally)
{
	json_t *bots = json_array(), *wins = json_array(), *seat_wins = json_array();

	for (int i = 0; i < match->players; i++) {
		json_array_append_new(bots, json_string(level_names[match->levels[i]]));
		json_array_append_new(wins, json_integer(tally->wins[i]));
		json_array_append_new(seat_wins, json_integer(tally->seat_wins[i]));
	}
	json_t *line = json_pack("{s:s, s:o, s:I, s:i, s:i, s:I, s:I, s:f, s:o, s:o}", //
	                         "rules", options_ruleset(&match->options)->name, //
	                         "bots", bots, //
	                         "seed", (json_int_t)match->seed, //
	                         "games", match->games, //
	                         "finished", tally->finished, //
	                         "moves", (json_int_t)tally->moves, //
	                         "turns", (json_int_t)tally->turns, //
	                         "seconds", tally->seconds, //
	                         "wins", wins, //
	                         "seat_wins", seat_wins);

	json_dumpf(line, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
	putchar('\n');
	json_decref(line);
}

static void print_table(const struct match *match, const struct tally *tally)
{
	printf("%s, seed %u: %d of %d games finished, in %.0f turns on average.\n",
	       options_ruleset(&match->options)->name, match->seed, tally->finished, match->games,
	       (double)tally->turns / match->games);
	printf("%" G_GINT64_FORMAT " moves took %.3f seconds.\n\n", tally->moves, tally->seconds);
	printf("%-8s %8s %6s\n", "player", "wins", "share");
	for (int i = 0; i < match->players; i++)
		printf("%-8s %8d %5.1f%%\n", level_names[match->levels[i]], tally->wins[i],
		       100.0 * tally->wins[i] / match->games);
	printf("\n%-8s %8s %6s\n", "seat", "wins", "share");
	for (int i = 0; i < match->players; i++)
		printf("%-8d %8d %5.1f%%\n", i + 1, tally->seat_wins[i],
		       100.0 * tally->seat_wins[i] / match->games);
}

int simulate_main(int argc, char **argv)
{
	struct tally tally = { 0 };
	struct match match;

	if (!match_from_arguments(&match, argc, argv))
		return EXIT_USAGE;
	gint64 start = g_get_monotonic_time();

	for (int number = 0; number < match.games; number++) {
		if (!play_game(&match, number, &tally))
			return EXIT_FAILURE;
	}
	tally.seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
	if (match.json)
		print_json(&match, &tally);
	else
		print_table(&match, &tally);
	return EXIT_SUCCESS;
}
