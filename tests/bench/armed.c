/*
 * Whether Armed Settlers between computer players is a fight for the island, in which neither
 * settling nor recruiting can be left out. Prints the table of docs/figures.md, and exits with 1 if
 * a target is missed.
 *
 * Usage: bench-armed [GAMES [SEED]]. Each match at `normal` has GAMES, and `hard` plays a third.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "engine/games/armed/units.h"
#include "engine/games/list.h"
#include "engine/players/selfplay.h"
#include "engine/players/strategy.h"
#include "engine/rule.h"

enum { MOST_MODULES = 32 };
enum handicap { USUAL, NEVER_SETTLES, NEVER_RECRUITS };

/* Sums over the games of one match. */
struct tally {
	int games, finished, turns;
	int won, won_by_north, won_with_army;
	int both_settled, any_settled, settlements, first_settlement_turns;
	int battles, island_battles, homeland_battles;
};

/* The rule set's hooks take no argument of ours, so the game in play is global. */
static struct selfplay play;
static enum handicap handicaps[SIDES];
static struct tally tally;
static int settlements[SIDES];

static const struct reason why_handicapped = { "handicapped", "this player does without that" };

static bool can_reinforce(const struct game *g, int seat)
{
	struct moves steps;

	game_sites(g, seat, &move_reinforce, &steps);
	return steps.count > 0;
}

static struct verdict check_handicap(const struct game *g, const struct move *m)
{
	bool refused = false;

	if (handicaps[m->seat] == NEVER_SETTLES)
		refused = m->rule == &move_settle;
	if (handicaps[m->seat] == NEVER_RECRUITS)
		refused = m->rule == &move_recruit ||
		          (m->rule == &move_soldier && !can_reinforce(g, m->seat));
	return refused ? REFUSED_FOR(why_handicapped) : ALLOWED;
}

/* A player that never settles does not save up or build ships for it either. */
static bool may_settle(const struct game *g, int seat, corner_id corner)
{
	return handicaps[seat] != NEVER_SETTLES && strategy_armed.may_settle(g, seat, corner);
}

/* Nor does it waste its best numbers on wood. They go to what cities and soldiers cost. */
static void choose(const struct planner *planner, struct advice *out)
{
	static const int8_t terrains[HOMELAND_HEXES] = { WOOD, ORE, BRICK, WHEAT, SHEEP };
	static const uint8_t numbers[HOMELAND_HEXES] = { 10, 6, 3, 5, 4 };

	strategy_armed.choose(planner, out);
	if (out->move.rule != &move_arrange || handicaps[out->move.seat] != NEVER_SETTLES)
		return;
	for (int i = 0; i < HOMELAND_HEXES; i++)
		armed_move(&out->move)->homeland.tiles[i] =
			(struct tile){ homeland_hex(out->move.seat, i), terrains[i], numbers[i] };
}

static void count_event(struct game *g, const struct event *event, struct events *out)
{
	const struct facts *f = &event->facts;

	if (g != &play.game) /* a game that a player only imagines */
		return;
	if (event->type == &event_built && f->piece == PIECE_SETTLEMENT) {
		if (settlements[NORTH] + settlements[SOUTH] == 0)
			tally.first_settlement_turns += g->turn_number;
		settlements[f->seat]++;
	} else if (event->type == &event_battle_began) {
		tally.battles++;
		tally.island_battles += has_hex(island_hexes(&g->board), f->hex);
		tally.homeland_battles +=
			has_hex(homeland_hexes(NORTH) | homeland_hexes(SOUTH), f->hex);
	}
}

/* Armed Settlers with one more module, which counts events and enforces the handicaps. */
static const struct ruleset *watched_rules(void)
{
	static const struct rule_module watcher = { .react = count_event,
		                                    .check_move = check_handicap };
	static const struct rule_module *modules[MOST_MODULES + 1] = { &watcher };
	static struct strategy strategy;
	static struct ruleset rules;

	for (int i = 0; ruleset_armed.modules[i]; i++)
		modules[i + 1] = ruleset_armed.modules[i];
	strategy = strategy_armed;
	strategy.may_settle = may_settle;
	strategy.choose = choose;
	rules = ruleset_armed;
	rules.modules = modules;
	rules.strategy = &strategy;
	return &rules;
}

static void count_game(const struct game *g, int seat_of_one)
{
	tally.games++;
	tally.turns += g->turn_number;
	tally.settlements += settlements[NORTH] + settlements[SOUTH];
	tally.any_settled += settlements[NORTH] || settlements[SOUTH];
	tally.both_settled += settlements[NORTH] && settlements[SOUTH];
	if (g->winner == NO_SEAT)
		return;
	tally.finished++;
	tally.won += g->winner == seat_of_one;
	tally.won_by_north += g->winner == NORTH;
	tally.won_with_army += g->winner == g->awards[AWARD_ARMY];
}

