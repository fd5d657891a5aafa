#include "adapters/matrix/common/api.h"

#include <stdarg.h>
#include <string.h>

#include "adapters/matrix/common/api_reply.h"
#include "adapters/net/json.h"
#include "base/backoff.h"

enum { MOST_SECRETS = 16, SAVE_AGAIN_MS = 5000 };

struct api {
	uv_loop_t *loop;
	struct http *http;
	struct chat_sink *sink;
	char *server;
	char *token; /* NULL while there is no good one */
	unsigned generation; /* of the token */
	bool renewing, device_is_gone;
	done_fn *renew;
	void *renew_arg;
	GPtrArray *secrets;
	GQueue calls; /* all that have not ended */
};

struct call {
	struct api *api;
	GList link;
	uv_timer_t timer;
	api_reply_fn *replied;
	void *arg;

	struct api_request request; /* its strings are those below */
	char *method, *url, *media_type;
	GBytes *data;

	struct http_call *exchange; /* while it is on the wire */
	unsigned generation; /* of the token that it carried */
	bool needs_save, needs_token, had_new_token;
	struct backoff backoff;
};

const struct api_reply api_success = { .outcome = API_OK, .errcode = "" };

struct api_reply api_trouble(const char *why)
{
	struct api_reply reply = { .outcome = API_TROUBLE, .errcode = "" };

	g_strlcpy(reply.why, why, sizeof reply.why);
	return reply;
}

static void free_call(uv_handle_t *timer)
{
	struct call *call = timer->data;

	json_decref(call->request.body);
	g_bytes_unref(call->data);
	g_free(call->method);
	g_free(call->url);
	g_free(call->media_type);
	g_free(call);
}

static void end_call(struct call *call, const struct api_reply *reply)
{
	g_queue_unlink(&call->api->calls, &call->link);
	http_cancel(call->exchange);
	uv_close((uv_handle_t *)&call->timer, free_call);
	if (call->replied)
		call->replied(call->arg, reply);
}

static void on_due(uv_timer_t *timer);

static void schedule(struct call *call, unsigned wait_ms)
{
	call->needs_token = false;
	uv_timer_start(&call->timer, on_due, wait_ms, 0);
}

static void retry_or_end(struct call *call, const struct api_reply *reply)
{
	if (call->request.retries > 0 && reply->outcome == API_LIMITED) {
		schedule(call, reply->wait_ms);
	} else if (call->request.retries > 0 && reply->outcome == API_TROUBLE) {
		call->request.retries--;
		schedule(call, backoff_next(&call->backoff));
	} else {
		end_call(call, reply);
	}
}

static void on_http_reply(void *arg, const struct http_reply *http)
{
	struct call *call = arg;
	struct api *api = call->api;
	struct api_reply reply = api_reply_read(http, api->secrets);
	bool expired = !call->request.anonymous && strcmp(reply.errcode, "M_UNKNOWN_TOKEN") == 0;

	call->exchange = NULL;
	if (expired && call->generation == api->generation) {
		g_clear_pointer(&api->token, g_free);
		api->device_is_gone = !field_flag(reply.json, "soft_logout");
	}
	/* Only once in a row, or a server that refuses fresh tokens is flooded with logins. */
	if (expired && !call->had_new_token) {
		call->had_new_token = true;
		schedule(call, 0);
		return;
	}
	if (reply.status == 401 && !call->request.anonymous)
		reply.outcome = API_TROUBLE;
	call->had_new_token = false;
	retry_or_end(call, &reply);
}

static void transmit(struct call *call)
{
	struct api *api = call->api;
	g_autofree char *authorization =
		call->request.anonymous ? NULL
					: g_strconcat("Authorization: Bearer ", api->token, NULL);
	struct http_request request = {
		.method = call->method,
		.url = call->url,
		.headers = (const char *[]){ authorization, NULL },
		.json = call->request.body,
		.body = call->data,
		.media_type = call->media_type,
		.timeout_ms = call->request.timeout_ms,
		.max_reply = call->request.max_reply,
	};

	call->generation = api->generation;
	call->exchange = http_send(api->http, &request, on_http_reply, call);
}

static void on_due(uv_timer_t *timer)
{
	struct call *call = timer->data;
	struct api *api = call->api;

	if (call->request.save_attempts > 0 && api->sink) {
		call->needs_save = true;
		api->sink->save_notes(api->sink);
	} else if (!call->url) {
		end_call(call, &api_success);
	} else if (call->request.anonymous || api->token) {
		transmit(call);
	} else {
		call->needs_token = true;
		if (!api->renewing) {
			api->renewing = true;
			api->renew(api->renew_arg);
		}
	}
}

