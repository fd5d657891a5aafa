#include "adapters/matrix/doctor.h"

#include <stdarg.h>
#include <stdlib.h>

#include "adapters/matrix/batch.h"
#include "adapters/matrix/event.h"
#include "adapters/matrix/filter.h"
#include "adapters/matrix/session.h"
#include "adapters/net/url.h"

enum { LARGEST_PICTURE = 512 * 1024 };

struct visit {
	struct matrix_settings settings;
	struct api *api;
	struct session *session;
	char *user;
	finding_fn *report;
	void *arg;
	bool over, closed;
};

G_GNUC_PRINTF(3, 4)
static void note(struct visit *visit, const char *remedy, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	g_autofree char *finding = g_strdup_vprintf(format, values);

	va_end(values);
	visit->report(visit->arg, finding, remedy);
}

static void on_logged_out(void *arg, const struct api_reply *reply)
{
	((struct visit *)arg)->over = true;
}

static void take_leave(struct visit *visit)
{
	g_autofree char *path = api_path("/logout");
	struct api_request request = { .method = "POST", .path = path };

	if (session_logged_in(visit->session))
		api_call(visit->api, &request, on_logged_out, visit);
	else
		visit->over = true;
}

static void on_media_config(void *arg, const struct api_reply *reply)
{
	struct visit *visit = arg;
	const json_t *limit = json_object_get(reply->json, "m.upload.size");

	if (reply->outcome == API_CLOSED)
		return;
	if (json_is_integer(limit) && json_integer_value(limit) < LARGEST_PICTURE)
		note(visit, "raise max_upload_size on the homeserver to 1M or more",
		     "uploads are limited to %lld bytes, so the board may come as text",
		     json_integer_value(limit));
	take_leave(visit);
}

static void examine_room(struct visit *visit, const char *id, const json_t *news)
{
	static const char *const parts[] = { "state", "timeline", NULL };
	struct room *room = room_new(id, NULL);

	for (const char *const *part = parts; *part; part++) {
		const json_t *events = batch_events(news, *part);

		for (size_t i = 0; i < json_array_size(events); i++)
			room_apply(room, json_array_get(events, i), visit->user);
	}
	if (room->encrypted_by)
		note(visit, NULL, "%s is encrypted, so nobody can play there", id);
	else if (!room->successor && !room_lets_speak(room, visit->user))
		note(visit, "raise the bot's power level in that room", "the bot is muted in %s",
		     id);
	room_free(room);
}

static void on_rooms(void *arg, const struct api_reply *reply)
{
	struct visit *visit = arg;
	json_t *joined = batch_rooms(reply->json, "join"), *news;
	g_autofree char *path = api_path("/_matrix/client/v1/media/config");
	const char *id;

	if (reply->outcome == API_CLOSED)
		return;
	if (reply->outcome == API_OK)
		note(visit, NULL, "rooms joined: %zu; invitations waiting: %zu",
		     json_object_size(joined),
		     json_object_size(batch_rooms(reply->json, "invite")));
	else
		note(visit, "see the log of the homeserver and of its proxy", "cannot sync: %s",
		     reply->why);
	json_object_foreach(joined, id, news)
		examine_room(visit, id, news);
	api_call(visit->api, &(struct api_request){ .path = path }, on_media_config, visit);
}

static void on_ready(void *arg, const char *user)
{
	struct visit *visit = arg;
	const char *server = session_server(visit->session);
	char *filter = filter_for_sync(1);
	g_autofree char *path = api_path("/sync?set_presence=offline&filter=%s", filter);

	free(filter);
	visit->user = g_strdup(user);
	note(visit, NULL, "logged in as %s at %s", user, server);
	if (url_is_exposed(server))
		note(visit, NULL,
		     "the connection is plain http, which is safe only on a private network");
	api_call(visit->api, &(struct api_request){ .path = path }, on_rooms, visit);
}

static void on_failed(void *arg, const char *problem, const char *remedy)
{
	struct visit *visit = arg;

	visit->report(visit->arg, problem, remedy);
	visit->over = true;
}

static void on_closed(void *arg)
{
	((struct visit *)arg)->closed = true;
}

void matrix_diagnose(uv_loop_t *loop, GHashTable *values, finding_fn *report, void *arg)
{
	struct visit visit = { .report = report, .arg = arg };
	struct error err;

	if (!matrix_settings_read(&visit.settings, values, &err)) {
		report(arg, err.text, "correct the [matrix] section of the config");
		return;
	}
	visit.api = api_new(loop, visit.settings.ca_file);
	visit.session = session_start(&(struct session_setup){
		.api = visit.api,
		.settings = &visit.settings,
		.ready = on_ready,
		.failed = on_failed,
		.arg = &visit,
	});
	while (!visit.over)
		uv_run(loop, UV_RUN_ONCE);
	api_close(visit.api, on_closed, &visit);
	while (!visit.closed)
		uv_run(loop, UV_RUN_ONCE);
	session_free(visit.session);
	matrix_settings_clear(&visit.settings);
	g_free(visit.user);
}
