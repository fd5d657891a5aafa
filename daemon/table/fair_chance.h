/*
 * daemon/table/fair_chance.h: a game's chance, drawn from its secret seed in a way that anyone can
 * check once the seed is shown (docs/fairness.md).
 */
#pragma once

#include <stdbool.h>

#include "engine/chance.h"

enum { SEED_BYTES = 32, SALT_BYTES = 256 };

struct fair_chance {
	struct chance base;
	uint8_t seed[SEED_BYTES];
	char salt[SALT_BYTES]; /* the id of the message that started the game */
	int draws; /* made so far */
};

struct hex_digits {
	char text[2 * SEED_BYTES + 1];
};

struct fair_chance fair_chance_random(void);
/* The same `phrase` always gives the same seed. */
struct fair_chance fair_chance_repeatable(const char *phrase);
/* From the digits that fair_chance_seed() gave. */
bool fair_chance_restore(struct fair_chance *out, const char *seed, const char *salt, int draws);

struct hex_digits fair_chance_seed(const struct fair_chance *fair);
struct hex_digits fair_chance_commitment(const struct fair_chance *fair);
/* Chance for a computer's thinking at the record's `line`. It tells nothing about the draws. */
struct quick_chance fair_chance_for_ai(const struct fair_chance *fair, int line);
/* The same for the names of point cards, which no rule and no record knows. */
struct quick_chance fair_chance_for_names(const struct fair_chance *fair);
