#include "adapters/matrix/session.h"

#include <string.h>

#include "adapters/matrix/discovery.h"
#include "adapters/matrix/event.h"
#include "adapters/matrix/notes.h"
#include "adapters/net/backoff.h"
#include "base/log.h"

struct session {
	struct session_setup setup;
	char *server;
	char *origin; /* a digest of the settings that the saved tokens stem from */
	char *refresh_token;
	bool logged_in, failed;
	struct backoff backoff;
};

static void fail(struct session *session, const char *problem, const char *remedy)
{
	if (session->failed)
		return;
	session->failed = true;
	session->setup.failed(session->setup.arg, problem, remedy);
}

/* Whether to try again, and after how long. */
static bool try_again(struct session *session, const char *why, unsigned *wait_ms)
{
	unsigned backoff_ms = backoff_next(&session->backoff);

	if (!session->setup.sink) {
		fail(session, why, "check the homeserver's address, and that it is running");
		return false;
	}
	*wait_ms = MAX(*wait_ms, backoff_ms);
	log_at(session->backoff.failures == 1 ? LEVEL_WARNING : LEVEL_DEBUG,
	       "matrix: %s; trying again", why);
	return true;
}

static void use_tokens(struct session *session, const char *token, const char *refresh_token)
{
	/* A refresh that brings no new refresh token leaves the old one good. */
	if (refresh_token) {
		g_free(session->refresh_token);
		session->refresh_token = g_strdup(refresh_token);
		api_hide(session->setup.api, refresh_token);
	}
	if (token)
		api_set_token(session->setup.api, token);
}

/* Takes the tokens from the reply to a login or a refresh, or else fails the waiting calls. */
static void take_tokens(struct session *session, const struct api_reply *reply)
{
	const char *token = field_text(reply->json, "access_token");

	if (reply->outcome != API_OK || !token) {
		api_renewal_failed(session->setup.api, reply);
		return;
	}
	use_tokens(session, token, field_text(reply->json, "refresh_token"));
	if (session->setup.sink) {
		json_auto_t *note = json_pack("{ss ss ss*}", "origin", session->origin, "token",
		                              token, "refresh_token", session->refresh_token);

		note_write(session->setup.sink, "session", note);
	}
}

static void on_login(void *arg, const struct api_reply *reply)
{
	struct session *session = arg;

	if (reply->outcome == API_REFUSED) {
		g_autofree char *problem =
			g_strdup_printf("the homeserver refuses to log in %s (%s)",
		                        session->setup.settings->user, reply->why);

		fail(session, problem, "correct user and password, or set a token");
	} else if (reply->outcome != API_CLOSED) {
		session->logged_in = reply->outcome == API_OK;
		take_tokens(session, reply);
	}
}

static void log_in(struct session *session)
{
	const struct matrix_settings *settings = session->setup.settings;
	bool lasting = session->setup.sink != NULL;
	const char *device = lasting ? "settlerd" : "settlerd-doctor";
	g_autofree char *path = api_path("/login");
	struct api_request request = {
		.method = "POST",
		.path = path,
		.anonymous = true,
		.body = json_pack("{ss s{ss ss} ss ss ss sb}", "type", "m.login.password",
		                  "identifier", "type", "m.id.user", "user", settings->user,
		                  "password", settings->password, "device_id", device,
		                  "initial_device_display_name", device, "refresh_token", lasting),
	};

	api_call(session->setup.api, &request, on_login, session);
}

static void renew(void *arg);

static void on_refresh(void *arg, const struct api_reply *reply)
{
	struct session *session = arg;

	if (reply->outcome == API_REFUSED && strcmp(reply->errcode, "M_USER_LOCKED") != 0) {
		g_clear_pointer(&session->refresh_token, g_free);
		renew(session);
	} else if (reply->outcome != API_CLOSED) {
		take_tokens(session, reply);
	}
}

