/* daemon/play/haggling.h: offers, from being made to being concluded. */
#pragma once

#include "daemon/play/context.h"

/* Those that return a bool word the refusal when they return false. */
bool make_offer(struct context *ctx, struct offer offer);
bool take_offer(struct context *ctx, struct offer *offer, int seat);
void turn_down_offer(struct context *ctx, struct offer *offer, int seat);
bool conclude_offer(struct context *ctx, struct offer *offer, int taker);
/* Whether the rules allow that deal now, whatever the hands hold. */
bool offer_is_allowed(struct context *ctx, const struct offer *offer, int taker);
/* Lets one computer make an offer to the person on turn, if any has one. */
void let_computers_offer(struct context *ctx);

void tell_offer(struct context *ctx, struct post *post, const struct offer *offer);
/* The command that concludes the offer with `taker`. */
struct post *deal_phrase(struct context *ctx, const struct offer *offer, int taker);
/* All that are open, with their takers. */
void tell_offers(struct context *ctx, struct post *post);
