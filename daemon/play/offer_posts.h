/* daemon/play/offer_posts.h: tells of offers, and asks those who can answer them. */
#pragma once

#include "daemon/play/context.h"

/* "1 wood or 2 ore". The narrator owns it. */
const char *side_text(const struct narrator *n, const struct trade_side *side);
/* The arguments that make these terms, for `!offer`, `!accept` and `!counter`. */
const char *spell_terms(const struct narrator *n, const struct terms *terms);

void tell_offer(struct context *ctx, struct post *post, const struct offer *offer);
/* All that are open, with their takers. */
void tell_offers(struct context *ctx, struct post *post);
/* Tells the channel of a new offer, with its terms as data too. */
void announce_offer(struct context *ctx, const struct offer *offer);

/* Pings those `people`, shows them their hands, and tells them how to answer. */
void invite_answers(struct context *ctx, const struct offer *offer, unsigned people);
/* Asks the sender for what the offer leaves to them. Returns false, as a refusal does. */
bool ask_to_fill_in(struct context *ctx, const struct offer *offer);
/* Tells its maker how to pick a taker. */
void invite_deal(struct context *ctx, const struct offer *offer);
/* The command that concludes the offer with `partner`, or confirms it if that is NO_SEAT. */
struct post *deal_phrase(struct context *ctx, const struct offer *offer, int partner);
void suggest_deal(struct context *ctx, struct post *post, const struct offer *offer, int partner);
/* All that anyone can now do about it, for a message that has nothing else. */
void suggest_for_offer(struct context *ctx, struct post *post, const struct offer *offer);

/* Notes that the sender is at the table just now, and so needs no ping. */
void note_speaker(struct context *ctx);
/* A bit for each seat that has yet to answer it. */
unsigned awaited_seats(const struct context *ctx, const struct offer *offer);
