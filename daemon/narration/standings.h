/* daemon/narration/standings.h: tells how the players stand, and what one of them holds. */
#pragma once

#include "daemon/edition.h"

/* A line for each seat: points, cards and awards, as far as the voice's view shows them. */
void tell_standings(const struct voice *v, struct post *post);
/* The winner, and where everyone's points came from. */
void tell_result(const struct voice *v, struct post *post);
/* The hand of the voice's own seat, and what it would buy. */
void tell_hand(const struct voice *v, struct post *post);
void tell_costs(const struct voice *v, struct post *post);
