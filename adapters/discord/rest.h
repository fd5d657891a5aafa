/*
 * adapters/discord/rest.h: requests to Discord's HTTP API, within its rate limits.
 * Requests for one resource (a channel, a server, an interaction) go one at a time and in order.
 * Paths may hold an interaction's token, so only routes are ever logged.
 */
#pragma once

#include "adapters/discord/setup.h"

/* An hour after it was sent, a message may be edited only so often. The 429 is of it alone. */
enum { CODE_TOO_MANY_OLD_EDITS = 30046 };

struct rest;

struct rest_request {
	const char *route; /* "GET /guilds/{}/members/{}" */
	const char *parameters[3]; /* for its braces */
	const char *query; /* or NULL */
	json_t *body; /* or NULL; the request takes this reference */
	const struct post *files; /* whose files to upload, or NULL */
	/* The second parameter is an interaction's token. It replaces ours, and the global limit.
	 */
	bool by_token;
	/*
	 * How often to try again after network or server trouble. With none, a rate limit is not
	 * waited out either, but answered at once with a 429.
	 */
	int retries;
	unsigned timeout_ms; /* for each try; 0 for the usual */
};

/* Borrowed for the length of the callback. */
struct rest_reply {
	bool ok;
	bool temporary; /* trouble with the network, the server or its firewall, which will pass */
	int status; /* 0 if no answer came */
	int code; /* Discord's own error code, or 0 */
	const json_t *json;
	unsigned wait_ms; /* after a 429 */
	bool global; /* whether that wait is for every request */
	const char *why; /* unless ok */
};

typedef void rest_reply_fn(void *arg, const struct rest_reply *reply);

/* `setup` is borrowed. If Discord refuses the token, requests halt and `unauthorized` runs. */
struct rest *rest_new(uv_loop_t *loop, const struct discord_setup *setup, done_fn *unauthorized,
                      void *arg);
/* Drops all requests, present and future, without a word to their callbacks. */
void rest_halt(struct rest *rest);
/* Halts and frees it. `done` runs later, on the loop. Not for use in a callback. */
void rest_close(struct rest *rest, done_fn *done, void *arg);

/* Copies what it needs. `replied` runs once, later. If it is NULL, a failure is only logged. */
void rest_send(struct rest *rest, const struct rest_request *request, rest_reply_fn *replied,
               void *arg);
