/*
 * adapters/net/websocket.h: a WebSocket client on the event loop. libcurl makes the connection and
 * wslay does the framing. It verifies TLS, allows plain ws:// on loopback only, and hands over
 * whole messages.
 */
#pragma once

#include <uv.h>

struct websocket;

struct websocket_handler {
	void (*message)(void *arg, const char *text, size_t size);
	/* The socket is gone. `code` is that of the peer's close frame, or 0. */
	void (*closed)(void *arg, int code, const char *why);
};

struct websocket_setup {
	uv_loop_t *loop;
	const char *user_agent;
	const char *ca_file; /* replaces the system's certificate authorities, or is NULL */
};

/* Returns at once; even a bad `url` is reported later. The result is good until `closed`. */
struct websocket *websocket_open(const struct websocket_setup *setup, const char *url,
                                 const struct websocket_handler *handler, void *arg);
void websocket_send(struct websocket *socket, const char *text);
/*
 * The handler hears no more. In the loop's next turn the socket sends a close frame with `code`, if
 * it can, and is freed. Accepts NULL.
 */
void websocket_drop(struct websocket *socket, int code);
