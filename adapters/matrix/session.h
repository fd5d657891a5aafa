/*
 * adapters/matrix/session.h: finds the homeserver, logs in, and keeps the API in good tokens.
 * Tokens that the server hands out are saved, since Synapse allows few logins an hour.
 */
#pragma once

#include "adapters/matrix/api.h"
#include "adapters/matrix/settings.h"

struct session;

/* All that it points to is borrowed for the session's life. */
struct session_setup {
	struct api *api;
	const struct matrix_settings *settings;
	/*
	 * NULL for a trial, which must not disturb a running daemon: it gives up at the first
	 * trouble, uses no refresh token, and logs in as another device.
	 */
	struct chat_sink *sink;

	void (*ready)(void *arg, const char *user_id); /* once */
	void (*failed)(void *arg, const char *problem, const char *remedy); /* once, for good */
	void *arg;
};

struct session *session_start(const struct session_setup *setup);
void session_free(struct session *session); /* after api_close() */

const char *session_server(const struct session *session); /* NULL until it is known */
/* Whether the token in use came from a login by password. */
bool session_logged_in(const struct session *session);
