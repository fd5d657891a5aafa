#include "adapters/matrix/login.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/common/password.h"
#include "adapters/matrix/discovery.h"
#include "base/backoff.h"
#include "base/log.h"

struct login {
	struct login_setup setup;
	char *server;
	char *origin; /* a digest of the settings that the saved tokens stem from */
	char *refresh_token;
	char *device; /* NULL until it is known, and once it is gone */
	bool asking_who, abandoned_device;
	bool used_password, failed;
	struct backoff backoff;
};

static void fail(struct login *login, const char *problem, const char *remedy)
{
	if (login->failed)
		return;
	login->failed = true;
	login->setup.failed(login->setup.arg, problem, remedy);
}

/* Whether to try again, and after how long. */
static bool try_again(struct login *login, const char *why, unsigned *wait_ms)
{
	unsigned backoff_ms = backoff_next(&login->backoff);

	if (!login->setup.sink) {
		fail(login, why, "check the homeserver's address, and that it is running");
		return false;
	}
	*wait_ms = MAX(*wait_ms, backoff_ms);
	log_at(login->backoff.failures == 1 ? LEVEL_WARNING : LEVEL_DEBUG,
	       "matrix: %s; trying again", why);
	return true;
}

static void use_tokens(struct login *login, const char *token, const char *refresh_token)
{
	/* A refresh that brings no new refresh token leaves the old one good. */
	if (refresh_token) {
		g_free(login->refresh_token);
		login->refresh_token = g_strdup(refresh_token);
		api_hide(login->setup.api, refresh_token);
	}
	if (token)
		api_set_token(login->setup.api, token);
}

/* Takes the tokens from the reply to a login or a refresh, or else fails the waiting calls. */
static void take_tokens(struct login *login, const struct api_reply *reply)
{
	const char *token = field_text(reply->json, "access_token");

	if (reply->outcome != API_OK || !token) {
		api_renewal_failed(login->setup.api, reply);
		return;
	}
	use_tokens(login, token, field_text(reply->json, "refresh_token"));
	if (login->setup.sink) {
		json_auto_t *note = json_pack("{ss ss* ss ss*}", "origin", login->origin, "device",
		                              login->device, "token", token, "refresh_token",
		                              login->refresh_token);

		note_write(login->setup.sink, "session", note);
	}
}

static void ask_whoami(struct login *login, unsigned delay_ms);

static void set_device(struct login *login, const char *device)
{
	g_free(login->device);
	login->device = g_strdup(device);
}

static void on_login(void *arg, const struct api_reply *reply)
{
	struct login *login = arg;

	if (reply->outcome == API_REFUSED) {
		g_autofree char *problem =
			g_strdup_printf("the homeserver refuses to log in %s (%s)",
		                        login->setup.settings->user, reply->why);

		fail(login, problem, "correct user and password, or set a token");
	} else if (reply->outcome != API_CLOSED) {
		login->used_password = reply->outcome == API_OK;
		if (login->used_password && !field_is(reply->json, "device_id", login->device)) {
			set_device(login, field_text(reply->json, "device_id"));
			if (!login->asking_who)
				ask_whoami(login, 0);
		}
		take_tokens(login, reply);
	}
}

/* Clients keep the keys that they know for a device's id, so a deleted one is never used again. */
static void log_in(struct login *login)
{
	const struct matrix_settings *settings = login->setup.settings;
	bool for_daemon = login->setup.sink != NULL;
	const char *name = for_daemon ? "settlerd" : "settlerd-doctor";
	g_autofree char *path = api_path("/login");
	struct api_request request = {
		.method = "POST",
		.path = path,
		.anonymous = true,
		.body = password_fields(settings->user, settings->password),
	};

	json_object_update_new(request.body, json_pack("{ss* ss sb}", "device_id",
	                                               for_daemon ? login->device : name,
	                                               "initial_device_display_name", name,
	                                               "refresh_token", for_daemon));
	api_call(login->setup.api, &request, on_login, login);
}

static void renew(void *arg);

static void on_refresh(void *arg, const struct api_reply *reply)
{
	struct login *login = arg;

	if (reply->outcome == API_REFUSED && strcmp(reply->errcode, "M_USER_LOCKED") != 0) {
		g_clear_pointer(&login->refresh_token, g_free);
		renew(login);
	} else if (reply->outcome != API_CLOSED) {
		take_tokens(login, reply);
	}
}

