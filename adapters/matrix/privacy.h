/* adapters/matrix/privacy.h: whether a room is fit for a player's secrets. A pure function. */
#pragma once

#include <jansson.h>

enum privacy {
	PRIVACY_OK,
	PRIVACY_UNINVITED, /* it would be fit, but the player has never been invited */
	PRIVACY_ABANDONED, /* the player or the bot is not in it, or it has been replaced */
	PRIVACY_SHARED, /* someone else is in it, or invited */
	PRIVACY_OPEN, /* others could walk in or read its history */
};

/* `state` is the room's whole state. A player who is invited counts as being there. */
enum privacy privacy_of(const json_t *state, const char *bot, const char *player);
