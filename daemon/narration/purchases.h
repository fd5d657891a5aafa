/* daemon/narration/purchases.h: what the hand of a narrator's own seat would buy, and what it
 * lacks. */
#pragma once

#include "daemon/narration/narrator.h"

struct purchase {
	const char *name; /* the catalogue has it as "a.NAME" */
	const struct move_rule *move;
	struct cards price, lacking;
};

struct purchases {
	int count;
	struct purchase items[MAX_PIECES];
};

/* Each piece of which the seat has one left, and a development card unless the deck is empty. */
struct purchases purchases_of(const struct narrator *n);
/* Whether it is a settlement or city that has a place, and lacks one card at most. */
bool is_nearly_a_building(const struct narrator *n, const struct purchase *purchase);
/*
 * A trade for one card that `price` needs, paid with cards that it does not: one for one, or at
 * the bank's rate. Returns false if there is none.
 */
bool find_helpful_trade(const struct narrator *n, const struct cards *price, bool with_bank,
                        struct move *out);
/* The same for the purchase that lacks the fewest cards, if those are at most `most_lacking`. */
bool find_trade_for_a_purchase(const struct narrator *n, bool with_bank, int most_lacking,
                               struct move *out);

/* What the hand pays for, and the dearest thing that one more card would buy. */
void tell_purchases(const struct narrator *n, struct post *post);
/* Which cards the hand lacks of `price`. */
void tell_shortfall(const struct narrator *n, struct post *post, const struct cards *price);
