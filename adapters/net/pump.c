#include "adapters/net/pump.h"

#include <glib.h>

struct pump {
	CURLM *multi; /* NULL once closing */
	uv_timer_t timer;
	GHashTable *watches; /* uv_poll_t by socket */
	int open_handles;
	transfer_end_fn *ended;
	void (*done)(void *arg);
	void *done_arg;
};

static void on_handle_closed(uv_handle_t *handle)
{
	struct pump *pump = handle->data;

	if (handle->type == UV_POLL)
		g_free(handle);
	if (--pump->open_handles > 0)
		return;
	if (pump->done)
		pump->done(pump->done_arg);
	g_free(pump);
}

static void close_watch(void *watch)
{
	uv_close(watch, on_handle_closed);
}

static void advance(struct pump *pump, curl_socket_t socket, int events)
{
	const CURLMsg *message;
	int count;

	curl_multi_socket_action(pump->multi, socket, events, &count);
	while (pump->multi && (message = curl_multi_info_read(pump->multi, &count))) {
		char *arg = NULL;

		curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &arg);
		/* A wait that the reply asks for must not count from before it came. */
		uv_update_time(pump->timer.loop);
		pump->ended(arg, message->data.result);
	}
}

static void on_ready(uv_poll_t *watch, int status, int events)
{
	uv_os_fd_t socket = -1;
	int flags = 0;

	uv_fileno((uv_handle_t *)watch, &socket);
	/* On an error libcurl learns the cause by trying the socket. */
	if (status < 0 || events & UV_READABLE)
		flags |= CURL_CSELECT_IN;
	if (status < 0 || events & UV_WRITABLE)
		flags |= CURL_CSELECT_OUT;
	advance(watch->data, socket, flags);
}

static void on_timeout(uv_timer_t *timer)
{
	advance(timer->data, CURL_SOCKET_TIMEOUT, 0);
}

static uv_poll_t *watch_for(struct pump *pump, curl_socket_t socket)
{
	uv_poll_t *watch = g_hash_table_lookup(pump->watches, GINT_TO_POINTER(socket));

	if (watch)
		return watch;
	watch = g_new0(uv_poll_t, 1);
	if (uv_poll_init_socket(pump->timer.loop, watch, socket) != 0) {
		g_free(watch);
		return NULL;
	}
	watch->data = pump;
	pump->open_handles++;
	g_hash_table_insert(pump->watches, GINT_TO_POINTER(socket), watch);
	return watch;
}

/* A socket that cannot be watched fails by its time-out; refusing it would end every transfer. */
static int on_socket_wish(CURL *easy, curl_socket_t socket, int wish, void *arg, void *unused)
{
	struct pump *pump = arg;
	int events =
		(wish & CURL_POLL_IN ? UV_READABLE : 0) | (wish & CURL_POLL_OUT ? UV_WRITABLE : 0);
	uv_poll_t *watch;

	if (wish == CURL_POLL_REMOVE)
		g_hash_table_remove(pump->watches, GINT_TO_POINTER(socket));
	else if ((watch = watch_for(pump, socket)))
		uv_poll_start(watch, events, on_ready);
	return 0;
}

static int on_timer_wish(CURLM *multi, long wait_ms, void *arg)
{
	struct pump *pump = arg;

	if (wait_ms < 0)
		uv_timer_stop(&pump->timer);
	else
		uv_timer_start(&pump->timer, on_timeout, wait_ms, 0);
	return 0;
}

struct pump *pump_new(uv_loop_t *loop, transfer_end_fn *ended)
{
	struct pump *pump = g_new0(struct pump, 1);

	if (curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
		pump->multi = curl_multi_init();
	if (!pump->multi)
		g_error("libcurl cannot start");
	pump->ended = ended;
	pump->watches = g_hash_table_new_full(NULL, NULL, NULL, close_watch);
	uv_timer_init(loop, &pump->timer);
	pump->timer.data = pump;
	pump->open_handles = 1;
	curl_multi_setopt(pump->multi, CURLMOPT_SOCKETFUNCTION, on_socket_wish);
	curl_multi_setopt(pump->multi, CURLMOPT_SOCKETDATA, pump);
	curl_multi_setopt(pump->multi, CURLMOPT_TIMERFUNCTION, on_timer_wish);
	curl_multi_setopt(pump->multi, CURLMOPT_TIMERDATA, pump);
	return pump;
}

void pump_add(struct pump *pump, CURL *transfer, void *arg)
{
	curl_easy_setopt(transfer, CURLOPT_PRIVATE, arg);
	if (curl_multi_add_handle(pump->multi, transfer) != CURLM_OK)
		g_error("libcurl is out of memory");
}

void pump_remove(struct pump *pump, CURL *transfer)
{
	curl_multi_remove_handle(pump->multi, transfer);
}

void pump_close(struct pump *pump, void (*done)(void *arg), void *arg)
{
	pump->done = done;
	pump->done_arg = arg;
	curl_multi_cleanup(pump->multi);
	pump->multi = NULL;
	curl_global_cleanup();
	g_hash_table_unref(pump->watches);
	uv_close((uv_handle_t *)&pump->timer, on_handle_closed);
}
