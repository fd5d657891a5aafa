/* The HTTP client, against a server of a few lines on the same loop; and its small helpers. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "adapters/net/http.h"
#include "adapters/net/json.h"
#include "adapters/net/url.h"

/* The server takes one connection, and answers once the request holds `cue`. */
struct scene {
	uv_loop_t loop;
	uv_tcp_t listener, peer;
	char url[64], buffer[4096];
	const char *cue, *answer;
	GString *request;

	struct http *http;
	bool close_on_reply;
	int replies, status;
	enum http_failure failure;
	char *body, *header;
};

static void lend_buffer(uv_handle_t *handle, size_t size, uv_buf_t *buffer)
{
	struct scene *s = handle->data;

	*buffer = uv_buf_init(s->buffer, sizeof s->buffer);
}

static void on_request(uv_stream_t *peer, ssize_t size, const uv_buf_t *buffer)
{
	struct scene *s = peer->data;

	if (size > 0)
		g_string_append_len(s->request, buffer->base, size);
	if (s->answer && strstr(s->request->str, s->cue)) {
		uv_buf_t answer = uv_buf_init((char *)s->answer, strlen(s->answer));

		assert_int_equal(uv_try_write(peer, &answer, 1), answer.len);
		uv_read_stop(peer);
	}
}

static void on_connection(uv_stream_t *listener, int status)
{
	struct scene *s = listener->data;

	assert_int_equal(uv_accept(listener, (uv_stream_t *)&s->peer), 0);
	uv_read_start((uv_stream_t *)&s->peer, lend_buffer, on_request);
}

static int set_up(void **state)
{
	struct scene *s = *state = g_new0(struct scene, 1);
	struct sockaddr_in address;
	int size = sizeof address;

	uv_loop_init(&s->loop);
	uv_tcp_init(&s->loop, &s->listener);
	uv_tcp_init(&s->loop, &s->peer);
	s->listener.data = s->peer.data = s;
	uv_ip4_addr("127.0.0.1", 0, &address);
	uv_tcp_bind(&s->listener, (struct sockaddr *)&address, 0);
	uv_listen((uv_stream_t *)&s->listener, 1, on_connection);
	uv_tcp_getsockname(&s->listener, (struct sockaddr *)&address, &size);
	/* So the loop runs for just as long as the client has something to wake up for. */
	uv_unref((uv_handle_t *)&s->listener);
	uv_unref((uv_handle_t *)&s->peer);
	g_snprintf(s->url, sizeof s->url, "http://127.0.0.1:%d/path", ntohs(address.sin_port));
	s->cue = "\r\n\r\n";
	s->request = g_string_new(NULL);
	s->http = http_new(&s->loop, "test", NULL);
	return 0;
}

static int tear_down(void **state)
{
	struct scene *s = *state;

	if (s->http)
		http_close(s->http, NULL, NULL);
	uv_close((uv_handle_t *)&s->listener, NULL);
	uv_close((uv_handle_t *)&s->peer, NULL);
	uv_run(&s->loop, UV_RUN_DEFAULT);
	assert_int_equal(uv_loop_close(&s->loop), 0);
	g_string_free(s->request, true);
	g_free(s->body);
	g_free(s->header);
	g_free(s);
	return 0;
}

static void on_reply(void *arg, const struct http_reply *reply)
{
	struct scene *s = arg;

	s->replies++;
	s->status = reply->status;
	s->failure = reply->failure;
	s->body = g_strdup(reply->body);
	s->header = g_strdup(http_header(reply, "x-left"));
	if (s->close_on_reply)
		http_close(g_steal_pointer(&s->http), NULL, NULL);
}

static void exchange(struct scene *s, struct http_request request)
{
	request.url = s->url;
	http_send(s->http, &request, on_reply, s);
	assert_int_equal(s->replies, 0);
	uv_run(&s->loop, UV_RUN_DEFAULT);
	assert_int_equal(s->replies, 1);
}

static void it_sends_json_and_then_leaves_the_loop_idle(void **state)
{
	struct scene *s = *state;
	json_auto_t *json = json_pack("{si}", "n", 1);

	s->cue = "{\"n\":1}";
	s->answer = "HTTP/1.1 201 Made\r\nX-Left:  4 \r\nContent-Length: 2\r\n\r\nok";
	exchange(s, (struct http_request){ "PUT", .json = json,
	                                   .headers = (const char *[]){ "A: b\r\nC: d", NULL } });
	assert_true(g_str_has_prefix(s->request->str, "PUT /path HTTP/1.1\r\n"));
	assert_non_null(strstr(s->request->str, "Content-Type: application/json\r\n"));
	assert_non_null(strstr(s->request->str, "A: b\r\n"));
	assert_null(strstr(s->request->str, "C: d"));
	assert_int_equal(s->status, 201);
	assert_string_equal(s->body, "ok");
	assert_string_equal(s->header, "4");
}

