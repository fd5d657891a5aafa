/*
 * tests/unit/games/seafarers/given.h: positions on a small map, whose hexes have these ids. The
 * draft goes on the island at the upper left, the bonus is 2, and the pirate begins on 5.
 *
 *     0 wood 5    1 sheep 9   2 brick 6   3 sea       4 gold 4    5 sea
 *           6 wheat 10  7 ore 3     8 sheep 8   9 sea       10 sea      11 sea
 *     12 belt     13 belt     14 belt     15 sea      16 sea      17 sea
 *           18 wood 11  19 fog      20 sea      21 fog      22 fog      23 fog
 *
 * The fog holds ore, gold, desert and sea, with the tokens 5 and 9.
 */
#pragma once

#include "engine/games/seafarers/seafarers.h"
#include "engine/pieces.h"
#include "tests/unit/engine/given.h"

/* A hex's corners run clockwise from the top, and each side begins at the corner of its number. */
enum { TOP, UPPER_RIGHT, LOWER_RIGHT, BOTTOM, LOWER_LEFT, UPPER_LEFT };
enum { NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST };

#define CORNER(hex, which) (g->board.hex_links[hex].corners[which])
#define SIDE(hex, which) (g->board.hex_links[hex].edges[which])

/* A game of two on `text`, a map's file. These return one game, as given_game() does. */
struct game *given_map(const char *text, const char *options);
struct game *given_sea_draft(const char *options);
struct game *given_sea_turn(const char *options); /* ann's first, after the roll, with no draft */

void given_ship(struct game *g, int seat, edge_id edge);
void given_road(struct game *g, int seat, edge_id edge);
/* The seat on turn rolls, even if it has rolled before. */
void given_roll(struct game *g, int one, int other);

struct move link_at(const struct move_rule *rule, int seat, edge_id edge);
struct move pirate(int seat, hex_id hex, int victim, int stolen);
struct move gold(const struct game *g, int seat, const char *cards);
/* `m`, with what it finds under the fog. */
struct move finding(const struct game *g, struct move m, hex_id hex, const char *terrain,
                    int number);

int test_ships(void);
int test_pirate(void);
int test_land(void);
int test_sea_maps(void);
int test_sea_player(void);
