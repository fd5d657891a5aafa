/* daemon/commands/terms.h: what the commands of haggling share: reading terms, and answering. */
#pragma once

#include "daemon/parse/terms.h"
#include "daemon/play/context.h"

/* Those that return a bool word the refusal when they return false. */
bool read_terms(struct context *ctx, const char *text, enum way lead, struct typed_terms *out);
/* Asks which way round the terms are, so that one word makes the offer. Returns false. */
bool ask_which_way(struct context *ctx, const struct typed_terms *typed);
/* Makes the offer to `offer.to`, or to whoever else it has to go to. */
bool send_offer(struct context *ctx, struct offer offer);

/* The sender's terms for `offer`: what they typed, and the offer's own for the rest. */
struct offer answer_to(struct context *ctx, const struct offer *offer,
                       const struct typed_terms *typed);
/* Takes a choice of the offer, if the answer is just that, and else makes the answer an offer. */
bool send_answer(struct context *ctx, struct offer *offer, const struct offer *answer);
/* Takes the offer as it stands, or asks for what it leaves open. */
bool agree_to(struct context *ctx, struct offer *offer);
/* Refuses if the sender may have meant other terms than the offer now has. */
bool may_agree(struct context *ctx, const struct offer *offer, bool by_number);
