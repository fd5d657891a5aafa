/*
 * adapters/net/connection.h: a stream of bytes to a server, on the event loop. libcurl looks the
 * name up, connects and verifies TLS, exactly as it does for an HTTP request.
 */
#pragma once

#include <uv.h>

#include "base/error.h"

struct connection;

/* Either callback may close the connection. */
struct connection_handler {
	/* It is connected, and a read or a write may get further than before. */
	void (*ready)(void *arg);
	/* It could not be made. The connection must still be closed. */
	void (*failed)(void *arg, const char *why);
};

/* Returns at once. `url` is http or https. `ca_file` replaces the system's, or is NULL. */
struct connection *connection_open(uv_loop_t *loop, const char *url, const char *ca_file,
                                   const struct connection_handler *handler, void *arg);
/* The handler hears no more. Accepts NULL. */
void connection_close(struct connection *connection);

/*
 * Both return how many bytes they moved, or -1 once the connection has ended. They return 0 where
 * they would have to wait, and `ready` runs when it is worth trying again. Read until that happens,
 * because bytes that TLS has already taken from the socket do not wake the loop.
 */
ssize_t connection_read(struct connection *connection, void *buffer, size_t size,
                        struct error *err);
ssize_t connection_write(struct connection *connection, const void *data, size_t size,
                         struct error *err);
/* Makes `ready` run soon, for a caller that has something to write. */
void connection_wake(struct connection *connection);
