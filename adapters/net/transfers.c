#include "adapters/net/transfers.h"

#include <glib.h>

#include "adapters/net/url.h"

enum { CONNECT_TIMEOUT_MS = 15 * 1000 };

struct transfers {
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
	struct transfers *transfers = handle->data;

	if (handle->type == UV_POLL)
		g_free(handle);
	if (--transfers->open_handles > 0)
		return;
	if (transfers->done)
		transfers->done(transfers->done_arg);
	g_free(transfers);
}

static void close_watch(void *watch)
{
	uv_close(watch, on_handle_closed);
}

static void advance(struct transfers *transfers, curl_socket_t socket, int events)
{
	const CURLMsg *message;
	int count;

	curl_multi_socket_action(transfers->multi, socket, events, &count);
	while (transfers->multi && (message = curl_multi_info_read(transfers->multi, &count))) {
		char *arg = NULL;

		curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &arg);
		/* A wait that the reply asks for must not count from before it came. */
		uv_update_time(transfers->timer.loop);
		transfers->ended(arg, message->data.result);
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

static uv_poll_t *watch_for(struct transfers *transfers, curl_socket_t socket)
{
	uv_poll_t *watch = g_hash_table_lookup(transfers->watches, GINT_TO_POINTER(socket));

	if (watch)
		return watch;
	watch = g_new0(uv_poll_t, 1);
	if (uv_poll_init_socket(transfers->timer.loop, watch, socket) != 0) {
		g_free(watch);
		return NULL;
	}
	watch->data = transfers;
	transfers->open_handles++;
	g_hash_table_insert(transfers->watches, GINT_TO_POINTER(socket), watch);
	return watch;
}

/* A socket that cannot be watched fails by its time-out; refusing it would end every transfer. */
static int on_socket_change(CURL *easy, curl_socket_t socket, int wanted, void *arg, void *unused)
{
	struct transfers *transfers = arg;
	int events = (wanted & CURL_POLL_IN ? UV_READABLE : 0) |
	             (wanted & CURL_POLL_OUT ? UV_WRITABLE : 0);
	uv_poll_t *watch;

	if (wanted == CURL_POLL_REMOVE)
		g_hash_table_remove(transfers->watches, GINT_TO_POINTER(socket));
	else if ((watch = watch_for(transfers, socket)))
		uv_poll_start(watch, events, on_ready);
	return 0;
}

static int on_timer_change(CURLM *multi, long wait_ms, void *arg)
{
	struct transfers *transfers = arg;

	if (wait_ms < 0)
		uv_timer_stop(&transfers->timer);
	else
		uv_timer_start(&transfers->timer, on_timeout, wait_ms, 0);
	return 0;
}

struct transfers *transfers_new(uv_loop_t *loop, transfer_end_fn *ended)
{
	struct transfers *transfers = g_new0(struct transfers, 1);

	if (curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
		transfers->multi = curl_multi_init();
	if (!transfers->multi)
		g_error("libcurl cannot start");
	transfers->ended = ended;
	transfers->watches = g_hash_table_new_full(NULL, NULL, NULL, close_watch);
	uv_timer_init(loop, &transfers->timer);
	transfers->timer.data = transfers;
	transfers->open_handles = 1;
	curl_multi_setopt(transfers->multi, CURLMOPT_SOCKETFUNCTION, on_socket_change);
	curl_multi_setopt(transfers->multi, CURLMOPT_SOCKETDATA, transfers);
	curl_multi_setopt(transfers->multi, CURLMOPT_TIMERFUNCTION, on_timer_change);
	curl_multi_setopt(transfers->multi, CURLMOPT_TIMERDATA, transfers);
	return transfers;
}

CURL *transfer_new(const char *url, const char *ca_file, char *error)
{
	CURL *easy = curl_easy_init();

	if (!easy)
		g_error("libcurl is out of memory");
	curl_easy_setopt(easy, CURLOPT_URL, url);
	curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, error);
	curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
	/* With HTTP/2, one connection that has silently died would stall every request at once. */
	curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
	curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
	curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
	/* Without this, giving up on a slow name look-up blocks the loop until it ends. */
	curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
	curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
	if (ca_file) {
		curl_easy_setopt(easy, CURLOPT_CAINFO, ca_file);
		curl_easy_setopt(easy, CURLOPT_CAPATH, NULL);
	}
	if (url_is_loopback(url))
		curl_easy_setopt(easy, CURLOPT_PROXY, "");
	return easy;
}

void transfers_add(struct transfers *transfers, CURL *transfer, void *arg)
{
	curl_easy_setopt(transfer, CURLOPT_PRIVATE, arg);
	if (curl_multi_add_handle(transfers->multi, transfer) != CURLM_OK)
		g_error("libcurl is out of memory");
}

void transfers_remove(struct transfers *transfers, CURL *transfer)
{
	curl_multi_remove_handle(transfers->multi, transfer);
}

void transfers_close(struct transfers *transfers, void (*done)(void *arg), void *arg)
{
	transfers->done = done;
	transfers->done_arg = arg;
	curl_multi_cleanup(transfers->multi);
	transfers->multi = NULL;
	curl_global_cleanup();
	g_hash_table_unref(transfers->watches);
	uv_close((uv_handle_t *)&transfers->timer, on_handle_closed);
}