/* `one` has the north in every other game. */
static struct tally play_match(enum level level, enum handicap one, enum handicap other, int games,
                               uint64_t seed)
{
	struct options options = options_default(rulesets);

	options.rules = watched_rules();
	tally = (struct tally){ 0 };
	for (int game = 0; game < games; game++) {
		handicaps[game % SIDES] = one;
		handicaps[enemy_of(game % SIDES)] = other;
		settlements[NORTH] = settlements[SOUTH] = 0;
		selfplay_start(&play, &options, SIDES, (enum level[]){ level, level }, seed + game);
		while (selfplay_step(&play))
			continue;
		count_game(&play.game, game % SIDES);
	}
	return tally;
}

static double mean(int sum, int count)
{
	return count > 0 ? (double)sum / count : 0;
}

static double percent(int part, int whole)
{
	return 100 * mean(part, whole);
}

enum measure {
	FINISHED,
	TURNS,
	BOTH_SETTLE,
	SETTLEMENTS,
	FIRST_SETTLEMENT,
	ISLAND_BATTLES,
	HOMELAND_BATTLES,
	BEATS_NO_SETTLING,
	BEATS_NO_RECRUITING,
	NO_SETTLING_WINS,
	NORTH_WINS,
	WINNER_HAS_ARMY,
	MEASURES
};

static const struct benchmark_target {
	const char *measure, *unit, *in_words;
	double least, most;
	double eased_for_hard; /* how much lower `least` is at that level */
} targets[MEASURES] = {
	[FINISHED] = { "games finished", "%", "all", 100, 100 },
	[TURNS] = { "turns a game", "", "at most 65", 0, 65 },
	[BOTH_SETTLE] = { "both sides settle the island", "%", "90%; 80% at `hard`", 90, 100, 10 },
	[SETTLEMENTS] = { "new settlements a game", "", "4 or more", 4, INFINITY },
	[FIRST_SETTLEMENT] = { "the turn of the first", "", "by 18", 1, 18 },
	[ISLAND_BATTLES] = { "battles on the island", "%", "at least 40%", 40, 100 },
	[HOMELAND_BATTLES] = { "battles on a homeland", "%", "at most 25%", 0, 25 },
	[BEATS_NO_SETTLING] = { "the usual player beats one that never settles", "%",
	                        "at least 55%", 55, 100 },
	[BEATS_NO_RECRUITING] = { "the usual player beats one that never recruits", "%",
	                          "at least 55%", 55, 100 },
	[NO_SETTLING_WINS] = { "the one that never settles beats the one that never recruits", "%",
	                       "40 to 60%", 40, 60 },
	[NORTH_WINS] = { "the north wins", "%", "45 to 58%", 45, 58 },
	[WINNER_HAS_ARMY] = { "the winner holds Biggest Army", "%", "under 80%", 0, 79.95 },
};

static void measure(enum level level, int games, uint64_t seed, double out[MEASURES])
{
	struct tally usual = play_match(level, USUAL, USUAL, games, seed);
	struct tally matches[] = {
		play_match(level, USUAL, NEVER_SETTLES, games, seed),
		play_match(level, USUAL, NEVER_RECRUITS, games, seed),
		play_match(level, NEVER_SETTLES, NEVER_RECRUITS, games, seed),
	};
	int finished = usual.finished;

	for (int i = 0; i < COUNT_OF(matches); i++) {
		out[BEATS_NO_SETTLING + i] = percent(matches[i].won, games);
		finished += matches[i].finished;
	}
	out[FINISHED] = percent(finished, games * (1 + COUNT_OF(matches)));
	out[TURNS] = mean(usual.turns, games);
	out[BOTH_SETTLE] = percent(usual.both_settled, games);
	out[SETTLEMENTS] = mean(usual.settlements, games);
	out[FIRST_SETTLEMENT] = mean(usual.first_settlement_turns, usual.any_settled);
	out[ISLAND_BATTLES] = percent(usual.island_battles, usual.battles);
	out[HOMELAND_BATTLES] = percent(usual.homeland_battles, usual.battles);
	out[NORTH_WINS] = percent(usual.won_by_north, games);
	out[WINNER_HAS_ARMY] = percent(usual.won_with_army, games);
}

/* Returns whether the target is met. */
static bool print_cell(const struct benchmark_target *target, double figure, double eased)
{
	bool met = figure >= target->least - eased && figure <= target->most;

	printf(" %.1f%s%s |", figure, target->unit, met ? "" : ", **missed**");
	return met;
}

int main(int argc, char **argv)
{
	int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 300;
	uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
	double normal[MEASURES], hard[MEASURES];
	bool met = true;

	if (games < 3) {
		fputs("usage: bench-armed [GAMES [SEED]], with 3 games or more\n", stderr);
		return 2;
	}
	measure(LEVEL_NORMAL, games, seed, normal);
	measure(LEVEL_HARD, games / 3, seed, hard);
	printf("| measure | `normal`, %d games | `hard`, %d games | target |\n", games, games / 3);
	printf("| --- | --- | --- | --- |\n");
	for (int i = 0; i < MEASURES; i++) {
		printf("| %s |", targets[i].measure);
		met &= print_cell(&targets[i], normal[i], 0);
		met &= print_cell(&targets[i], hard[i], targets[i].eased_for_hard);
		printf(" %s |\n", targets[i].in_words);
	}
	return !met;
}
