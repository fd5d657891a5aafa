/*
 * daemon/play/layout.h: where messages can be edited, divides what a context has said among those
 * that have live buttons: one for the lobby or the turn, one for each offer, one for the latest
 * vote, and one private picker for each user.
 *
 * What answers a button is added to the message that is there. What answers typing, or must notify
 * someone, is a new message, and the one that it replaces loses its buttons.
 */
#pragma once

#include "daemon/play/context.h"

/* Call it when a table has been loaded. */
void note_what_is_shown(struct context *ctx);
/* Call it once the table is saved and nothing more will be said. */
void lay_out_items(struct context *ctx);
