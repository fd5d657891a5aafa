/*
 * tests/unit/games/armed/given.h: positions and moves of Armed Settlers. Ann has the north. Places
 * have the labels that chat gives them, so corners count from 1.
 *
 *        A   B   C   D                    ann's settlements: 14 (F G K), 15 (G H L), 24 (K L P)
 *      E  [F] [G] [H]  I                  her roads meet at 19
 *        J  [K] [L]  M
 *      N   O   P   Q   R                  from her harbor to the gold: 24, 28, 33, 39, 45
 *    S   T  [U] [V]  W   X
 *  Y  [Z]|[AA][AB][AC]|[AD] AE            AB is the gold, and | a canal
 *    AF  AG [AH][AI] AJ  AK
 *      AL  AM  AN  AO  AP
 *        AQ [AR][AS] AT                   bo's settlements: 85 (AN AR AS), 94, 95
 *      AU [AV][AW][AX] AY                 his roads meet at 90
 *        AZ  BA  BB  BC
 */
#pragma once

#include "engine/games/armed/battle.h"
#include "engine/games/armed/homelands.h"
#include "engine/games/armed/movement.h"
#include "tests/unit/engine/given.h"

hex_id at(const char *label);
hex_set hexes(const char *labels); /* "F G H" */
edge_id edge_of(const struct game *g, int from, int to);

/* The revision of the games that the next two give. main() runs the rules' tests in each. */
extern int tested_revision;

struct game *given_arranging(void);
/* Both homelands are plain, and ann has rolled. Nobody has a unit, a ship, a card or gold. */
struct game *given_war(void);
void given_unit(struct game *g, int seat, int unit, const char *hex, int strength);
void given_gold(struct game *g, int seat, int gold);
/* Along the corners of a PATH(). */
void given_links(struct game *g, int seat, int piece, const int *path);

struct move arrange(int seat, struct homeland homeland);
struct move link_of(const struct game *g, const struct move_rule *rule, int seat, int from, int to);
struct move recruit(int seat, enum unit_type type, const char *hex);
struct move reinforce(int seat, int unit);
struct move march(int seat, int unit, const char *hex);
struct move attack(int seat, const char *hex);
struct move fire(int seat, enum target target, const char *dice); /* "16" is a 1 and a 6 */
struct move retreat(int seat, const char *hex);
struct move capture_corner(int seat, int corner, enum capture_choice capture_choice);
struct move capture_edge(const struct game *g, int seat, int from, int to,
                         enum capture_choice capture_choice);

/* Everybody stays and misses, until the rounds are over. */
void miss_every_shot(struct game *g);

#define assert_hexes(set, labels) assert_int_equal(set, hexes(labels))

/* Each runs the tests of one file, and returns how many failed. */
int test_setup(void);
int test_economy(void);
int test_movement(void);
int test_battles(void);
int test_odds(void);
int test_captures(void);
int test_player(int games);
