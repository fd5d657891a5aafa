/* daemon/play/haggling.h: offers, from being made to being concluded. */
#pragma once

#include "daemon/play/sitting.h"

/* Those that return a bool word the refusal when they return false. */
bool make_offer(struct sitting *s, struct offer offer);
bool take_offer(struct sitting *s, struct offer *offer, int seat);
void turn_down_offer(struct sitting *s, struct offer *offer, int seat);
bool conclude_offer(struct sitting *s, struct offer *offer, int taker);
/* Whether the rules allow that deal now, whatever the hands hold. */
bool offer_is_allowed(struct sitting *s, const struct offer *offer, int taker);
/* Lets one computer make an offer to the person on turn, if any has one. */
void let_computers_offer(struct sitting *s);

void tell_offer(struct sitting *s, struct post *post, const struct offer *offer);
/* The command that concludes the offer with `taker`. */
struct post *deal_phrase(struct sitting *s, const struct offer *offer, int taker);
/* All that are open, with their takers. */
void tell_offers(struct sitting *s, struct post *post);
