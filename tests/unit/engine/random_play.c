/*
 * Seeded random games of every rule set, over its maps, random options and numbers of players.
 * Usage: random_play FIRST_SEED GAMES
 *
 * After every move:
 *  - each kind of card, each type of development card and each seat's pieces add up to the box;
 *  - every move that is listed for any seat is accepted when it is played on a copy;
 *  - the mover's view lists the same moves as the game;
 *  - a stray move gets the same verdict on its seat's view, and if refused changes no byte;
 *  - the game loads from its save to the same bytes, as does the move from its record;
 *  - the game is over, or waits for somebody who has a move.
 * After every move that changes the pieces, the route lengths equal a plain count from scratch.
 *
 * One game in sixteen is left to itself, for up to 1,500 moves. The others stop after 400, and the
 * bank adds a few cards to each roller's hand to bring them to their late stages by then.
 */
#include <stdlib.h>
#include <string.h>

#include "engine/games/list.h"
#include "engine/json/record.h"
#include "engine/json/save.h"
#include "engine/map.h"
#include "engine/pieces.h"
#include "engine/rule.h"
#include "tests/unit/engine/given.h"

enum { PLAIN_EVERY = 16, PLAIN_MOVES = 1500, HURRIED_MOVES = 400, WINDFALL = 6 };
enum { MOST_RULES = 64, LONG_RUN = 100 };

static int first_seed, game_count;

struct run {
	int seed, moves;
	struct quick_chance dice;
	struct game game;
	struct moves legal[MAX_SEATS];
};

#define check(run, condition) \
	do { \
		if (!(condition)) \
			fail_msg("seed %d, move %d: %s", (run)->seed, (run)->moves, #condition); \
	} while (0)

static int below(struct run *run, int limit)
{
	return run->dice.chance.below(&run->dice.chance, limit);
}

/* Every second game is on one of the rule set's maps, if it has any, and they take turns. */
static bool choose_map(const struct run *run, const struct ruleset *rules, struct map *out)
{
	const struct ruleset *owner = rules->maps_of ? rules->maps_of : rules;
	int count = 0;

	while (owner->maps && owner->maps[count].name)
		count++;
	if (count == 0 || (run->seed % 2 == 0 && !rules->usual_map))
		return false;
	assert_true(map_built_in(owner, owner->maps[run->seed / 2 % count].name, out));
	return map_suits(out, rules);
}

static void start(struct run *run, int rules_index)
{
	const struct ruleset *rules = rulesets[rules_index];
	struct options options = options_default(rulesets);
	struct setup setup;
	struct map map;
	bool on_map = choose_map(run, rules, &map);
	int least = on_map ? map_least_players(&map) : rules->min_players;
	int most = on_map ? map_most_players(&map) : rules->max_players;
	struct error err;

	FOR_EACH_OPTION(option, &options) {
		int count = 0;

		while (option_choice_at(&options, option, count))
			count++;
		if (count > 0)
			option_set(&options, option,
			           option_choice_at(&options, option, below(run, count)), &err);
	}
	options.rules = rules;
	options.points = below(run, 2) ? 3 + below(run, rules->points - 2) : 0;
	options.hand_limit = below(run, 8) ? 4 + below(run, 8) : 0;
	setup_deal_on(&setup, &options, on_map ? &map : NULL, least + below(run, most - least + 1),
	              &run->dice.chance);
	game_start(&run->game, &setup);
}

static void check_cards_conserved(struct run *run)
{
	const struct game *g = &run->game;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		int total = g->bank.of[kind];

		check(run, total >= 0);
		for (int seat = 0; seat < g->player_count; seat++) {
			check(run, g->players[seat].hand.of[kind] >= 0);
			total += g->players[seat].hand.of[kind];
		}
		check(run, total == g->full_bank.of[kind]);
	}
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		int total = g->deck.top[dev] + g->deck.under[dev];

		for (int seat = 0; seat < g->player_count; seat++)
			total += g->players[seat].dev[dev] + g->players[seat].played[dev];
		check(run, total == g->deck.issued[dev]);
	}
}

static void check_pieces_conserved(struct run *run)
{
	const struct game *g = &run->game;
	int found[1 + MAX_SEATS][MAX_PIECES] = { 0 }; /* the first row counts the empty places */

	for (int corner = 0; corner < g->board.corner_count; corner++)
		found[1 + g->corners[corner].owner][g->corners[corner].type]++;
	for (int edge = 0; edge < g->board.edge_count; edge++)
		found[1 + g->edges[edge].owner][g->edges[edge].type]++;
	for (int seat = 0; seat < g->player_count; seat++) {
		const struct player *p = &g->players[seat];

		for (int type = PIECE_ROAD; type < g->rules->piece_count; type++) {
			check(run, found[1 + seat][type] == p->placed[type]);
			check(run,
			      p->placed[type] + p->stock[type] + p->lost[type] == g->supply[type]);
		}
	}
}

