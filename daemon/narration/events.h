/* daemon/narration/events.h: tells what a move did. */
#pragma once

#include "daemon/narration/actions.h"
#include "daemon/narration/game_ui.h"

/* Tells what is public of `events`, which one move caused. `actions` belongs to `post`. */
void tell_events(const struct narrator *n, struct post *post, struct actions *actions,
                 const struct events *events);
/*
 * Tells the secret of `event` to the narrator's seat, which witnessed it: "secret.NAME" to the one
 * who acted, "secret.NAME.other" to another, and "secret.NAME.open" where hands are open.
 */
void tell_secret(const struct narrator *n, struct post *post, const struct event *event);
bool event_changes_board(const struct narrator *n, const struct event *event);
