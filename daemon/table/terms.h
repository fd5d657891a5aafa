/* daemon/table/terms.h: what an offer asks and gives, which may leave something to the answer. */
#pragma once

#include "engine/cards.h"

enum { MAX_CHOICES = 4 };

/* Some cards, a choice among such, or open. */
struct trade_side {
	int count; /* 0 if it is open */
	struct cards choices[MAX_CHOICES];
};

struct terms {
	struct trade_side give, get; /* as the one who names them sees it */
};

static inline struct trade_side side_of(struct cards cards)
{
	return (struct trade_side){ 1, { cards } };
}

/* Does nothing if the side has that choice already. Returns false if there is no room for it. */
bool side_add(struct trade_side *side, const struct cards *choice);
/* A bit for each kind of card that it names. */
unsigned side_kinds(const struct trade_side *side);
/* The choice of one card of any kind that `side` has. */
struct trade_side single_cards(const struct trade_side *side);
/* Whether `side` is open, or has each choice of `narrower`, which is not. */
bool side_allows(const struct trade_side *side, const struct trade_side *narrower);

/* Whether nothing is left to choose or to name. */
static inline bool terms_are_complete(const struct terms *terms)
{
	return terms->give.count == 1 && terms->get.count == 1;
}

static inline bool terms_are_open(const struct terms *terms)
{
	return terms->give.count == 0 || terms->get.count == 0;
}

/* The same terms as the other player sees them. */
static inline struct terms terms_mirrored(const struct terms *terms)
{
	return (struct terms){ terms->get, terms->give };
}

bool terms_equal(const struct terms *one, const struct terms *other);
/* Whether `answer`, as the other player names it, only settles what `terms` have left open. */
bool terms_allow(const struct terms *terms, const struct terms *answer);
