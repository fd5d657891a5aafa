/* adapters/matrix/settings.h: the [matrix] section of the config, read and checked. */
#pragma once

#include "adapters/adapter.h"

/* It owns its strings, which are NULL where a key is not set. */
struct matrix_settings {
	char *homeserver; /* without a closing slash */
	char *user, *password;
	char *token, *refresh_token;
	char *ca_file;
	char **invite_from; /* user ids and server names; empty for anyone */
	int moderator_level;
	bool captions, seed_reactions;
};

extern const struct adapter_key matrix_keys[];

/* After a failure there is nothing to clear. An error never shows a secret. */
bool matrix_settings_read(struct matrix_settings *settings, GHashTable *values, struct error *err);
void matrix_settings_clear(struct matrix_settings *settings);
bool matrix_may_invite(const struct matrix_settings *settings, const char *user);
