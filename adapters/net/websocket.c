#include "adapters/net/websocket.h"

#include <glib.h>
#include <libwebsockets.h>

#include "adapters/net/timer.h"
#include "adapters/net/url.h"
#include "base/log.h"

enum {
	/* More than a TLS record: on libuv, the rest of a half-read one can wait for ever. */
	READ_SIZE = 32 * 1024,
	MAX_MESSAGE = 64 * 1024 * 1024,
	MAX_SOCKETS = 2048,
	CLOSE_WITHIN_MS = 1000,
	TEARDOWN_TURNS = 4,
};

struct websockets {
	uv_loop_t *loop;
	struct lws_context *context;
	int count; /* of sockets not yet freed */
	unsigned failures; /* to connect; each moves us on to the host's next address */

	uv_idle_t teardown;
	int turns;
	void (*done)(void *arg);
	void *arg;
};

struct websocket {
	struct websockets *all;
	const struct websocket_handler *handler; /* NULL once dropped */
	void *arg;
	GUri *uri;
	uv_getaddrinfo_t lookup;
	struct lws *wsi;
	struct timer *end;
	GString *incoming;
	GQueue outgoing;
	bool resolving, established, overflowed;
	int our_code, their_code;
	struct error why;
};

static void tear_down(struct websockets *all);

