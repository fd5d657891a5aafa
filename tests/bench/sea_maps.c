/*
 * Plays normal computer players against each other on the built-in maps of Seafarers.
 * Usage: bench-sea-maps GAMES [MAP [PLAYERS]]
 *
 * For each map and number of players it prints how many games were won, how often the winner had
 * settled beyond the islands of their draft, how much use the sea got, and each seat's share. It
 * marks a share that is off by more than five points and two standard errors.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/games/list.h"
#include "engine/games/seafarers/seafarers.h"
#include "engine/map.h"
#include "engine/players/selfplay.h"

struct tally {
	int won, abroad, turns, ships, pirate_moves;
	int wins[MAX_SEATS];
};

/* Found land belongs to no island, but is abroad all the same. */
static bool has_left_home(const struct game *g, int seat)
{
	for (int corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].owner == seat && island_bonus(g) == 0 &&
		    island_of_corner(g, corner) == NO_ISLAND)
			return true;
	}
	return new_islands_of(g, seat) > 0;
}

static void play(const struct options *options, int players, int seed, struct tally *t)
{
	enum level levels[MAX_SEATS];
	struct selfplay play;
	const struct game *g = &play.game;

	for (int seat = 0; seat < players; seat++)
		levels[seat] = LEVEL_NORMAL;
	selfplay_start(&play, options, players, levels, seed);
	for (hex_id pirate = pirate_hex(g); selfplay_step(&play); pirate = pirate_hex(g))
		t->pirate_moves += pirate_hex(g) != pirate;
	if (g->winner == NO_SEAT)
		return;
	t->won++;
	t->wins[g->winner]++;
	t->abroad += has_left_home(g, g->winner);
	t->turns += g->turn_number;
	t->ships += g->players[g->winner].placed[piece_type(g->rules, &piece_ship)];
}

static void report(const char *map, int players, int games)
{
	struct options options = options_default(rulesets);
	double even = 100.0 / players, leeway = 5 + 2 * sqrt(even * (100 - even) / games);
	struct tally t = { 0 };

	options.rules = &ruleset_seafarers;
	snprintf(options.map, sizeof options.map, "%s", map);
	for (int seed = 1; seed <= games; seed++)
		play(&options, players, 10000 * players + seed, &t);
	double won = t.won > 0 ? t.won : 1;

	printf("%-8s %7d %4d %5.0f%% %5.0f %5.1f %6.1f ", map, players, t.won, 100 * t.abroad / won,
	       t.turns / won, t.ships / won, (double)t.pirate_moves / games);
	for (int seat = 0; seat < players; seat++) {
		double share = 100 * t.wins[seat] / won;

		printf(" %2.0f%s", share, fabs(share - even) > leeway ? "!" : "");
	}
	putchar('\n');
	fflush(stdout);
}

int main(int argc, char **argv)
{
	const struct ruleset *rules = &ruleset_seafarers;
	int games = argc > 1 ? strtol(argv[1], NULL, 10) : 300;

	puts("map      players  won abroad turns ships pirate  seats' shares");
	for (const struct map_text *map = rules->maps; map->name; map++) {
		for (int players = rules->min_players; players <= rules->max_players; players++) {
			if ((argc < 3 || strcmp(argv[2], map->name) == 0) &&
			    (argc < 4 || strtol(argv[3], NULL, 10) == players))
				report(map->name, players, games);
		}
	}
	return 0;
}
