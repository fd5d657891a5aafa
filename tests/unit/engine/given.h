/*
 * tests/unit/engine/given.h: sets up positions, spells moves and asserts what comes of them, for
 * the tests of any rule set. Cards are written as "2 wood ore", and options as "rules=inca
 * gifts=on".
 *
 * A classic game of up to four is on the beginner board unless `board` is given. Its corners:
 *
 *                 0       1       2
 *             3       4       5       6
 *              ore 10  sheep 2 wood 9
 *             7       8       9      10
 *        11      12      13      14      15
 *         wheat 12 brick 6 sheep 4 brick 10
 *        16      17      18      19      20
 *    21      22      23      24      25      26
 *      wheat 9 wood 11 desert  wood 3  ore 8
 *    27      28      29      30      31      32
 *        33      34      35      36      37
 *          wood 8  ore 3   wheat 4 sheep 5
 *        38      39      40      41      42
 *            43      44      45      46
 *              brick 5 wheat 6 sheep 11
 *            47      48      49      50
 *                51      52      53
 */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "engine/json/save.h"
#include "engine/rules/common.h"

enum { ANN, BO, CY, DI, ED, FLO };

/* Corners along which pieces lie. */
#define PATH(...) ((const int[]){ __VA_ARGS__, NO_CORNER })

struct options given_options(const char *text);
struct setup given_setup(int players, const char *options, uint64_t seed);

/* These three return one and the same game, which each call starts afresh. */
struct game *given_game(int players, const char *options); /* before its first move */
struct game *given_roll_due(int players, const char *options); /* ann's first turn, no draft */
struct game *given_turn(int players, const char *options); /* the same, and she has rolled */

/* It becomes `seat`'s turn, after the roll, by ending the turns between without rolling. */
void given_turn_of(struct game *g, int seat);
/* Cards come from the bank and the deck, and pieces from stock. No rule is asked. */
void given_cards(struct game *g, int seat, const char *text);
void given_dev_card(struct game *g, int seat, enum dev_card dev);
void given_settlement(struct game *g, int seat, corner_id corner);
void given_city(struct game *g, int seat, corner_id corner);
void given_roads(struct game *g, int seat, const int *path);
/* Gives the mover the price of the piece, and plays the move. */
void given_built(struct game *g, struct move m);

struct cards cards_from(const struct game *g, const char *text);
/* The first hex with that terrain and token. */
hex_id hex_with(const struct game *g, const char *terrain, int number);

struct move roll(int seat, int one, int other);
struct move settle(int seat, corner_id corner);
struct move city(int seat, corner_id corner);
struct move road(const struct game *g, int seat, corner_id from, corner_id to);
struct move discard(const struct game *g, int seat, const char *cards);
struct move rob(int seat, hex_id hex, int victim, int stolen);
struct move buy(int seat, enum dev_card drawn);
struct move plenty(const struct game *g, int seat, const char *cards);
struct move monopoly(int seat, int kind);
struct move exchange(const struct game *g, const struct move_rule *rule, int seat, const char *give,
                     const char *get);
struct move bank(const struct game *g, int seat, const char *give, const char *get);
struct move trade(const struct game *g, int seat, int partner, const char *give, const char *get);
struct move end(int seat);

/* Takes `text`, which must be JSON. The caller owns what these two return. */
json_t *parsed(char *text);
json_t *saved_game(const struct game *g);

/* How many such moves `seat` may make now. */
int count_legal(const struct game *g, int seat, const struct move_rule *rule);
/* The first such event of the last move that assert_played() made, or NULL. */
const struct event *last_event(const struct event_type *type);

#define assert_played(g, m) assert_verdict(g, m, NULL, __FILE__, __LINE__)
/* Also asserts that the game is unchanged. Both return the verdict's facts. */
#define assert_refused(g, m, why) assert_verdict(g, m, &(why), __FILE__, __LINE__)
#define assert_hand(g, seat, text) assert_cards(g, &(g)->players[seat].hand, text)
#define assert_cards(g, cards, text) assert_cards_at(g, cards, text, __FILE__, __LINE__)
#define assert_points(g, seat, points) assert_int_equal(game_half_points(g, seat), 2 * (points))

struct facts assert_verdict(struct game *g, struct move m, const struct reason *why,
                            const char *file, int line);
void assert_cards_at(const struct game *g, const struct cards *cards, const char *text,
                     const char *file, int line);
/* Whether two things are the same in every byte, as equal games and views are. */
bool same_bytes(const void *one, const void *other, size_t size);