void api_call(struct api *api, const struct api_request *request, api_reply_fn *replied, void *arg)
{
	struct call *call = g_new(struct call, 1);

	*call = (struct call){
		.api = api,
		.link = { .data = call },
		.replied = replied,
		.arg = arg,
		.request = *request,
		.method = g_strdup(request->method),
		.url = request->path ? g_strconcat(api->server, request->path, NULL)
		                     : g_strdup(request->url),
		.backoff = { .first_ms = 1000, .most_ms = 5 * 60 * 1000 },
	};
	call->request.anonymous |= !request->path;
	if (request->file) {
		call->data = g_bytes_ref(request->file->data);
		call->media_type = g_strdup(request->file->media_type);
	}
	uv_timer_init(api->loop, &call->timer);
	call->timer.data = call;
	g_queue_push_tail_link(&api->calls, &call->link);
	schedule(call, request->delay_ms);
}

void api_later(struct api *api, api_reply_fn *replied, void *arg)
{
	api_call(api, &(struct api_request){ 0 }, replied, arg);
}

char *api_path(const char *format, ...)
{
	GString *path =
		g_string_new(g_str_has_prefix(format, "/_matrix") ? "" : "/_matrix/client/v3");
	va_list values;

	va_start(values, format);
	for (const char *blank; (blank = strstr(format, "%s")); format = blank + 2) {
		g_string_append_len(path, format, blank - format);
		g_string_append_uri_escaped(path, va_arg(values, const char *), NULL, false);
	}
	va_end(values);
	return g_string_free(g_string_append(path, format), false);
}

void api_set_server(struct api *api, const char *base_url)
{
	g_free(api->server);
	api->server = g_strdup(base_url);
}

void api_hide(struct api *api, const char *secret)
{
	if (!secret || !*secret)
		return;
	/* The first are the operator's and stay. Those after them expire in their turn. */
	if (api->secrets->len == MOST_SECRETS)
		g_ptr_array_remove_index(api->secrets, MOST_SECRETS / 2);
	g_ptr_array_add(api->secrets, g_strdup(secret));
}

void api_on_expiry(struct api *api, done_fn *renew, void *arg)
{
	api->renew = renew;
	api->renew_arg = arg;
}

bool api_device_is_gone(const struct api *api)
{
	return api->device_is_gone;
}

void api_abandon_device(struct api *api)
{
	g_clear_pointer(&api->token, g_free);
	api->device_is_gone = true;
	api->generation++;
}

static struct call *next_without_token(struct api *api)
{
	for (GList *link = api->calls.head; link; link = link->next) {
		struct call *call = link->data;

		if (call->needs_token)
			return call;
	}
	return NULL;
}

void api_set_token(struct api *api, const char *token)
{
	g_free(api->token);
	api->token = g_strdup(token);
	api->generation++;
	api->renewing = api->device_is_gone = false;
	api_hide(api, token);
	for (struct call *call; (call = next_without_token(api));)
		schedule(call, 0);
}

void api_renewal_failed(struct api *api, const struct api_reply *failure)
{
	struct api_reply reply = *failure;

	if (reply.outcome != API_LIMITED)
		reply.outcome = API_TROUBLE;
	api->renewing = false;
	for (struct call *call; (call = next_without_token(api));)
		retry_or_end(call, &reply);
}

void api_notes_saved(struct api *api, bool on_disk)
{
	for (GList *link = api->calls.head; link; link = link->next) {
		struct call *call = link->data;
		int *attempts = &call->request.save_attempts;

		if (!call->needs_save)
			continue;
		call->needs_save = false;
		*attempts = on_disk ? 0 : *attempts - 1;
		schedule(call, *attempts > 0 ? SAVE_AGAIN_MS : 0);
	}
}

struct api *api_new(uv_loop_t *loop, const char *ca_file, struct chat_sink *sink)
{
	struct api *api = g_new0(struct api, 1);

	api->loop = loop;
	api->sink = sink;
	api->http = http_new(loop, "settlerd", ca_file);
	api->secrets = g_ptr_array_new_with_free_func(g_free);
	return api;
}

void api_close(struct api *api, done_fn *done, void *arg)
{
	struct api_reply closed = { .outcome = API_CLOSED, .errcode = "", .why = "shutting down" };

	while (!g_queue_is_empty(&api->calls))
		end_call(g_queue_peek_head(&api->calls), &closed);
	http_close(api->http, done, arg);
	g_ptr_array_unref(api->secrets);
	g_free(api->server);
	g_free(api->token);
	g_free(api);
}
