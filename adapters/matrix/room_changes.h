/*
 * adapters/matrix/room_changes.h: what the bot does when a room changes: an invitation, a kick, a
 * mute, an upgrade, encryption. It tells the sink and adds room requests, but waits for nothing.
 */
#pragma once

#include "adapters/matrix/account.h"

/* `state` is the events that came with the invitation. */
void on_invitation(struct account *account, const char *room_id, const json_t *state);
void on_removal(struct account *account, const char *room_id);
/* A state event that has just happened, and that the room has taken in. */
void on_state_change(struct account *account, struct room *room, const json_t *event);
/* While encryption is off: says once that the room is unreadable, and offers `user` another. */
void on_unreadable(struct account *account, struct room *room, const char *user);
/* Tells the daemon if the bot has been muted in the room, or may speak again. */
void check_may_speak(struct account *account, struct room *room);
/* The same for every channel with a game, after a start. */
void check_game_rooms(struct account *account);
