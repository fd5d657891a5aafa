/*
 * adapters/net/websocket.h: a WebSocket client on the event loop, over libwebsockets.
 * It verifies TLS, allows plain ws:// on loopback only, and hands over whole messages.
 */
#pragma once

#include <uv.h>

#include "base/error.h"

struct websockets;
struct websocket;

struct websocket_handler {
	void (*message)(void *arg, const char *text, size_t size);
	/* The socket is gone. `code` is that of the peer's close frame, or 0. */
	void (*closed)(void *arg, int code, const char *why);
};

/* `ca_file` replaces the system's certificate authorities, or is NULL. */
struct websockets *websockets_new(uv_loop_t *loop, const char *ca_file, struct error *err);
/* Every socket must be gone or dropped. Later, on the loop, it frees all and calls `done`. */
void websockets_close(struct websockets *all, void (*done)(void *arg), void *arg);

/* Returns at once; even a bad `url` is reported later. The result is good until `closed`. */
struct websocket *websocket_open(struct websockets *all, const char *url,
                                 const struct websocket_handler *handler, void *arg);
void websocket_send(struct websocket *socket, const char *text);
/* Says goodbye with `code` if it can. The handler hears no more. Accepts NULL. */
void websocket_drop(struct websocket *socket, int code);
