#include "adapters/net/connection.h"

#include <glib.h>

#include "adapters/net/transfers.h"

struct connection {
	uv_loop_t *loop;
	const struct connection_handler *handler;
	void *arg;
	/* A set of its own, since libcurl closes the connections of a set that look idle. */
	struct transfers *transfers;
	CURL *easy;
	char error[CURL_ERROR_SIZE];
	uv_poll_t watch;
	bool connected;
};

static void on_socket_event(uv_poll_t *watch, int status, int events)
{
	struct connection *connection = watch->data;

	/* After an error the handler reads what came before it, and then learns the cause. */
	if (events != UV_READABLE)
		uv_poll_start(watch, UV_READABLE, on_socket_event);
	connection->handler->ready(connection->arg);
}

void connection_wake(struct connection *connection)
{
	if (connection->connected)
		uv_poll_start(&connection->watch, UV_READABLE | UV_WRITABLE, on_socket_event);
}

static const char *cause_of(const struct connection *connection, CURLcode code)
{
	return connection->error[0] ? connection->error : curl_easy_strerror(code);
}

static void on_connected(void *arg, CURLcode code)
{
	struct connection *connection = arg;
	curl_socket_t socket = CURL_SOCKET_BAD;
	int status;

	if (code != CURLE_OK) {
		connection->handler->failed(connection->arg, cause_of(connection, code));
		return;
	}
	curl_easy_getinfo(connection->easy, CURLINFO_ACTIVESOCKET, &socket);
	status = uv_poll_init_socket(connection->loop, &connection->watch, socket);
	if (status != 0) {
		connection->handler->failed(connection->arg, uv_strerror(status));
		return;
	}
	connection->watch.data = connection;
	connection->connected = true;
	connection->error[0] = '\0';
	connection_wake(connection);
}

struct connection *connection_open(uv_loop_t *loop, const char *url, const char *ca_file,
                                   const struct connection_handler *handler, void *arg)
{
	struct connection *connection = g_new(struct connection, 1);

	*connection = (struct connection){ loop, handler, arg, transfers_new(loop, on_connected) };
	connection->easy = transfer_new(url, ca_file, connection->error);
	curl_easy_setopt(connection->easy, CURLOPT_CONNECT_ONLY, 1L);
	transfers_add(connection->transfers, connection->easy, connection);
	return connection;
}

static void on_watch_closed(uv_handle_t *watch)
{
	g_free(watch->data);
}

void connection_close(struct connection *connection)
{
	if (!connection)
		return;
	if (connection->connected)
		uv_close((uv_handle_t *)&connection->watch, on_watch_closed);
	transfers_remove(connection->transfers, connection->easy);
	curl_easy_cleanup(connection->easy);
	transfers_close(connection->transfers, NULL, NULL);
	if (!connection->connected)
		g_free(connection);
}

static ssize_t count_or_error(const struct connection *connection, CURLcode code, size_t count,
                              struct error *err)
{
	if (code == CURLE_AGAIN)
		return 0;
	if (code == CURLE_OK && count > 0)
		return (ssize_t)count;
	if (code == CURLE_OK)
		error_set(err, "the server closed the connection");
	else
		error_set(err, "the connection broke: %s", cause_of(connection, code));
	return -1;
}

ssize_t connection_read(struct connection *connection, void *buffer, size_t size, struct error *err)
{
	size_t count = 0;
	CURLcode code = curl_easy_recv(connection->easy, buffer, size, &count);

	return count_or_error(connection, code, count, err);
}

ssize_t connection_write(struct connection *connection, const void *data, size_t size,
                         struct error *err)
{
	size_t count = 0;
	CURLcode code = curl_easy_send(connection->easy, data, size, &count);

	if (code == CURLE_AGAIN)
		connection_wake(connection);
	return count_or_error(connection, code, count, err);
}
