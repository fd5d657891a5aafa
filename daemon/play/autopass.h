/*
 * daemon/play/autopass.h: `!me autopass on` ends the turn of a player who has no other move.
 *
 * The channel must not learn from it that they can afford nothing. So they are prompted as usual,
 * and the turn ends after a pause of chance length, in the words of an `!end` sent in private. It
 * never ends while an offer is open, and whatever the player types starts the pause anew.
 */
#pragma once

#include "daemon/play/context.h"

/*
 * Sets or clears the pause, as the game stands now. With a fixed seed, the same lines have to give
 * the same game however fast they come, so there a turn may end at once. Returns whether it did.
 */
bool update_autopass(struct context *ctx);
/* Ends the turn if the pause is over. Returns whether it was. */
bool meet_autopass_deadline(struct context *ctx);
