/*
 * adapters/discord/gateway.h: one shard's session with Discord's gateway.
 * It keeps the heartbeat and resumes by itself. New sessions are rationed, so for those it waits
 * until its owner calls gateway_start().
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "adapters/net/websocket.h"

enum gateway_state {
	GATEWAY_IDLE, /* needs a new session */
	GATEWAY_STARTING,
	GATEWAY_LIVE,
	GATEWAY_RESUMING,
	GATEWAY_WAITING, /* between two tries */
	GATEWAY_REFUSED, /* with a close code that forbids the same try again */
};

enum {
	CLOSE_BAD_TOKEN = 4004,
	CLOSE_BAD_SHARD = 4010,
	CLOSE_MORE_SHARDS = 4011,
	CLOSE_BAD_VERSION = 4012,
	CLOSE_BAD_INTENTS = 4013,
	CLOSE_FORBIDDEN_INTENTS = 4014,
};

struct gateway_status {
	int shard;
	enum gateway_state state;
	bool has_been_live;
	int refusal; /* the close code, if refused */
	bool asked_for_content; /* in the last try at a new session */
	uint64_t identified_at, heard_at; /* on the loop's clock; 0 for never */
};

/* What all shards share. It outlives them. Neither callback may free a gateway. */
struct gateway_setup {
	uv_loop_t *loop;
	const char *token, *ca_file;
	int shard_count;
	bool message_content; /* whether to ask for that privileged intent */
	void (*dispatch)(void *arg, int shard, const char *name, const json_t *data);
	void (*changed)(void *arg, const struct gateway_status *);
	void *arg;
};

struct gateway;

struct gateway *gateway_new(const struct gateway_setup *setup, int shard);
void gateway_free(struct gateway *gateway); /* ends its session */
/* Starts a new session. The gateway must be idle or refused. */
void gateway_start(struct gateway *gateway, const char *url);
const struct gateway_status *gateway_status(const struct gateway *gateway);

/* Opens a socket to `url`, and asks for the version and encoding that we speak. */
struct websocket *gateway_connect(uv_loop_t *loop, const char *url, const char *ca_file,
                                  const struct websocket_handler *handler, void *arg);
