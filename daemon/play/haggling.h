/*
 * daemon/play/haggling.h: offers, from being made to being concluded.
 * An answer that names anything is an offer of its own, so cards move only on complete terms that
 * have been posted. These may remove offers, after which pointers to others no longer hold.
 */
#pragma once

#include "daemon/play/context.h"

/* Those that return a bool word the refusal when they return false. */
bool may_make_offer(struct context *ctx, const struct offer *offer);
bool make_offer(struct context *ctx, struct offer offer);
/* The offer must be complete. */
bool take_offer(struct context *ctx, struct offer *offer, int seat);
/* `seat` takes one of the offer's choices, which are given as that seat sees them. */
bool take_choice(struct context *ctx, struct offer *offer, int seat, const struct terms *choice);
bool add_takers(struct context *ctx, struct offer *offer, unsigned seats);
/* `why` is a sentence to follow the answer, or NULL. Then call close_if_unwanted(). */
void add_refusers(struct context *ctx, struct offer *offer, unsigned seats, const char *why);
void close_if_unwanted(struct context *ctx, int number);
void withdraw_offer(struct context *ctx, struct offer *offer);
bool conclude_offer(struct context *ctx, struct offer *offer, int taker);

/* Whether the rules allow that deal now, whatever the hands hold. */
bool offer_is_allowed(struct context *ctx, const struct offer *offer, int taker);
/* Whether the sender can have seen its terms in full before they sent their line. */
bool offer_was_seen(const struct context *ctx, const struct offer *offer);
/* In a slow game, tells once that ending the turn would strand offers. Returns whether it did. */
bool warn_of_stranded_offers(struct context *ctx);
