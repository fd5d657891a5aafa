/* tests/unit/games/knights/given.h: positions of Cities & Knights, on the beginner board. */
#pragma once

#include "engine/games/knights/modules.h"
#include "tests/unit/engine/given.h"

/* These take further options. No draft has been played. */
struct game *knights_roll_due(int players, const char *options);
struct game *knights_turn(int players, const char *options);
/* Ore 10 and sheep 2 are sea, with the pirate's start on the first, and wood 9 is gold. */
struct game *knights_turn_at_sea(int players);

void given_knight(struct game *g, int seat, corner_id corner, int strength, bool active);
void given_level(struct game *g, int seat, enum track track, int level);
void given_progress(struct game *g, int seat, int card); /* from its deck */
void given_ships(struct game *g, int seat, const int *path);
void given_barbarians_due(struct game *g); /* the next ship brings them */

struct move roll3(int seat, int white, int red, int face);
struct move bare(const struct move_rule *rule, int seat);
struct move at(const struct move_rule *rule, int seat, corner_id corner);
struct move on_hex(const struct move_rule *rule, int seat, hex_id hex);
struct move on_edge(const struct game *g, const struct move_rule *rule, int seat, corner_id one,
                    corner_id other);
struct move against(const struct move_rule *rule, int seat, int other);
struct move of_kind(const struct move_rule *rule, int seat, int kind);
struct move of_track(const struct move_rule *rule, int seat, enum track track);
struct move of_card(const struct move_rule *rule, int seat, int card); /* with its deck */
struct move ride(int seat, corner_id from, corner_id to);

int test_barbarians(void);
int test_cards(void);
int test_cities(void);
int test_knights(void);
int test_progress(void);
int test_sea(void);
