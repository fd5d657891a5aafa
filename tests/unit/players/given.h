/* tests/unit/players/given.h: games and positions for the tests of the computer players. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/games/classic/classic.h"
#include "engine/players/selfplay.h"

enum { ANN, BO, CY };

#define CARDS(...) ((struct cards){ { __VA_ARGS__ } })

/* `settings` is as people type it: "rules=inca priests=on". */
void given_table(struct selfplay *play, const char *settings, int players, enum level level,
                 uint64_t seed);
/* Three seats have drafted and hold no cards, and ann has rolled. */
struct game given_turn(const char *settings, uint64_t seed);
/* Swaps the seat's hand for `cards` at the bank. */
void given_hand(struct game *g, int seat, struct cards cards);
void given_dev(struct game *g, int seat, enum dev_card dev);

struct view view_of(const struct game *g, int seat);
struct advice advice_for(const struct game *g, int seat, enum level level);
/* Fails the test if the move is refused. */
void make(struct game *g, struct move move);
/* Follows the advice until ann would end her turn, or has won. */
void play_out_turn(struct game *g, enum level level);

/* Each file's tests; they return how many failed. */
int run_choice_tests(void);
int run_expert_tests(void);
int run_game_tests(void);
int run_haggle_tests(void);
int run_inca_tests(void);
int run_prospect_tests(void);
int run_review_tests(void);
