/*
 * daemon/play/offer_messages.h: where messages can be edited, each offer has one of its own, which
 * gathers the answers and shows how it ended. This is the part of layout.h that sees to those.
 */
#pragma once

#include "daemon/play/sections.h"

/* Notes, for its message, that the offer of that number has led to a deal between those seats. */
void note_deal(struct context *ctx, int number, int maker, int taker);
/* Whether the section is about an offer, and belongs in the table's post all the same. */
bool offer_is_told_at_table(struct context *ctx, const struct section *section);
void lay_out_offers(struct context *ctx);
