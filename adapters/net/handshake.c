#include "adapters/net/handshake.h"

#include <string.h>

#define KEY_SUFFIX "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

enum { KEY_BYTES = 16, SHA1_BYTES = 20, MAX_REPLY_KIB = 64, SWITCHING_PROTOCOLS = 101 };

struct handshake {
	char *key;
	GString *request; /* what is yet to be sent */
	GString *reply;
};

static char *host_header(GUri *address)
{
	g_autofree char *url = g_uri_join(G_URI_FLAGS_ENCODED, NULL, NULL, g_uri_get_host(address),
	                                  g_uri_get_port(address), "", NULL, NULL);

	return g_strdup(url + strlen("//"));
}

struct handshake *handshake_new(GUri *address, const char *user_agent)
{
	struct handshake *handshake = g_new(struct handshake, 1);
	const char *path = g_uri_get_path(address), *query = g_uri_get_query(address);
	g_autofree char *host = host_header(address);
	guint8 key[KEY_BYTES];

	uv_random(NULL, NULL, key, sizeof key, 0, NULL);
	*handshake = (struct handshake){ g_base64_encode(key, sizeof key), g_string_new(NULL),
		                         g_string_new(NULL) };
	g_string_printf(handshake->request,
	                "GET %s%s%s HTTP/1.1\r\n"
	                "Host: %s\r\n"
	                "User-Agent: %s\r\n"
	                "Connection: Upgrade\r\n"
	                "Upgrade: websocket\r\n"
	                "Sec-WebSocket-Version: 13\r\n"
	                "Sec-WebSocket-Key: %s\r\n"
	                "\r\n",
	                *path ? path : "/", query ? "?" : "", query ? query : "", host, user_agent,
	                handshake->key);
	return handshake;
}

void handshake_free(struct handshake *handshake)
{
	if (!handshake)
		return;
	g_free(handshake->key);
	g_string_free(handshake->request, true);
	g_string_free(handshake->reply, true);
	g_free(handshake);
}

/* A server shows that it speaks WebSocket by sending this digest of our key back. */
static char *expected_answer(const char *key)
{
	g_autoptr(GChecksum) sha1 = g_checksum_new(G_CHECKSUM_SHA1);
	g_autofree char *text = g_strconcat(key, KEY_SUFFIX, NULL);
	guint8 digest[SHA1_BYTES];
	gsize size = sizeof digest;

	g_checksum_update(sha1, (const guchar *)text, -1);
	g_checksum_get_digest(sha1, digest, &size);
	return g_base64_encode(digest, size);
}

static bool check_reply(const struct handshake *handshake, struct error *err)
{
	const char *reply = handshake->reply->str;
	g_autofree char *answer = expected_answer(handshake->key);
	gint64 status = g_ascii_strtoll(reply + strcspn(reply, " "), NULL, 10);

	if (!g_str_has_prefix(reply, "HTTP/"))
		return error_set(err, "the server does not speak HTTP");
	if (status != SWITCHING_PROTOCOLS)
		return error_set(err, "the server answered with HTTP status %d", (int)status);
	if (!strstr(reply, answer))
		return error_set(err, "the server gave a wrong answer to the WebSocket handshake");
	return true;
}

static bool has_ended(const GString *reply)
{
	return reply->len >= 4 && memcmp(reply->str + reply->len - 4, "\r\n\r\n", 4) == 0;
}

enum handshake_status handshake_continue(struct handshake *handshake, struct connection *connection,
                                         struct error *err)
{
	GString *request = handshake->request, *reply = handshake->reply;
	ssize_t count = 1;
	char byte;

	while (request->len > 0 &&
	       (count = connection_write(connection, request->str, request->len, err)) > 0)
		g_string_erase(request, 0, count);
	while (count > 0 && (count = connection_read(connection, &byte, 1, err)) > 0) {
		if (has_ended(g_string_append_c(reply, byte)))
			return check_reply(handshake, err) ? HANDSHAKE_DONE : HANDSHAKE_FAILED;
		if (reply->len >> 10 >= MAX_REPLY_KIB) {
			error_set(err, "the server's headers pass %d KiB", MAX_REPLY_KIB);
			return HANDSHAKE_FAILED;
		}
	}
	return count == 0 ? HANDSHAKE_WAITING : HANDSHAKE_FAILED;
}