/* `last` is the type of piece that led to `from`, or PIECE_NONE. */
static int longest_from(const struct game *g, int seat, corner_id from, int last, bool *used)
{
	int longest = 0;

	for (int i = 0; i < 3; i++) {
		edge_id edge = g->board.corners[from].edges[i];
		corner_id to = g->board.corners[from].neighbours[i];

		if (edge == NO_EDGE || used[edge] || g->edges[edge].owner != seat)
			continue;
		int type = g->edges[edge].type;

		if (last != PIECE_NONE && type != last && game_parts_links(g, seat, from))
			continue;
		used[edge] = true;
		int onward =
			opponent_stands_at(g, seat, to) ? 0 : longest_from(g, seat, to, type, used);
		used[edge] = false;
		longest = onward + 1 > longest ? onward + 1 : longest;
	}
	return longest;
}

static void check_routes(struct run *run)
{
	const struct game *g = &run->game;
	bool used[MAX_EDGES] = { false };

	for (int seat = 0; seat < g->player_count; seat++) {
		int longest = 0;

		for (int corner = 0; corner < g->board.corner_count; corner++) {
			int length = longest_from(g, seat, corner, PIECE_NONE, used);

			longest = length > longest ? length : longest;
		}
		check(run, g->players[seat].route_length == longest);
	}
}

static void check_listed_moves(struct run *run)
{
	bool waits = false;

	for (int seat = 0; seat < run->game.player_count; seat++) {
		struct moves *legal = &run->legal[seat];

		game_legal(&run->game, seat, legal);
		for (int i = 0; i < legal->count; i++) {
			struct game copy = run->game;
			struct move m = legal->items[i];

			game_draw(&copy, &m, &run->dice.chance);
			check(run, !game_play(&copy, &m, NULL).why);
		}
		check(run, legal->count > 0 || !game_duty(&run->game, seat));
		waits |= game_duty(&run->game, seat) != NULL;
	}
	check(run, waits == (run->game.winner == NO_SEAT));
}

static bool same_choice(const struct move *a, const struct move *b)
{
	return a->rule == b->rule && a->seat == b->seat && a->other == b->other &&
	       a->hex == b->hex && a->corner == b->corner && a->edge == b->edge &&
	       a->kind == b->kind && same_bytes(&a->give, &b->give, sizeof a->give) &&
	       same_bytes(&a->get, &b->get, sizeof a->get);
}

static void check_view_lists_alike(struct run *run, int seat)
{
	struct moves seen;
	struct view view;

	game_view(&run->game, seat, &view);
	game_legal(&view.known, seat, &seen);
	check(run, seen.count == run->legal[seat].count);
	for (int i = 0; i < seen.count; i++)
		check(run, same_choice(&seen.items[i], &run->legal[seat].items[i]));
}

/* Any move of the rule set with anything chosen, mostly for the seat on turn. Few are allowed. */
static struct move stray_move(struct run *run)
{
	const struct game *g = &run->game;
	const struct move_rule *rules[MOST_RULES] = { NULL };
	int count = 0;

	for (const struct rule_module *const *module = g->rules->modules; *module; module++) {
		for (int i = 0; (*module)->moves && (*module)->moves[i]; i++)
			rules[count++] = (*module)->moves[i];
	}
	int seat = below(run, 4) ? g->turn : below(run, g->player_count);
	struct move m = move_of(rules[below(run, count)], seat);

	m.other = below(run, g->player_count + 2) - 1;
	m.hex = below(run, g->board.hex_count + 2) - 1;
	m.corner = below(run, g->board.corner_count + 2) - 1;
	m.edge = below(run, g->board.edge_count + 2) - 1;
	m.kind = below(run, MAX_KINDS + 2) - 1;
	m.give.of[below(run, g->rules->kind_count)] = below(run, 5);
	m.get.of[below(run, g->rules->kind_count)] = below(run, 3);
	return m;
}

static bool is_listed(const struct run *run, const struct move *m)
{
	bool on_edge = run->game.rules->pieces[piece_built_by(run->game.rules, m->rule)]->on_edge;

	for (int i = 0; i < run->legal[m->seat].count; i++) {
		const struct move *listed = &run->legal[m->seat].items[i];

		if (listed->rule == m->rule &&
		    (on_edge ? listed->edge == m->edge : listed->corner == m->corner))
			return true;
	}
	return false;
}

/* Returns whether the move is allowed. */
static bool check_stray_move(struct run *run, const struct move *m)
{
	const struct reason *why = game_check(&run->game, m).why;
	struct game copy = run->game;
	struct view view;

	game_view(&run->game, m->seat, &view);
	check(run, game_check(&view.known, m).why == why || why == &why_partner_cannot_pay);
	if (why)
		check(run,
		      game_play(&copy, m, NULL).why && same_bytes(&copy, &run->game, sizeof copy));
	else if (piece_built_by(run->game.rules, m->rule) != PIECE_NONE)
		check(run, is_listed(run, m));
	return !why;
}

