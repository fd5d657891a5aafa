/*
 * adapters/matrix/login.h: finds the homeserver, logs in, and keeps the API in good tokens.
 * Tokens that the server hands out are saved, since Synapse allows few logins an hour.
 */
#pragma once

#include "adapters/matrix/common/api.h"
#include "adapters/matrix/settings.h"

struct login;

/* All that it points to is borrowed for the login's life. */
struct login_setup {
	struct api *api;
	const struct matrix_settings *settings;
	/*
	 * NULL for an operator's command, which must not disturb a running daemon: it gives up at
	 * the first trouble, uses no refresh token, and logs in as another device.
	 */
	struct chat_sink *sink;

	/* Once, and again whenever the device changes. `device_id` is NULL if the token has none.
	 */
	void (*ready)(void *arg, const char *user_id, const char *device_id);
	void (*failed)(void *arg, const char *problem, const char *remedy); /* once, for good */
	void *arg;
};

struct login *login_start(const struct login_setup *setup);
void login_free(struct login *login); /* after api_close() */

const char *login_server(const struct login *login); /* NULL until it is known */
/* Returns false if there is no password, or if that has been done once already. */
bool login_as_new_device(struct login *login);
/* Whether the token in use came from a login by password. */
bool login_used_password(const struct login *login);
