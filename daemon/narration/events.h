/* daemon/narration/events.h: tells what a move did. */
#pragma once

#include "daemon/edition.h"
#include "daemon/narration/deeds.h"

/* Tells what is public of `events`, which one move caused. `deeds` belongs to `post`. */
void tell_events(const struct voice *v, struct post *post, struct deeds *deeds,
                 const struct events *events);
/*
 * Tells the secret of `event` to the voice's seat, which witnessed it: "secret.NAME" to the one who
 * acted, "secret.NAME.other" to another, and "secret.NAME.open" where hands are open.
 */
void tell_secret(const struct voice *v, struct post *post, const struct event *event);
bool event_changes_board(const struct voice *v, const struct event *event);
