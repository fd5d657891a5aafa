/*
 * daemon/table/dealer.h: a game's chance, drawn from its secret seed in a way that anyone can check
 * once the seed is shown (docs/fairness.md).
 */
#pragma once

#include <stdbool.h>

#include "engine/chance.h"

enum { SEED_BYTES = 32, SALT_BYTES = 256 };

struct dealer {
	struct chance chance;
	uint8_t seed[SEED_BYTES];
	char salt[SALT_BYTES]; /* the id of the message that started the game */
	int draws; /* made so far */
};

struct hex_digits {
	char text[2 * SEED_BYTES + 1];
};

struct dealer dealer_random(void);
/* The same `phrase` always gives the same seed. */
struct dealer dealer_repeatable(const char *phrase);
/* From the digits that dealer_seed() gave. */
bool dealer_restore(struct dealer *out, const char *seed, const char *salt, int draws);

struct hex_digits dealer_seed(const struct dealer *d);
struct hex_digits dealer_commitment(const struct dealer *d);
/* Chance for a computer's thinking at the record's `line`. It tells nothing about the draws. */
struct quick_chance dealer_whim(const struct dealer *d, int line);
