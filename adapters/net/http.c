#include "adapters/net/http.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

#include "adapters/net/json.h"
#include "adapters/net/transfers.h"

enum {
	DEFAULT_TIMEOUT_MS = 30 * 1000,
	DEFAULT_MAX_REPLY = 8 * 1024 * 1024,
};

struct http {
	struct transfers *transfers;
	char *user_agent, *ca_file;
	GQueue calls; /* under way, the oldest first */
};

struct http_call {
	struct http *http;
	GList link; /* in http->calls */
	http_reply_fn *replied;
	void *arg;

	CURL *easy;
	struct curl_slist *headers;
	curl_mime *form;
	GBytes *body;

	GString *reply;
	size_t max_reply;
	bool too_large;
	GHashTable *reply_headers; /* by lower-case name */
	char error[CURL_ERROR_SIZE];
};

static void call_detach(struct http_call *call)
{
	g_queue_unlink(&call->http->calls, &call->link);
	transfers_remove(call->http->transfers, call->easy);
	curl_easy_cleanup(call->easy);
}

static void call_free(struct http_call *call)
{
	curl_slist_free_all(call->headers);
	curl_mime_free(call->form);
	g_bytes_unref(call->body);
	g_string_free(call->reply, true);
	g_hash_table_unref(call->reply_headers);
	g_free(call);
}

static void call_finish(struct http_call *call, enum http_failure failure, const char *error)
{
	struct http_reply reply = { .failure = failure, .error = error, .body = "", .call = call };

	if (failure == HTTP_ANSWERED) {
		long status = 0;

		curl_easy_getinfo(call->easy, CURLINFO_RESPONSE_CODE, &status);
		reply.status = (int)status;
		reply.body = call->reply->str;
		reply.size = call->reply->len;
		reply.json = json_from_network(reply.body, reply.size);
	}
	call_detach(call);
	call->replied(call->arg, &reply);
	json_decref(reply.json);
	call_free(call);
}

static void on_transfer_end(void *arg, CURLcode code)
{
	struct http_call *call = arg;

	if (call->too_large)
		call_finish(call, HTTP_TOO_LARGE, "the reply is too large");
	else if (code != CURLE_OK)
		call_finish(call, HTTP_NETWORK,
		            call->error[0] ? call->error : curl_easy_strerror(code));
	else
		call_finish(call, HTTP_ANSWERED, NULL);
}

static size_t on_body(char *data, size_t one, size_t size, void *arg)
{
	struct http_call *call = arg;

	if (size > call->max_reply - call->reply->len) {
		call->too_large = true;
		return CURL_WRITEFUNC_ERROR;
	}
	g_string_append_len(call->reply, data, (gssize)size);
	return size;
}

static size_t on_header(char *line, size_t one, size_t size, void *arg)
{
	struct http_call *call = arg;
	const char *colon = memchr(line, ':', size);

	if (colon) {
		char *value = g_strndup(colon + 1, line + size - colon - 1);

		g_hash_table_replace(call->reply_headers, g_ascii_strdown(line, colon - line),
		                     g_strstrip(value));
	}
	return size;
}

/* A line break would start another header, so what follows one is left out. */
static void add_header(struct http_call *call, const char *start, const char *rest)
{
	g_autofree char *header = g_strconcat(start, rest, NULL);

	header[strcspn(header, "\r\n")] = '\0';
	call->headers = curl_slist_append(call->headers, header);
}

/* GLib gives NULL for no bytes, which libcurl would take to mean "read standard input". */
static const char *bytes_of(GBytes *bytes, size_t *size)
{
	const char *data = g_bytes_get_data(bytes, size);

	return data ? data : "";
}

static void set_form(struct http_call *call, const struct http_part *parts, int count)
{
	call->form = curl_mime_init(call->easy);
	for (int i = 0; i < count; i++) {
		curl_mimepart *part = curl_mime_addpart(call->form);
		size_t size;
		const char *data = bytes_of(parts[i].data, &size);

		curl_mime_name(part, parts[i].name);
		curl_mime_filename(part, parts[i].filename);
		curl_mime_type(part, parts[i].media_type);
		curl_mime_data(part, data, size);
	}
	curl_easy_setopt(call->easy, CURLOPT_MIMEPOST, call->form);
}

