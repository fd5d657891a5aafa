/* engine/cards.h: a set of cards, as a count for each of the rule set's kinds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
	MAX_KINDS = 8,
	NO_KIND = -1,
	MAX_CARDS_OF_A_KIND = 99, /* readers refuse more */
};

struct cards {
	int16_t of[MAX_KINDS];
};

enum dev_card {
	DEV_KNIGHT,
	DEV_POINT,
	DEV_ROADS,
	DEV_PLENTY,
	DEV_MONOPOLY,
	DEV_CARDS,
	NO_DEV = -1
};

extern const char *const dev_card_names[DEV_CARDS]; /* as records write them */

/* So many cards, each from the pile that is highest by then. */
struct cards cards_from_highest_piles(struct cards piles, int count);

/* Setting all kinds at once spares the processor a wait when the cards are read as a whole. */
static inline struct cards cards_of(int kind, int count)
{
	struct cards cards;

	for (int16_t each = 0; each < (int16_t)MAX_KINDS; each++)
		cards.of[each] = each == (int16_t)kind ? (int16_t)count : 0;
	return cards;
}

static inline int cards_total(const struct cards *cards)
{
	int total = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		total += cards->of[kind];
	return total;
}

static inline bool cards_cover(const struct cards *hand, const struct cards *price)
{
	int16_t short_of = 0; /* as wide as a count, so that all kinds are compared at once */

	for (int kind = 0; kind < MAX_KINDS; kind++)
		short_of |= hand->of[kind] < price->of[kind];
	return !short_of;
}

/* What `hand` is short of `price`. */
static inline struct cards cards_lacking(const struct cards *hand, const struct cards *price)
{
	struct cards lacking = { 0 };

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		if (price->of[kind] > hand->of[kind])
			lacking.of[kind] = price->of[kind] - hand->of[kind];
	}
	return lacking;
}

static inline void cards_move(struct cards *from, struct cards *to, struct cards cards)
{
	for (int kind = 0; kind < MAX_KINDS; kind++) {
		from->of[kind] -= cards.of[kind];
		to->of[kind] += cards.of[kind];
	}
}