static void check_save(struct run *run)
{
	json_t *saved = saved_game(&run->game);
	struct game loaded;
	struct error err;

	if (!game_load(rulesets, saved, &loaded, &err))
		fail_msg("seed %d, move %d: %s", run->seed, run->moves, err.text);
	check(run, same_bytes(&loaded, &run->game, sizeof loaded));
	json_decref(saved);
}

/* Games of evenly random moves hardly end, and drown the rare moves in the many trades. */
static int weight_of(const struct run *run, const struct move *m)
{
	if (piece_built_by(run->game.rules, m->rule) == PIECE_SETTLEMENT ||
	    piece_built_by(run->game.rules, m->rule) == PIECE_CITY)
		return 1000;
	if (piece_built_by(run->game.rules, m->rule) != PIECE_NONE || !m->rule->list)
		return 20;
	return cards_total(&m->give) > 0 ? 1 : 4;
}

static struct move pick_move(struct run *run)
{
	const struct move *picked;
	const struct moves *legal;

	/* A seat that is not waited for gets a word in now and then. */
	do
		legal = &run->legal[below(run, run->game.player_count)];
	while (legal->count == 0 ||
	       (!game_duty(&run->game, legal->items[0].seat) && below(run, 16) > 0));
	picked = &legal->items[0];
	for (int i = 0, total = 0; i < legal->count; i++) {
		total += weight_of(run, &legal->items[i]);
		if (below(run, total) < weight_of(run, &legal->items[i]))
			picked = &legal->items[i];
	}
	return *picked;
}

static void play_and_replay(struct run *run, struct move m)
{
	struct game before = run->game, replayed = run->game;
	struct move read;
	struct error err;
	json_t *line;

	game_draw(&run->game, &m, &run->dice.chance);
	line = parsed(record_write_move(&run->game, &m));
	check(run, record_read_move(&replayed, line, &read, &err));
	check(run, !game_play(&run->game, &m, NULL).why && !game_play(&replayed, &read, NULL).why);
	check(run, same_bytes(&replayed, &run->game, sizeof replayed));
	if (!same_bytes(before.corners, run->game.corners, sizeof before.corners) ||
	    !same_bytes(before.edges, run->game.edges, sizeof before.edges))
		check_routes(run);
	json_decref(line);
}

static void give_windfall(struct run *run)
{
	struct game *g = &run->game;

	for (int i = 0; i < WINDFALL; i++) {
		struct cards card = cards_of(below(run, g->rules->kind_count), 1);

		if (cards_cover(&g->bank, &card))
			cards_move(&g->bank, &g->players[g->turn].hand, card);
	}
}

static void play_one_game(struct run *run)
{
	bool hurried = run->seed % PLAIN_EVERY != 0;

	for (run->moves = 0;; run->moves++) {
		struct move m = stray_move(run);

		check_cards_conserved(run);
		check_pieces_conserved(run);
		check_save(run);
		check_listed_moves(run);
		bool allowed = check_stray_move(run, &m);
		if (run->game.winner != NO_SEAT ||
		    run->moves == (hurried ? HURRIED_MOVES : PLAIN_MOVES))
			return;
		if (!allowed) /* else it is played, which is how trades get into these games */
			m = pick_move(run);
		check_view_lists_alike(run, m.seat);
		play_and_replay(run, m);
		if (m.rule == &move_roll && run->game.owed_count == 0 && hurried)
			give_windfall(run);
	}
}

static void random_play_keeps_the_invariants(void **state)
{
	static struct run run;
	int rules_index = (const struct ruleset *const *)*state - rulesets, won = 0;
	long moves = 0;
	int games = game_count;

	/* A board at sea is three times as large, and so is the cost of saving it after each move.
	 */
	if (rulesets[rules_index]->usual_map && games > LONG_RUN)
		games /= 4;
	for (run.seed = first_seed; run.seed < first_seed + games; run.seed++) {
		run.dice = quick_chance(run.seed);
		start(&run, rules_index);
		play_one_game(&run);
		won += run.game.winner != NO_SEAT;
		moves += run.moves;
	}
	print_message("%d games, %d won, %ld moves\n", games, won, moves);
	assert_true(won > 0);
}

int main(int argc, char **argv)
{
	int failed = 0;

	first_seed = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
	game_count = argc == 3 ? strtol(argv[2], NULL, 10) : 20;
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		const struct CMUnitTest tests[] = {
			{ (*rules)->name, random_play_keeps_the_invariants,
			  .initial_state = (void *)rules },
		};

		failed += cmocka_run_group_tests_name("random play", tests, NULL, NULL);
	}
	return failed > 0;
}
