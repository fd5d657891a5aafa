#include "adapters/matrix/doctor.h"

#include <stdarg.h>
#include <stdlib.h>

#include "adapters/matrix/batch.h"
#include "adapters/matrix/common/event.h"
#include "adapters/matrix/filter.h"
#include "adapters/matrix/login.h"
#include "adapters/net/url.h"

enum { LARGEST_PICTURE = 512 * 1024 };

struct checkup {
	struct matrix_settings settings;
	struct api *api;
	struct login *login;
	char *user;
	finding_fn *report;
	void *arg;
	bool over, closed;
};

G_GNUC_PRINTF(3, 4)
static void note(struct checkup *checkup, const char *remedy, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	g_autofree char *finding = g_strdup_vprintf(format, values);

	va_end(values);
	checkup->report(checkup->arg, finding, remedy);
}

static void on_logged_out(void *arg, const struct api_reply *reply)
{
	((struct checkup *)arg)->over = true;
}

static void log_out(struct checkup *checkup)
{
	g_autofree char *path = api_path("/logout");
	struct api_request request = { .method = "POST", .path = path };

	if (login_used_password(checkup->login))
		api_call(checkup->api, &request, on_logged_out, checkup);
	else
		checkup->over = true;
}

static void on_media_config(void *arg, const struct api_reply *reply)
{
	struct checkup *checkup = arg;
	const json_t *limit = json_object_get(reply->json, "m.upload.size");

	if (reply->outcome == API_CLOSED)
		return;
	if (json_is_integer(limit) && json_integer_value(limit) < LARGEST_PICTURE)
		note(checkup, "raise max_upload_size on the homeserver to 1M or more",
		     "uploads are limited to %lld bytes, so the board may come as text",
		     json_integer_value(limit));
	log_out(checkup);
}

static void examine_room(struct checkup *checkup, const char *id, const json_t *update)
{
	static const char *const parts[] = { "state", "timeline", NULL };
	struct room *room = room_new(id, NULL);

	for (const char *const *part = parts; *part; part++) {
		const json_t *events = batch_events(update, *part);

		for (size_t i = 0; i < json_array_size(events); i++)
			room_apply(room, json_array_get(events, i), checkup->user);
	}
	if (room->encrypted_by)
		note(checkup, NULL, "%s is encrypted, so nobody can play there", id);
	else if (!room->successor && !room_lets_speak(room, checkup->user))
		note(checkup, "raise the bot's power level in that room", "the bot is muted in %s",
		     id);
	room_free(room);
}

static void on_rooms(void *arg, const struct api_reply *reply)
{
	struct checkup *checkup = arg;
	json_t *joined = batch_rooms(reply->json, "join"), *update;
	g_autofree char *path = api_path("/_matrix/client/v1/media/config");
	const char *id;

	if (reply->outcome == API_CLOSED)
		return;
	if (reply->outcome == API_OK)
		note(checkup, NULL, "rooms joined: %zu; invitations waiting: %zu",
		     json_object_size(joined),
		     json_object_size(batch_rooms(reply->json, "invite")));
	else
		note(checkup, "see the log of the homeserver and of its proxy", "cannot sync: %s",
		     reply->why);
	json_object_foreach(joined, id, update)
		examine_room(checkup, id, update);
	api_call(checkup->api, &(struct api_request){ .path = path }, on_media_config, checkup);
}

static void on_ready(void *arg, const char *user)
{
	struct checkup *checkup = arg;
	const char *server = login_server(checkup->login);
	char *filter = filter_for_sync(1);
	g_autofree char *path = api_path("/sync?set_presence=offline&filter=%s", filter);

	free(filter);
	checkup->user = g_strdup(user);
	note(checkup, NULL, "logged in as %s at %s", user, server);
	if (url_is_exposed(server))
		note(checkup, NULL,
		     "the connection is plain http, which is safe only on a private network");
	api_call(checkup->api, &(struct api_request){ .path = path }, on_rooms, checkup);
}

static void on_failed(void *arg, const char *problem, const char *remedy)
{
	struct checkup *checkup = arg;

	checkup->report(checkup->arg, problem, remedy);
	checkup->over = true;
}

static void on_closed(void *arg)
{
	((struct checkup *)arg)->closed = true;
}

void matrix_diagnose(uv_loop_t *loop, GHashTable *values, finding_fn *report, void *arg)
{
	struct checkup checkup = { .report = report, .arg = arg };
	struct error err;

	if (!matrix_settings_read(&checkup.settings, values, &err)) {
		report(arg, err.text, "correct the [matrix] section of the config");
		return;
	}
	checkup.api = api_new(loop, checkup.settings.ca_file, NULL);
	checkup.login = login_start(&(struct login_setup){
		.api = checkup.api,
		.settings = &checkup.settings,
		.ready = on_ready,
		.failed = on_failed,
		.arg = &checkup,
	});
	while (!checkup.over)
		uv_run(loop, UV_RUN_ONCE);
	api_close(checkup.api, on_closed, &checkup);
	while (!checkup.closed)
		uv_run(loop, UV_RUN_ONCE);
	login_free(checkup.login);
	matrix_settings_clear(&checkup.settings);
	g_free(checkup.user);
}
