/*
 * tests/unit/games/inca/given.h: positions in Rise of the Inca. The corners of its land, with the
 * hexes that given_game() deals:
 *
 *           coca 5  coca 4  coca 8 feath 10 feath 6
 *         0       1       2       3       4
 *     5       6       7       8       9      10
 *       ore 4  wood 6  wood 5  wool 5  ore 10  feath 3
 *    11      12      13      14      15      16      17
 * 18     19      20      21      22      23      24      25
 *   stone 8 ore 9  wood 3  wood 8  wool 9 potato 2 wool 6
 * 26     27      28      29      30      31      32      33
 *    34      35      36      37      38      39      40
 *     stone 3 potato 11 stone 12 wool 4 potato 10 potato 11
 *    41      42      43      44      45      46      47
 *        48      49      50      51      52      53
 *          fish 5  water  fish 11  water  fish 9
 */
#pragma once

#include "engine/games/inca/inca.h"
#include "tests/unit/engine/given.h"

/* The present tribe has settlements at `corners`, and the points for them. */
void given_tribe(struct game *g, int seat, const int *corners);
/* A tribe that has declined, with its four points and overgrown settlements at `corners`. */
void given_old_tribe(struct game *g, int seat, const int *corners);

/* Each runs the tests of one file, and returns how many failed. */
int test_inca(void);
int test_inca_tribes(void);
int test_inca_priests(void);