/* Takes `body`. */
static void set_bytes(struct http_call *call, GBytes *body, const char *media_type)
{
	size_t size;
	const char *data = bytes_of(body, &size);

	call->body = body;
	curl_easy_setopt(call->easy, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)size);
	curl_easy_setopt(call->easy, CURLOPT_POSTFIELDS, data);
	add_header(call, "Content-Type: ", media_type);
}

static void set_body(struct http_call *call, const struct http_request *request, const char *method)
{
	if (request->json) {
		char *text = json_dumps(request->json, JSON_COMPACT | JSON_ENCODE_ANY);

		set_bytes(call, g_bytes_new_with_free_func(text, strlen(text), free, text),
		          "application/json");
	} else if (request->body) {
		set_bytes(call, g_bytes_ref(request->body), request->media_type);
	} else if (request->part_count > 0) {
		set_form(call, request->parts, request->part_count);
	} else if (method[0] == 'P') {
		/* Servers want a Content-Length on POST, PUT and PATCH, even if it is 0. */
		set_bytes(call, g_bytes_new(NULL, 0), NULL);
	}
}

static void set_exchange(struct http_call *call, const struct http_request *request)
{
	const char *method = request->method ? request->method : "GET";
	CURL *easy = call->easy;

	for (const char *const *header = request->headers; header && *header; header++)
		add_header(call, *header, NULL);
	add_header(call, "Expect:", NULL); /* saves a round trip before an upload */
	set_body(call, request, method);
	curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, method);
	curl_easy_setopt(easy, CURLOPT_HTTPHEADER, call->headers);
	curl_easy_setopt(easy, CURLOPT_USERAGENT, call->http->user_agent);
	curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "");
	curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, on_body);
	curl_easy_setopt(easy, CURLOPT_WRITEDATA, call);
	curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, on_header);
	curl_easy_setopt(easy, CURLOPT_HEADERDATA, call);
	curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS,
	                 (long)(request->timeout_ms ? request->timeout_ms : DEFAULT_TIMEOUT_MS));
}

struct http_call *http_send(struct http *http, const struct http_request *request,
                            http_reply_fn *replied, void *arg)
{
	struct http_call *call = g_new(struct http_call, 1);

	*call = (struct http_call){
		.http = http,
		.link = { .data = call },
		.replied = replied,
		.arg = arg,
		.reply = g_string_new(NULL),
		.max_reply = request->max_reply ? request->max_reply : DEFAULT_MAX_REPLY,
		.reply_headers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
	};
	call->easy = transfer_new(request->url, http->ca_file, call->error);
	set_exchange(call, request);
	g_queue_push_tail_link(&http->calls, &call->link);
	transfers_add(http->transfers, call->easy, call);
	return call;
}

void http_cancel(struct http_call *call)
{
	if (!call)
		return;
	call_detach(call);
	call_free(call);
}

const char *http_header(const struct http_reply *reply, const char *name)
{
	g_autofree char *lower = g_ascii_strdown(name, -1);

	return reply->call ? g_hash_table_lookup(reply->call->reply_headers, lower) : NULL;
}

struct http *http_new(uv_loop_t *loop, const char *user_agent, const char *ca_file)
{
	struct http *http = g_new0(struct http, 1);

	http->transfers = transfers_new(loop, on_transfer_end);
	http->user_agent = g_strdup(user_agent);
	http->ca_file = g_strdup(ca_file);
	return http;
}

void http_close(struct http *http, void (*done)(void *arg), void *arg)
{
	while (!g_queue_is_empty(&http->calls))
		call_finish(g_queue_peek_head(&http->calls), HTTP_CLOSED, "shutting down");
	transfers_close(http->transfers, done, arg);
	g_free(http->user_agent);
	g_free(http->ca_file);
	g_free(http);
}