static void refresh(struct session *session)
{
	g_autofree char *path = api_path("/refresh");
	struct api_request request = {
		.method = "POST",
		.path = path,
		.anonymous = true,
		.body = json_pack("{ss}", "refresh_token", session->refresh_token),
	};

	api_call(session->setup.api, &request, on_refresh, session);
}

static void renew(void *arg)
{
	struct session *session = arg;

	if (session->refresh_token && session->setup.sink)
		refresh(session);
	else if (session->setup.settings->password)
		log_in(session);
	else if (session->refresh_token)
		fail(session,
		     "the token has expired, and only the daemon may use the refresh token",
		     "see the daemon's log for whether it is online");
	else
		fail(session, "the homeserver does not accept the token",
		     "set token (MATRIX_TOKEN) to a new access token of the bot's account");
}

static void ask_who(struct session *session, unsigned delay_ms);

static void on_who(void *arg, const struct api_reply *reply)
{
	struct session *session = arg;
	const char *meant = session->setup.settings->user;
	const char *user = field_text(reply->json, "user_id");
	unsigned wait_ms = reply->wait_ms;
	struct error problem;

	if (reply->outcome == API_CLOSED)
		return;
	if (reply->outcome != API_OK || !is_user_id(user)) {
		error_set(&problem, "cannot log in at %s: %s", session->server, reply->why);
		if (try_again(session, problem.text, &wait_ms))
			ask_who(session, wait_ms);
	} else if (is_user_id(meant) && g_ascii_strcasecmp(meant, user) != 0) {
		error_set(&problem, "the token belongs to %s, not to %s", user, meant);
		fail(session, problem.text, "correct user or token");
	} else {
		session->setup.ready(session->setup.arg, user);
	}
}

static void ask_who(struct session *session, unsigned delay_ms)
{
	g_autofree char *path = api_path("/account/whoami");

	api_call(session->setup.api, &(struct api_request){ .path = path, .delay_ms = delay_ms },
	         on_who, session);
}

/* Saved tokens must never go to another server, nor outlast a change of account or token. */
static char *origin_of(const char *server, const struct matrix_settings *settings)
{
	g_autofree char *all =
		g_strjoin("\n", server, settings->user ? settings->user : "",
	                  settings->token ? settings->token : "", settings->refresh_token, NULL);

	return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);
}

static void use_server(struct session *session, const char *server)
{
	const struct matrix_settings *settings = session->setup.settings;
	json_auto_t *saved = session->setup.sink ? note_read(session->setup.sink, "session") : NULL;

	session->server = g_strdup(server);
	session->origin = origin_of(server, settings);
	api_set_server(session->setup.api, server);
	if (field_is(saved, "origin", session->origin))
		use_tokens(session, field_text(saved, "token"), field_text(saved, "refresh_token"));
	else
		use_tokens(session, settings->token, settings->refresh_token);
	backoff_reset(&session->backoff);
	ask_who(session, 0);
}

static void on_discovered(void *arg, const char *server, const char *why)
{
	struct session *session = arg;
	unsigned wait_ms = 0;

	if (server)
		use_server(session, server);
	else if (try_again(session, why, &wait_ms))
		discover_homeserver(session->setup.api, session->setup.settings->user, wait_ms,
		                    on_discovered, session);
}

struct session *session_start(const struct session_setup *setup)
{
	struct session *session = g_new0(struct session, 1);
	const struct matrix_settings *settings = setup->settings;

	session->setup = *setup;
	session->backoff = (struct backoff){ .first_ms = 500, .most_ms = 60 * 1000 };
	api_hide(setup->api, settings->password);
	api_hide(setup->api, settings->token);
	api_on_expiry(setup->api, renew, session);
	if (settings->homeserver)
		use_server(session, settings->homeserver);
	else
		discover_homeserver(setup->api, settings->user, 0, on_discovered, session);
	return session;
}

void session_free(struct session *session)
{
	g_free(session->server);
	g_free(session->origin);
	g_free(session->refresh_token);
	g_free(session);
}

const char *session_server(const struct session *session)
{
	return session->server;
}

bool session_logged_in(const struct session *session)
{
	return session->logged_in;
}
