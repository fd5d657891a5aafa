/*
 * Whether the chances of winning are true. At the start of each turn, it notes each seat's chance
 * by the public view, and for each tenth prints the mean chance and the share that was won. Usage:
 * bench-calibration RULES PLAYERS LEVEL GAMES [SEED]
 */
#include <glib.h>
#include <stdio.h>

#include "engine/games/list.h"
#include "engine/players/selfplay.h"
#include "engine/players/win_chances.h"

enum { TENTHS = 10 };

struct tenth {
	double called;
	int positions, won;
};

static void add_game(struct selfplay *play, struct tenth tenths[TENTHS])
{
	struct tenth by_seat[MAX_SEATS][TENTHS] = { 0 };
	const struct game *g = &play->game;
	float chances[MAX_SEATS];
	struct view view;

	for (int turn = 0; selfplay_step(play); turn = g->turn_number) {
		if (g->turn_number == turn)
			continue;
		game_view(g, NO_SEAT, &view);
		win_chances(&view, chances);
		for (int seat = 0; seat < g->player_count; seat++) {
			struct tenth *tenth = &by_seat[seat][MIN((int)(TENTHS * chances[seat]), 9)];

			tenth->called += chances[seat];
			tenth->positions++;
		}
	}
	for (int seat = 0; seat < g->player_count && g->winner != NO_SEAT; seat++) {
		for (int i = 0; i < TENTHS; i++) {
			tenths[i].called += by_seat[seat][i].called;
			tenths[i].positions += by_seat[seat][i].positions;
			tenths[i].won += seat == g->winner ? by_seat[seat][i].positions : 0;
		}
	}
}

static int number(const char *text, int least, int most)
{
	gint64 value;

	if (!g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
		g_error("'%s' is no number from %d to %d", text, least, most);
	return (int)value;
}

int main(int argc, char **argv)
{
	struct options options = options_default(rulesets);
	struct tenth tenths[TENTHS] = { 0 };
	enum level levels[MAX_SEATS];
	struct selfplay play;
	struct error err;

	if (argc < 5)
		g_error("usage: bench-calibration RULES PLAYERS LEVEL GAMES [SEED]");
	if (!option_set(&options, option_find(&options, "rules"), argv[1], &err))
		g_error("%s", err.text);
	int players = number(argv[2], options.rules->min_players, options.rules->max_players);
	int games = number(argv[4], 1, G_MAXINT);
	uint64_t seed = argc > 5 ? number(argv[5], 0, G_MAXINT) : 1;

	for (int seat = 0; seat < players; seat++) {
		if (!level_named(argv[3], &levels[seat]))
			g_error("there is no level '%s'", argv[3]);
	}
	for (int game = 0; game < games; game++) {
		selfplay_start(&play, &options, players, levels, seed << 32 | (uint64_t)game);
		add_game(&play, tenths);
	}
	printf("| %s, %d `%s`, %d games |", argv[1], players, argv[3], games);
	for (const struct tenth *t = tenths; t < tenths + TENTHS; t++)
		printf(" %.0f: %.0f |", 100 * t->called / MAX(t->positions, 1),
		       100.0 * t->won / MAX(t->positions, 1));
	putchar('\n');
	return 0;
}
