/* daemon/tournament/seating.h: who sits where in a tournament's rounds. Players are numbers from 0.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_ENTRANTS = 256, MOST_ROUNDS = 10, USUAL_TABLE = 4, LARGEST_TABLE = 5 };

/* How often each two players have met, and how often each has had each place in the order. */
struct encounters {
	uint8_t met[MOST_ENTRANTS][MOST_ENTRANTS];
	uint8_t placed[MOST_ENTRANTS][LARGEST_TABLE];
};

/* In each round, table T seats `order[round][starts[T]]` and those up to the next table's start. */
struct seating {
	int players, rounds, tables;
	int starts[MOST_ENTRANTS / USUAL_TABLE + 1];
	uint8_t order[MOST_ROUNDS][MOST_ENTRANTS];
};

/* `players` are in playing order. One that is negative takes no further part, and is passed over.
 */
void encounters_add(struct encounters *past, const int players[], int count);

/*
 * Plans all the rounds together, since a round that is best by itself can leave no good one after
 * it. Tables have four players, or three where the number demands. Five make one table if
 * `five_fit`. It repeats as few meetings as it can find, and then as few places in the order.
 */
void seat_rounds(struct seating *out, int players, int rounds, bool five_fit,
                 const struct encounters *past, uint32_t seed);
