#include "daemon/service/metrics.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/log.h"

/* The oldest visitor makes room for a new one, so those who never speak cannot pile up. */
enum { MAX_VISITORS = 16, MAX_REQUEST = 4096 };

struct metrics {
	uv_tcp_t listener;
	const struct main_loop *main_loop;
	const struct health *health;
	GQueue visitors;
};

struct visitor {
	uv_tcp_t socket;
	struct metrics *metrics;
	char request[MAX_REQUEST + 1];
	size_t length;
	uv_write_t write;
	char *response;
};

static void add_heading(GString *page, const char *name, const char *type, const char *help)
{
	g_string_append_printf(page, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static char *write_page(const struct metrics *metrics)
{
	struct counters now = main_loop_counters(metrics->main_loop);
	const struct {
		const char *name, *help;
		uint64_t value;
	} counters[] = {
		{ "settlerd_commands_total", "Commands heard.", now.commands },
		{ "settlerd_moves_total", "Moves played.", now.moves },
		{ "settlerd_commits_total", "Transactions written.", now.commits },
		{ "settlerd_failed_commits_total", "Transactions that failed.",
		  now.failed_commits },
		{ "settlerd_posts_sent_total", "Posts delivered.", now.posts_sent },
		{ "settlerd_posts_dropped_total", "Posts given up.", now.posts_dropped },
		{ "settlerd_pictures_total", "Boards drawn.", now.pictures },
	};
	GString *page = g_string_new(NULL);
	size_t resident = 0;

	for (int i = 0; i < COUNT_OF(counters); i++) {
		add_heading(page, counters[i].name, "counter", counters[i].help);
		g_string_append_printf(page, "%s %" PRIu64 "\n", counters[i].name,
		                       counters[i].value);
	}
	add_heading(page, "settlerd_platform_online", "gauge", "1 while logged in and caught up.");
	for (guint i = 0; i < metrics->health->rows->len; i++) {
		const struct health_row *row = health_row(metrics->health, i);

		g_string_append_printf(page, "settlerd_platform_online{platform=\"%s\"} %d\n",
		                       row->platform, row->state == PLATFORM_ONLINE);
	}
	uv_resident_set_memory(&resident);
	add_heading(page, "process_resident_memory_bytes", "gauge", "Resident memory in bytes.");
	g_string_append_printf(page, "process_resident_memory_bytes %zu\n", resident);
	return g_string_free(page, FALSE);
}

static void free_visitor(uv_handle_t *socket)
{
	struct visitor *visitor = socket->data;

	g_free(visitor->response);
	g_free(visitor);
}

static void dismiss(struct visitor *visitor)
{
	if (uv_is_closing((uv_handle_t *)&visitor->socket))
		return;
	g_queue_remove(&visitor->metrics->visitors, visitor);
	uv_close((uv_handle_t *)&visitor->socket, free_visitor);
}

static void on_written(uv_write_t *write, int status)
{
	dismiss(write->handle->data);
}

static void respond(struct visitor *visitor)
{
	bool found = g_str_has_prefix(visitor->request, "GET /metrics ") ||
	             g_str_has_prefix(visitor->request, "GET /metrics?");
	g_autofree char *body = found ? write_page(visitor->metrics) : g_strdup("See /metrics\n");
	uv_stream_t *socket = (uv_stream_t *)&visitor->socket;

	visitor->response = g_strdup_printf("HTTP/1.1 %s\r\n"
	                                    "Content-Type: text/plain; version=0.0.4\r\n"
	                                    "Content-Length: %zu\r\n"
	                                    "Connection: close\r\n\r\n%s",
	                                    found ? "200 OK" : "404 Not Found", strlen(body), body);
	uv_buf_t buffer = uv_buf_init(visitor->response, strlen(visitor->response));

	uv_read_stop(socket);
	if (uv_write(&visitor->write, socket, &buffer, 1, on_written) < 0)
		dismiss(visitor);
}

/* Once the request is too long there is no room, which libuv reports to on_read() as an error. */
static void give_room(uv_handle_t *socket, size_t suggested, uv_buf_t *buffer)
{
	struct visitor *visitor = socket->data;

	*buffer = uv_buf_init(visitor->request + visitor->length, MAX_REQUEST - visitor->length);
}

static void on_read(uv_stream_t *socket, ssize_t count, const uv_buf_t *buffer)
{
	struct visitor *visitor = socket->data;

	if (count < 0) {
		dismiss(visitor);
		return;
	}
	visitor->length += count;
	if (strstr(visitor->request, "\r\n\r\n") || strstr(visitor->request, "\n\n"))
		respond(visitor);
}

static void on_connection(uv_stream_t *listener, int status)
{
	struct metrics *metrics = listener->data;

	if (status < 0)
		return;
	struct visitor *visitor = g_new0(struct visitor, 1);
	uv_stream_t *socket = (uv_stream_t *)&visitor->socket;

	if (metrics->visitors.length == MAX_VISITORS)
		dismiss(g_queue_peek_head(&metrics->visitors));
	g_queue_push_tail(&metrics->visitors, visitor);
	visitor->metrics = metrics;
	uv_tcp_init(listener->loop, &visitor->socket);
	socket->data = visitor;
	if (uv_accept(listener, socket) < 0 || uv_read_start(socket, give_room, on_read) < 0)
		dismiss(visitor);
}

/* Port 0 takes any that is free, so `*port` is set to the one that was taken. */
static int listen_on(uv_tcp_t *listener, const char *address, int *port)
{
	union {
		struct sockaddr any;
		struct sockaddr_in v4;
		struct sockaddr_in6 v6;
	} place;
	int size = sizeof place;
	bool v6 = strchr(address, ':');
	int status = v6 ? uv_ip6_addr(address, *port, &place.v6)
	                : uv_ip4_addr(address, *port, &place.v4);

	if (status == 0)
		status = uv_tcp_bind(listener, &place.any, 0);
	if (status == 0)
		status = uv_listen((uv_stream_t *)listener, SOMAXCONN, on_connection);
	if (status == 0)
		status = uv_tcp_getsockname(listener, &place.any, &size);
	if (status == 0)
		*port = ntohs(v6 ? place.v6.sin6_port : place.v4.sin_port);
	return status;
}

struct metrics *metrics_open(uv_loop_t *loop, const char *address, int port,
                             const struct main_loop *main_loop, const struct health *health,
                             struct error *err)
{
	struct metrics *metrics = g_new0(struct metrics, 1);

	metrics->main_loop = main_loop;
	metrics->health = health;
	uv_tcp_init(loop, &metrics->listener);
	metrics->listener.data = metrics;
	int status = listen_on(&metrics->listener, address, &port);

	if (status < 0) {
		error_set(err, "cannot serve metrics on %s port %d: %s", address, port,
		          uv_strerror(status));
		metrics_close(metrics);
		return NULL;
	}
	log_info("serving metrics on %s port %d", address, port);
	return metrics;
}

static void free_metrics(uv_handle_t *listener)
{
	g_free(listener->data);
}

void metrics_close(struct metrics *metrics)
{
	if (!metrics)
		return;
	while (metrics->visitors.length > 0)
		dismiss(g_queue_peek_head(&metrics->visitors));
	uv_close((uv_handle_t *)&metrics->listener, free_metrics);
}
