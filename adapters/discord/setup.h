/* adapters/discord/setup.h: the operator's settings for Discord, checked and tidied. */
#pragma once

#include "adapters/adapter.h"

extern const struct adapter_key discord_keys[];

/* It owns its strings. */
struct discord_setup {
	char *token;
	char *api; /* without a slash at the end */
	char *ca_file; /* or NULL for the system's authorities */
	char **moderator_roles; /* ids and case-folded names; ends with NULL */
};

/* The caller clears `setup`, whether or not this succeeds. No error shows the token. */
bool discord_setup_read(struct discord_setup *setup, GHashTable *settings, struct error *err);
void discord_setup_clear(struct discord_setup *setup);

#define TOKEN_REMEDY \
	"press Reset Token on the Bot page of the Developer Portal, and set DISCORD_TOKEN to the new one"
#define INTENT_REMEDY "turn on Message Content Intent on the Bot page of the Developer Portal"
