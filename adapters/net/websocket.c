#include "adapters/net/websocket.h"

#include <string.h>
#include <wslay/wslay.h>

#include "adapters/net/handshake.h"
#include "adapters/net/timer.h"
#include "adapters/net/url.h"

enum { MAX_MESSAGE_MIB = 64 };

struct websocket {
	const struct websocket_handler *handler; /* NULL once dropped */
	void *arg;
	struct connection *connection;
	struct handshake *handshake; /* NULL once it is done */
	wslay_event_context_ptr frames;

	struct timer *end; /* frees the socket, which no callback of wslay's may do */
	bool ending;
	int their_code;
	struct error why;
};

static void on_end(void *arg)
{
	struct websocket *socket = arg;
	const struct error why = socket->why;

	if (socket->connection && !socket->handshake)
		wslay_event_send(socket->frames); /* the close frame, if one is queued */
	connection_close(g_steal_pointer(&socket->connection));
	if (socket->handler)
		socket->handler->closed(socket->arg, socket->their_code, why.text);
	timer_free(socket->end);
	handshake_free(socket->handshake);
	wslay_event_context_free(socket->frames);
	g_free(socket);
}

static void end(struct websocket *socket)
{
	socket->ending = true;
	timer_start(socket->end, 0);
}

static ssize_t report_count(wslay_event_context_ptr frames, ssize_t count)
{
	if (count > 0)
		return count;
	wslay_event_set_error(frames,
	                      count < 0 ? WSLAY_ERR_CALLBACK_FAILURE : WSLAY_ERR_WOULDBLOCK);
	return -1;
}

static ssize_t read_bytes(wslay_event_context_ptr frames, uint8_t *buffer, size_t size, int flags,
                          void *arg)
{
	struct websocket *socket = arg;

	return report_count(frames,
	                    connection_read(socket->connection, buffer, size, &socket->why));
}

static ssize_t write_bytes(wslay_event_context_ptr frames, const uint8_t *data, size_t size,
                           int flags, void *arg)
{
	struct websocket *socket = arg;

	return report_count(frames, connection_write(socket->connection, data, size, &socket->why));
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *mask, size_t size, void *arg)
{
	return uv_random(NULL, NULL, mask, size, 0, NULL) == 0 ? 0 : -1;
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *arg)
{
	struct websocket *socket = arg;

	if (message->opcode == WSLAY_CONNECTION_CLOSE)
		socket->their_code = message->status_code;
	else if (!wslay_is_ctrl_frame(message->opcode) && socket->handler)
		socket->handler->message(socket->arg,
		                         message->msg ? (const char *)message->msg : "",
		                         message->msg_length);
}

/* Returns false once nothing more can come. */
static bool receive(struct websocket *socket)
{
	int status = wslay_event_recv(socket->frames);

	if (wslay_event_get_close_received(socket->frames))
		return error_set(&socket->why, "the server closed the connection");
	if (status == 0 && !wslay_event_get_read_enabled(socket->frames))
		return error_set(&socket->why,
		                 "the server sent a malformed message, or one of more than %d MiB",
		                 MAX_MESSAGE_MIB);
	return status == 0;
}

static bool exchange_frames(struct websocket *socket)
{
	if (!receive(socket))
		return false;
	if (wslay_event_send(socket->frames) == 0)
		return true;
	receive(socket); /* a close frame may have come just before the connection broke */
	return false;
}

static void on_ready(void *arg)
{
	struct websocket *socket = arg;
	enum handshake_status status = HANDSHAKE_DONE;

	if (socket->ending)
		return;
	if (socket->handshake)
		status = handshake_continue(socket->handshake, socket->connection, &socket->why);
	if (status == HANDSHAKE_DONE)
		g_clear_pointer(&socket->handshake, handshake_free);
	if (status == HANDSHAKE_FAILED || (status == HANDSHAKE_DONE && !exchange_frames(socket)))
		end(socket);
}

static void on_failed(void *arg, const char *why)
{
	struct websocket *socket = arg;

	error_set(&socket->why, "%s", why);
	end(socket);
}

/* The same address with http for ws and https for wss, or NULL if it is not allowed. */
static char *as_http(const char *url)
{
	g_autofree char *http = NULL;

	if (!g_str_has_prefix(url, "ws://") && !g_str_has_prefix(url, "wss://"))
		return NULL;
	http = g_strconcat("http", url + strlen("ws"), NULL);
	return url_is_exposed(http) ? NULL : g_steal_pointer(&http);
}

struct websocket *websocket_open(const struct websocket_setup *setup, const char *url,
                                 const struct websocket_handler *handler, void *arg)
{
	static const struct connection_handler on_connection = { on_ready, on_failed };
	static const struct wslay_event_callbacks on_frames = {
		.recv_callback = read_bytes,
		.send_callback = write_bytes,
		.genmask_callback = make_mask,
		.on_msg_recv_callback = on_message,
	};
	struct websocket *socket = g_new0(struct websocket, 1);
	g_autoptr(GUri) address = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
	g_autofree char *http = as_http(url);

	socket->handler = handler;
	socket->arg = arg;
	socket->end = timer_new(setup->loop, on_end, socket);
	if (wslay_event_context_client_init(&socket->frames, &on_frames, socket) != 0)
		g_error("wslay is out of memory");
	wslay_event_config_set_max_recv_msg_length(socket->frames, MAX_MESSAGE_MIB << 20);
	if (!address || !http) {
		on_failed(socket, "its address is neither wss:// nor ws:// on loopback");
		return socket;
	}
	socket->handshake = handshake_new(address, setup->user_agent);
	socket->connection =
		connection_open(setup->loop, http, setup->ca_file, &on_connection, socket);
	return socket;
}

void websocket_send(struct websocket *socket, const char *text)
{
	struct wslay_event_msg message = { WSLAY_TEXT_FRAME, (const uint8_t *)text, strlen(text) };

	if (socket->ending)
		return;
	wslay_event_queue_msg(socket->frames, &message);
	connection_wake(socket->connection);
}

void websocket_drop(struct websocket *socket, int code)
{
	if (!socket)
		return;
	socket->handler = NULL;
	wslay_event_queue_close(socket->frames, code, NULL, 0);
	end(socket);
}