static void refresh(struct login *login)
{
	g_autofree char *path = api_path("/refresh");
	struct api_request request = {
		.method = "POST",
		.path = path,
		.anonymous = true,
		.body = json_pack("{ss}", "refresh_token", login->refresh_token),
	};

	api_call(login->setup.api, &request, on_refresh, login);
}

static void renew(void *arg)
{
	struct login *login = arg;

	if (api_device_is_gone(login->setup.api))
		set_device(login, NULL);
	if (login->refresh_token && login->setup.sink)
		refresh(login);
	else if (login->setup.settings->password)
		log_in(login);
	else if (login->refresh_token)
		fail(login, "the token has expired, and only the daemon may use the refresh token",
		     "see the daemon's log for whether it is online");
	else
		fail(login, "the homeserver does not accept the token",
		     "set token (MATRIX_TOKEN) to a new access token of the bot's account");
}

static void on_whoami(void *arg, const struct api_reply *reply)
{
	struct login *login = arg;
	const char *meant = login->setup.settings->user;
	const char *user = field_text(reply->json, "user_id");
	unsigned wait_ms = reply->wait_ms;
	struct error problem;

	if (reply->outcome == API_CLOSED)
		return;
	if (reply->outcome != API_OK || !is_user_id(user)) {
		error_set(&problem, "cannot log in at %s: %s", login->server, reply->why);
		if (try_again(login, problem.text, &wait_ms))
			ask_whoami(login, wait_ms);
	} else if (is_user_id(meant) && g_ascii_strcasecmp(meant, user) != 0) {
		error_set(&problem, "the token belongs to %s, not to %s", user, meant);
		fail(login, problem.text, "correct user or token");
	} else {
		login->asking_who = false;
		set_device(login, field_text(reply->json, "device_id"));
		login->setup.ready(login->setup.arg, user, login->device);
	}
}

static void ask_whoami(struct login *login, unsigned delay_ms)
{
	g_autofree char *path = api_path("/account/whoami");

	login->asking_who = true;
	api_call(login->setup.api, &(struct api_request){ .path = path, .delay_ms = delay_ms },
	         on_whoami, login);
}

/* Saved tokens must never go to another server, nor outlast a change of account or token. */
static char *origin_of(const char *server, const struct matrix_settings *settings)
{
	g_autofree char *all =
		g_strjoin("\n", server, settings->user ? settings->user : "",
	                  settings->token ? settings->token : "", settings->refresh_token, NULL);

	return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);
}

static void use_server(struct login *login, const char *server)
{
	const struct matrix_settings *settings = login->setup.settings;
	json_auto_t *saved = login->setup.sink ? note_read(login->setup.sink, "session") : NULL;

	login->server = g_strdup(server);
	login->origin = origin_of(server, settings);
	api_set_server(login->setup.api, server);
	if (field_is(saved, "origin", login->origin)) {
		set_device(login, field_text(saved, "device"));
		use_tokens(login, field_text(saved, "token"), field_text(saved, "refresh_token"));
	} else {
		use_tokens(login, settings->token, settings->refresh_token);
	}
	backoff_reset(&login->backoff);
	ask_whoami(login, 0);
}

static void on_discovered(void *arg, const char *server, const char *why)
{
	struct login *login = arg;
	unsigned wait_ms = 0;

	if (server)
		use_server(login, server);
	else if (try_again(login, why, &wait_ms))
		discover_homeserver(login->setup.api, login->setup.settings->user, wait_ms,
		                    on_discovered, login);
}

struct login *login_start(const struct login_setup *setup)
{
	struct login *login = g_new0(struct login, 1);
	const struct matrix_settings *settings = setup->settings;

	login->setup = *setup;
	login->backoff = (struct backoff){ .first_ms = 500, .most_ms = 60 * 1000 };
	api_hide(setup->api, settings->password);
	api_hide(setup->api, settings->token);
	api_on_expiry(setup->api, renew, login);
	if (settings->homeserver)
		use_server(login, settings->homeserver);
	else
		discover_homeserver(setup->api, settings->user, 0, on_discovered, login);
	return login;
}

void login_free(struct login *login)
{
	g_free(login->server);
	g_free(login->origin);
	g_free(login->refresh_token);
	g_free(login->device);
	g_free(login);
}

const char *login_server(const struct login *login)
{
	return login->server;
}

bool login_as_new_device(struct login *login)
{
	if (!login->setup.settings->password || login->abandoned_device)
		return false;
	login->abandoned_device = true;
	g_clear_pointer(&login->refresh_token, g_free);
	api_abandon_device(login->setup.api);
	ask_whoami(login, 0);
	return true;
}

bool login_used_password(const struct login *login)
{
	return login->used_password;
}
