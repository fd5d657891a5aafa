/*
 * adapters/net/http.h: an HTTP client on the event loop, over libcurl.
 * It verifies TLS, keeps connections open between requests, and follows no redirect, so a token
 * goes only where it was addressed. While no request is under way it never wakes the loop.
 */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <uv.h>

struct http;
struct http_call;

/* One field of a multipart/form-data body. */
struct http_part {
	const char *name;
	const char *filename, *media_type; /* or NULL */
	GBytes *data;
};

struct http_request {
	const char *method; /* NULL for GET */
	const char *url;
	const char *const *headers; /* "Name: value", ending with NULL; or NULL */

	/* At most one kind of body. */
	const json_t *json;
	GBytes *body;
	const char *media_type; /* of `body` */
	const struct http_part *parts;
	int part_count;

	unsigned timeout_ms; /* for the whole exchange; 0 for 30 seconds */
	size_t max_reply; /* in bytes, once decompressed; 0 for 8 MiB */
};

enum http_failure {
	HTTP_ANSWERED, /* with any status */
	HTTP_NETWORK, /* the server may or may not have acted */
	HTTP_TOO_LARGE, /* the reply passed `max_reply` */
	HTTP_CLOSED, /* by http_close(); start no new request in answer to this */
};

/* It and all that it holds are borrowed for the length of the callback. */
struct http_reply {
	enum http_failure failure;
	const char *error; /* the cause in words, without the URL's path; NULL if answered */
	int status; /* 0 unless answered */
	const char *body; /* never NULL, and ends with a NUL beyond `size` */
	size_t size;
	json_t *json; /* the body, if it is a JSON object or array; or NULL */
	struct http_call *call;
};

typedef void http_reply_fn(void *arg, const struct http_reply *reply);

/* `ca_file` replaces the system's certificate authorities, or is NULL. Both strings are copied. */
struct http *http_new(uv_loop_t *loop, const char *user_agent, const char *ca_file);
/*
 * Fails every call under way with HTTP_CLOSED before it returns. Later, on the loop, it frees the
 * client and calls `done`, which may be NULL. It may be called from a reply's callback.
 */
void http_close(struct http *http, void (*done)(void *arg), void *arg);

/*
 * Copies what it needs and returns at once. `replied` runs exactly once, later, unless the call is
 * cancelled. The result is good until then.
 */
struct http_call *http_send(struct http *http, const struct http_request *request,
                            http_reply_fn *replied, void *arg);
/* Drops a call whose callback has not begun. Accepts NULL. */
void http_cancel(struct http_call *call);

/* A header of the reply, by its name in any case, or NULL. It holds as long as the reply. */
const char *http_header(const struct http_reply *reply, const char *name);
