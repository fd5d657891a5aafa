/*
 * adapters/matrix/common/api.h: calls to the homeserver's client-server API.
 * It adds the token, sorts every reply into a few outcomes, and holds calls back while an expired
 * token is renewed. All of the adapter's waiting happens here, so closing this ends everything.
 */
#pragma once

#include "adapters/adapter.h"

struct api;

struct api_request {
	const char *method; /* NULL for GET */
	const char *path; /* from api_path() */
	const char *url; /* in place of `path`, for another server; implies `anonymous` */
	bool anonymous; /* goes without the token */
	json_t *body; /* taken over by the call */
	const struct attachment *file; /* in place of `body` */
	unsigned delay_ms; /* before it is sent */
	int retries; /* after trouble; a call that has any also waits out rate limits */
	/*
	 * Unless 0, the call waits until the notes are on disk, but for no more than this many
	 * failed commits, which are five seconds apart. INT_MAX waits for ever.
	 */
	int save_attempts;
	unsigned timeout_ms; /* 0 for the client's default, as is `max_reply` */
	size_t max_reply;
};

enum api_outcome {
	API_OK,
	API_LIMITED, /* not done; try again after `wait_ms` */
	API_REFUSED, /* not done, and the homeserver itself says so with `errcode` */
	API_TROUBLE, /* perhaps done: the network, a proxy or the server failed */
	API_CLOSED, /* free what you hold, and make no more calls */
};

/* Borrowed for the length of the callback. */
struct api_reply {
	enum api_outcome outcome;
	int status; /* of HTTP, or 0 */
	json_t *json;
	size_t size;
	const char *errcode; /* "" if there is none */
	const char *location; /* where a redirect points, or NULL */
	bool too_large;
	unsigned wait_ms;
	char why[400]; /* for the log, unless all went well; free of secrets */
};

/* For steps that end without a reply of their own. */
extern const struct api_reply api_success;
struct api_reply api_trouble(const char *why);

typedef void api_reply_fn(void *arg, const struct api_reply *reply);

/* `sink` saves the notes that calls wait for. It is borrowed; with NULL, no call waits. */
struct api *api_new(uv_loop_t *loop, const char *ca_file, struct chat_sink *sink);
/* Ends every call with API_CLOSED before it returns, and calls `done` later, if it is set. */
void api_close(struct api *api, done_fn *done, void *arg);

void api_set_server(struct api *api, const char *base_url);
/* Keeps `secret`, which may be NULL, out of every `why`, should a server repeat it. */
void api_hide(struct api *api, const char *secret);
/* `renew` runs when a token is needed, and must lead to api_set_token() or api_renewal_failed(). */
void api_on_expiry(struct api *api, done_fn *renew, void *arg);
/* Whether the server ended the last token with its device, and not by a soft logout. */
bool api_device_is_gone(const struct api *api);
/* As if the server had done so. */
void api_abandon_device(struct api *api);
void api_set_token(struct api *api, const char *token);
/* Gives `failure` as their reply to the calls that waited for a token. */
void api_renewal_failed(struct api *api, const struct api_reply *failure);
/* As `notes_saved` in struct adapter_ops. */
void api_notes_saved(struct api *api, bool on_disk);

/*
 * Each %s is percent-encoded. A path that does not begin with /_matrix is taken to be under
 * /_matrix/client/v3. The caller frees it.
 */
char *api_path(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* `replied` runs exactly once, later, and may be NULL. With no path or URL, a call only waits. */
void api_call(struct api *api, const struct api_request *request, api_reply_fn *replied, void *arg);
/* Calls `replied` with API_OK on a later turn of the loop, or else with API_CLOSED. */
void api_later(struct api *api, api_reply_fn *replied, void *arg);
