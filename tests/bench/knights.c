/*
 * Plays computer players against each other in Cities & Knights.
 * Usage: bench-knights GAMES [PLAYERS [MAP]]   normal players; without PLAYERS, the usual tables
 *        bench-knights GAMES levels            one player of each level against three of the next
 * lower
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/games/knights/knights.h"
#include "engine/games/list.h"
#include "engine/players/selfplay.h"

struct tally {
	int games, won, turns, attacks, plunders, metropolises;
	int wins[MAX_SEATS], played[PROGRESS_CARDS];
};

static void count_attack(const struct game *before, const struct game *after, struct tally *t)
{
	if (knights_state(after)->barbarian_steps >= knights_state(before)->barbarian_steps)
		return;
	t->attacks++;
	t->plunders += total_defence(before) < barbarian_strength(before);
}

/* Returns the winner, or NO_SEAT. */
static int play(const char *map, int players, const enum level levels[], int seed, struct tally *t)
{
	static struct selfplay play;
	struct options options = options_default(rulesets);
	const struct game *g = &play.game;

	options.rules = &ruleset_knights;
	snprintf(options.map, sizeof options.map, "%s", map);
	selfplay_start(&play, &options, players, levels, seed);
	for (struct game before = *g; selfplay_step(&play); before = *g) {
		if (card_played_by(play.last.rule) != NO_CARD)
			t->played[card_played_by(play.last.rule)]++;
		count_attack(&before, g, t);
	}
	t->games++;
	if (play.refusal)
		fprintf(stderr, "seed %d: %s\n", seed, play.refusal->rule);
	if (g->winner == NO_SEAT)
		return NO_SEAT;
	t->won++;
	t->wins[g->winner]++;
	t->turns += g->turn_number;
	for (int track = 0; track < TRACKS; track++)
		t->metropolises += metropolis_holder(g, track) != NO_SEAT;
	return g->winner;
}

static void report_table(const char *map, int players, int games, struct tally *all)
{
	enum level levels[MAX_SEATS];
	struct tally t = { 0 };

	for (int seat = 0; seat < players; seat++)
		levels[seat] = LEVEL_NORMAL;
	for (int seed = 1; seed <= games; seed++)
		play(map, players, levels, 10000 * players + seed, &t);
	printf("| %s, %d | %d of %d | %.0f | %.1f | %.0f%% | %.1f |\n", *map ? map : "land",
	       players, t.won, t.games, (double)t.turns / t.won, (double)t.attacks / games,
	       100.0 * t.plunders / t.attacks, (double)t.metropolises / t.won);
	fflush(stdout);
	all->games += games;
	for (int card = 0; card < PROGRESS_CARDS; card++)
		all->played[card] += t.played[card];
}

static void report_levels(int games)
{
	enum { PLAYERS = 4 };

	for (enum level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
		struct tally t = { 0 };
		int wins = 0;

		for (int seed = 0; seed < games; seed++) {
			enum level levels[PLAYERS] = { level - 1, level - 1, level - 1, level - 1 };

			levels[seed % PLAYERS] = level;
			wins += play("", PLAYERS, levels, 90000 + seed, &t) == seed % PLAYERS;
		}
		printf("%s wins %d of %d against three %s\n", level_names[level], wins, games,
		       level_names[level - 1]);
		fflush(stdout);
	}
}

int main(int argc, char **argv)
{
	int games = argc > 1 ? strtol(argv[1], NULL, 10) : 500;
	struct tally all = { 0 };

	if (argc > 2 && strcmp(argv[2], "levels") == 0) {
		report_levels(games);
		return 0;
	}
	puts("| table | won | turns | attacks | won by the barbarians | metropolises |");
	puts("| --- | --- | --- | --- | --- | --- |");
	if (argc > 2) {
		report_table(argc > 3 ? argv[3] : "", strtol(argv[2], NULL, 10), games, &all);
	} else {
		report_table("", 3, games, &all);
		report_table("", 4, games, &all);
		report_table("", 6, games, &all);
		report_table("shores", 4, games, &all);
	}
	printf("\nPlayed in a game:");
	for (int card = 0; card < PROGRESS_CARDS; card++) {
		if (progress_kinds[card].move)
			printf(" %s %.2f", progress_names[card],
			       (double)all.played[card] / all.games);
	}
	putchar('\n');
	return 0;
}
