#include "adapters/matrix/common/api_reply.h"

#include <string.h>

#include "adapters/matrix/common/event.h"

enum { USUAL_WAIT_MS = 5000, SHORTEST_WAIT_MS = 50, LONGEST_WAIT_MS = 60 * 60 * 1000 };

/* The header is the newer way, but counts in whole seconds, so the body's figure comes first. */
static unsigned wait_asked(const struct http_reply *http)
{
	const json_t *in_body = json_object_get(http->json, "retry_after_ms");
	const char *in_header = http_header(http, "Retry-After");
	double wait_ms = USUAL_WAIT_MS;
	guint64 seconds;

	if (json_is_number(in_body))
		wait_ms = json_number_value(in_body);
	else if (in_header &&
	         g_ascii_string_to_unsigned(in_header, 10, 0, G_MAXINT, &seconds, NULL))
		wait_ms = 1000.0 * (double)seconds;
	return (unsigned)CLAMP(wait_ms, SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
}

/* A refusal without an errcode comes from a proxy, and says nothing about the request. */
static enum api_outcome outcome_of(const struct http_reply *http, const char *errcode)
{
	if (http->status / 100 == 2 && http->json)
		return API_OK;
	if (http->status == 429)
		return API_LIMITED;
	if (http->status / 100 == 4 && http->status != 408 && *errcode)
		return API_REFUSED;
	return API_TROUBLE;
}

static void describe(GString *why, const struct http_reply *http, const char *errcode)
{
	const char *error = field_text(http->json, "error");

	if (http->error)
		g_string_append(why, http->error);
	else if (*errcode)
		g_string_printf(why, "HTTP %d, %s: %s", http->status, errcode, error ? error : "");
	else if (http->status / 100 == 3)
		g_string_printf(why, "HTTP %d, a redirect, which is not followed", http->status);
	else
		g_string_printf(why, "HTTP %d, with a reply that is not Matrix's", http->status);
}

struct api_reply api_reply_read(const struct http_reply *http, const GPtrArray *secrets)
{
	const char *errcode = field_text(http->json, "errcode");
	g_autoptr(GString) why = g_string_new(NULL);
	struct api_reply reply = {
		.status = http->status,
		.json = http->json,
		.size = http->size,
		.errcode = errcode && http->status >= 400 ? errcode : "",
		.location = http->status / 100 == 3 ? http_header(http, "Location") : NULL,
		.too_large = http->failure == HTTP_TOO_LARGE,
	};

	reply.outcome = outcome_of(http, reply.errcode);
	if (reply.outcome == API_LIMITED)
		reply.wait_ms = wait_asked(http);
	describe(why, http, reply.errcode);
	for (guint i = 0; i < secrets->len; i++)
		g_string_replace(why, secrets->pdata[i], "***", 0);
	g_strlcpy(reply.why, why->str, sizeof reply.why);

	const char *end;

	g_utf8_validate(reply.why, -1, &end);
	reply.why[end - reply.why] = '\0';
	return reply;
}
