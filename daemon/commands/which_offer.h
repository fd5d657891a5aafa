/* daemon/commands/which_offer.h: which offer a command means is worked out, never guessed. */
#pragma once

#include "daemon/play/context.h"

/* What the sender said of the offer that they mean. */
struct pointer {
	struct offer *offer; /* by its number, or NULL */
	int player; /* or NO_SEAT */
};

/* The open offers that could be meant. */
struct candidates {
	int count;
	struct offer *items[MAX_OFFERS];
};

/* Those that return a bool or an offer word the refusal when they return false or NULL. */

/* Reads "[N] [PLAYER]". */
bool read_pointer(struct context *ctx, const char *args, struct pointer *out);
/* Moves `*text` past an offer's number, unless that is the amount of some cards after it. */
bool read_number_before_terms(struct context *ctx, const char **text, struct pointer *out);

struct candidates own_offers(struct context *ctx);
/* Those that are open to the sender and fit `p`. */
struct candidates offers_to_sender(struct context *ctx, const struct pointer *p);
/* `rest` is what else the sender typed, so that a number alone answers "Which offer?". */
struct offer *only_candidate(struct context *ctx, const struct candidates *c, const char *rest);
struct offer *offer_to_answer(struct context *ctx, const struct pointer *p, const char *rest);