static void it_sends_a_form_and_may_be_closed_from_the_reply(void **state)
{
	struct scene *s = *state;
	g_autoptr(GBytes) data = g_bytes_new_static("pixels", 6);
	struct http_part part = { "file", "board.png", "image/png", data };

	s->cue = "--\r\n";
	s->answer = "HTTP/1.1 204 Fine\r\n\r\n";
	s->close_on_reply = true;
	exchange(s, (struct http_request){ "POST", .parts = &part, .part_count = 1 });
	assert_non_null(strstr(s->request->str, "name=\"file\"; filename=\"board.png\"\r\n"
	                                        "Content-Type: image/png\r\n\r\npixels\r\n"));
}

static void a_redirect_is_not_followed(void **state)
{
	struct scene *s = *state;

	s->answer = "HTTP/1.1 307 Moved\r\nLocation: /other\r\nContent-Length: 0\r\n\r\n";
	exchange(s, (struct http_request){ 0 });
	assert_int_equal(s->status, 307);
}

static void a_reply_past_the_cap_is_dropped(void **state)
{
	struct scene *s = *state;

	s->answer = "HTTP/1.1 200 Fine\r\n\r\n12345";
	exchange(s, (struct http_request){ .max_reply = 4 });
	assert_int_equal(s->failure, HTTP_TOO_LARGE);
}

static void a_silent_server_times_out(void **state)
{
	struct scene *s = *state;

	exchange(s, (struct http_request){ .timeout_ms = 50 });
	assert_int_equal(s->failure, HTTP_NETWORK);
	assert_int_equal(s->status, 0);
}

static void closing_fails_what_is_under_way_but_not_what_was_cancelled(void **state)
{
	struct scene *s = *state;
	struct http_request request = { .url = s->url };

	http_cancel(http_send(s->http, &request, on_reply, s));
	http_send(s->http, &request, on_reply, s);
	while (s->request->len == 0)
		uv_run(&s->loop, UV_RUN_ONCE);
	http_close(g_steal_pointer(&s->http), NULL, NULL);
	assert_int_equal(s->replies, 1);
	assert_int_equal(s->failure, HTTP_CLOSED);
}

static void plain_http_passes_only_on_loopback(void **state)
{
	static const char *const good[] = {
		"https://example.org/api",
		"http://127.0.0.1:8008",
		"http://LOCALHOST",
		"http://[::1]:1/",
		NULL,
	};
	static const char *const bad[] = {
		"http://example.org",
		"http://127.0.0.1.example.org",
		"http://localhost@example.org",
		"https://ann:secret@example.org",
		"https://example.org/?secret",
		"ftp://localhost",
		"example.org",
		"",
		NULL,
	};
	struct error err;

	for (const char *const *url = good; *url; url++)
		assert_true(url_check_base(*url, &err));
	for (const char *const *url = bad; *url; url++) {
		assert_false(url_check_base(*url, &err));
		assert_null(strstr(err.text, "secret"));
	}
}

static void one_odd_value_does_not_spoil_a_document(void **state)
{
	g_autofree char *open = g_strnfill(5000, '['), *shut = g_strnfill(5000, ']');
	g_autofree char *text = g_strconcat(
		"{\"\\u0000\": \"\\ud83c \\\\u0000 \\ud83c\\udfb2 \\udfb2\", \"deep\": ", open,
		shut, ", \"big\": [99999999999999999999, 1e999, -7], \"said\": \"\\\"[\"}", NULL);
	json_auto_t *json = json_from_network(text, strlen(text));
	json_auto_t *numbers = json_pack("[nni]", -7);

	assert_string_equal(json_string_value(json_object_get(json, "\uFFFD")),
	                    "\uFFFD \\u0000 🎲 \uFFFD");
	assert_true(json_equal(json_object_get(json, "big"), numbers));
	assert_string_equal(json_string_value(json_object_get(json, "said")), "\"[");
	assert_null(json_from_network("<html>", 6));
	assert_null(json_from_network("{\"cut\\", 6));
}

#define with_server(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		with_server(it_sends_json_and_then_leaves_the_loop_idle),
		with_server(it_sends_a_form_and_may_be_closed_from_the_reply),
		with_server(a_redirect_is_not_followed),
		with_server(a_reply_past_the_cap_is_dropped),
		with_server(a_silent_server_times_out),
		with_server(closing_fails_what_is_under_way_but_not_what_was_cancelled),
		cmocka_unit_test(plain_http_passes_only_on_loopback),
		cmocka_unit_test(one_odd_value_does_not_spoil_a_document),
	};

	return cmocka_run_group_tests_name("net", tests, NULL, NULL);
}