static void finish(struct websocket *socket)
{
	struct websockets *all = socket->all;

	if (socket->wsi) {
		lws_set_opaque_user_data(socket->wsi, NULL);
		lws_set_timeout(socket->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
	}
	if (!socket->established)
		all->failures++;
	if (socket->handler)
		socket->handler->closed(socket->arg, socket->their_code, socket->why.text);
	timer_free(socket->end);
	g_clear_pointer(&socket->uri, g_uri_unref);
	g_string_free(socket->incoming, true);
	g_queue_clear_full(&socket->outgoing, g_free);
	g_free(socket);
	if (--all->count == 0 && all->done)
		tear_down(all);
}

/*
 * Sockets are closed and freed straight from the loop. Asked from one of its own callbacks,
 * libwebsockets 4.1 on libuv closes twice, and the close frame is lost.
 */
static void on_end(void *arg)
{
	struct websocket *socket = arg;

	if (!socket->wsi || !socket->established || !socket->our_code) {
		finish(socket);
		return;
	}
	timer_start(socket->end, CLOSE_WITHIN_MS);
	lws_close_reason(socket->wsi, socket->our_code, NULL, 0);
	socket->our_code = 0;
	lws_set_timeout(socket->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}

static void end(struct websocket *socket, const char *why)
{
	if (socket->wsi)
		lws_set_opaque_user_data(socket->wsi, NULL);
	socket->wsi = NULL;
	error_set(&socket->why, "%s", why);
	timer_start(socket->end, 0);
}

static void receive(struct websocket *socket, const char *piece, size_t size)
{
	GString *whole;

	if (socket->incoming->len + size > MAX_MESSAGE)
		socket->overflowed = true;
	else
		g_string_append_len(socket->incoming, piece, size);
	if (!lws_is_final_fragment(socket->wsi))
		return;

	whole = socket->incoming;
	socket->incoming = g_string_new(NULL);
	if (socket->overflowed)
		log_warning("skipped a WebSocket message of more than %d MiB", MAX_MESSAGE >> 20);
	else if (socket->handler)
		socket->handler->message(socket->arg, whole->str, whole->len);
	socket->overflowed = false;
	g_string_free(whole, true);
}

/* Returns false to close the connection. */
static bool write_next(struct websocket *socket)
{
	g_autofree char *text = g_queue_pop_head(&socket->outgoing);
	g_autofree unsigned char *buffer = NULL;
	size_t size;

	if (!text)
		return true;
	size = strlen(text);
	buffer = g_malloc(LWS_PRE + size + 1);
	memcpy(buffer + LWS_PRE, text, size + 1);
	if (!g_queue_is_empty(&socket->outgoing))
		lws_callback_on_writable(socket->wsi);
	return lws_write(socket->wsi, buffer + LWS_PRE, size, LWS_WRITE_TEXT) >= 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size)
{
	struct websocket *socket = wsi ? lws_get_opaque_user_data(wsi) : NULL;
	const unsigned char *bytes = in;

	if (!socket)
		return 0;
	socket->wsi = wsi;
	switch (reason) {
	case LWS_CALLBACK_CLIENT_ESTABLISHED:
		socket->established = true;
		lws_callback_on_writable(wsi);
		break;
	case LWS_CALLBACK_CLIENT_RECEIVE:
		receive(socket, in, size);
		break;
	case LWS_CALLBACK_CLIENT_WRITEABLE:
		return write_next(socket) ? 0 : -1;
	case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
		if (size >= 2)
			socket->their_code = bytes[0] << 8 | bytes[1];
		break;
	case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
		end(socket, in ? in : "cannot connect");
		break;
	case LWS_CALLBACK_CLIENT_CLOSED:
	case LWS_CALLBACK_WSI_DESTROY:
		end(socket, "the connection was closed");
		break;
	default:
		break;
	}
	return 0;
}

static const struct lws_protocols protocols[] = {
	{ .name = "client", .callback = on_event, .rx_buffer_size = READ_SIZE },
	{ 0 },
};

static bool is_secure(GUri *uri)
{
	return strcmp(g_uri_get_scheme(uri), "wss") == 0;
}

static void start_connection(struct websocket *socket, const char *address)
{
	static const lws_retry_bo_t no_pings; /* the protocol on top has its own */
	GUri *uri = socket->uri;
	const char *path = g_uri_get_path(uri), *query = g_uri_get_query(uri);
	g_autofree char *target = g_strconcat(*path ? path : "/", query ? "?" : "", query, NULL);
	int port = g_uri_get_port(uri), usual_port = is_secure(uri) ? 443 : 80;
	struct lws_client_connect_info info = {
		.context = socket->all->context,
		.address = address,
		.port = port > 0 ? port : usual_port,
		.host = g_uri_get_host(uri),
		.path = target,
		.ssl_connection =
			LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (is_secure(uri) ? LCCSCF_USE_SSL : 0),
		.alpn = "http/1.1",
		.local_protocol_name = protocols[0].name,
		.retry_and_idle_policy = &no_pings,
		.opaque_user_data = socket,
	};
	struct lws *wsi = lws_client_connect_via_info(&info);

	if (socket->why.text[0])
		return; /* it has ended already */
	socket->wsi = wsi;
	if (!wsi)
		end(socket, "cannot connect");
}

static const struct addrinfo *pick_address(const struct addrinfo *first, unsigned skips)
{
	const struct addrinfo *address = first;

	while (skips-- > 0)
		address = address->ai_next ? address->ai_next : first;
	return address;
}

/* libwebsockets would block the loop to look a name up, so it is given only numbers. */
static void on_resolved(uv_getaddrinfo_t *lookup, int status, struct addrinfo *found)
{
	struct websocket *socket = lookup->data;
	char address[INET6_ADDRSTRLEN];

	socket->resolving = false;
	if (status == 0)
		status = uv_ip_name(pick_address(found, socket->all->failures)->ai_addr, address,
		                    sizeof address);
	if (status != 0 || !socket->handler)
		end(socket, uv_strerror(status != 0 ? status : UV_ECANCELED));
	else
		start_connection(socket, address);
	uv_freeaddrinfo(found);
}

static bool is_allowed(GUri *uri, const char *url)
{
	if (!uri || !g_uri_get_host(uri))
		return false;
	return is_secure(uri) || (strcmp(g_uri_get_scheme(uri), "ws") == 0 && url_is_loopback(url));
}

struct websocket *websocket_open(struct websockets *all, const char *url,
                                 const struct websocket_handler *handler, void *arg)
{
	struct websocket *socket = g_new0(struct websocket, 1);
	const struct addrinfo hints = { .ai_socktype = SOCK_STREAM };
	int status;

	all->count++;
	socket->all = all;
	socket->handler = handler;
	socket->arg = arg;
	socket->uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
	socket->end = timer_new(all->loop, on_end, socket);
	socket->incoming = g_string_new(NULL);
	socket->lookup.data = socket;
	if (!is_allowed(socket->uri, url)) {
		end(socket, "its address is neither wss:// nor ws:// on loopback");
		return socket;
	}
	status = uv_getaddrinfo(all->loop, &socket->lookup, on_resolved,
	                        g_uri_get_host(socket->uri), NULL, &hints);
	socket->resolving = status == 0;
	if (status != 0)
		end(socket, uv_strerror(status));
	return socket;
}

void websocket_send(struct websocket *socket, const char *text)
{
	g_queue_push_tail(&socket->outgoing, g_strdup(text));
	if (socket->wsi && socket->established)
		lws_callback_on_writable(socket->wsi);
}

void websocket_drop(struct websocket *socket, int code)
{
	if (!socket)
		return;
	socket->handler = NULL;
	socket->our_code = code;
	if (socket->resolving)
		uv_cancel((uv_req_t *)&socket->lookup);
	else
		timer_start(socket->end, 0);
}

struct websockets *websockets_new(uv_loop_t *loop, const char *ca_file, struct error *err)
{
	struct websockets *all = g_new0(struct websockets, 1);
	void *loops[] = { loop };
	struct lws_context_creation_info info = {
		.port = CONTEXT_PORT_NO_LISTEN,
		.protocols = protocols,
		.options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT |
		           (ca_file ? LWS_SERVER_OPTION_DISABLE_OS_CA_CERTS : 0),
		.foreign_loops = loops,
		.client_ssl_ca_filepath = ca_file,
		.http_proxy_address = "", /* or it would take $http_proxy, and ignore $no_proxy */
		.pt_serv_buf_size = READ_SIZE,
		.fd_limit_per_thread = MAX_SOCKETS,
		.pcontext = &all->context,
		.uid = -1,
		.gid = -1,
	};

	lws_set_log_level(0, NULL);
	all->loop = loop;
	all->context = lws_create_context(&info);
	if (all->context)
		return all;
	g_free(all);
	error_set(err, "libwebsockets cannot run on libuv; is libwebsockets-evlib-uv installed?");
	return NULL;
}

static void on_torn_down(uv_handle_t *handle)
{
	struct websockets *all = handle->data;

	all->done(all->arg);
	g_free(all);
}

static void on_teardown_turn(uv_idle_t *idle)
{
	struct websockets *all = idle->data;

	if (++all->turns < TEARDOWN_TURNS)
		return;
	if (all->context)
		lws_context_destroy(all->context);
	uv_close((uv_handle_t *)idle, on_torn_down);
}

/*
 * On a borrowed loop a context is destroyed twice: once to close its handles, which takes the loop
 * two turns and is reported to nobody, and once more to free it.
 */
static void tear_down(struct websockets *all)
{
	lws_context_destroy(all->context);
	uv_idle_init(all->loop, &all->teardown);
	all->teardown.data = all;
	uv_idle_start(&all->teardown, on_teardown_turn);
}

void websockets_close(struct websockets *all, void (*done)(void *arg), void *arg)
{
	all->done = done;
	all->arg = arg;
	if (all->count == 0)
		tear_down(all);
}
