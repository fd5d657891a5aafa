#include "adapters/matrix/discovery.h"

#include "adapters/matrix/common/event.h"
#include "adapters/net/url.h"

enum { MOST_REDIRECTS = 5, LARGEST_FILE = 64 * 1024 };

struct lookup {
	struct api *api;
	char *origin; /* https:// and the server's name */
	char *url; /* being asked */
	int redirects;
	discovered_fn *found;
	void *arg;
};

static void on_file(void *arg, const struct api_reply *reply);

static void ask(struct lookup *lookup, unsigned delay_ms)
{
	struct api_request request = {
		.url = lookup->url,
		.delay_ms = delay_ms,
		.max_reply = LARGEST_FILE,
	};

	api_call(lookup->api, &request, on_file, lookup);
}

/* The password goes where this file says, so every step towards it must be encrypted. */
static bool follow_redirect(struct lookup *lookup, const char *location)
{
	char *next = g_uri_resolve_relative(lookup->url, location, G_URI_FLAGS_ENCODED, NULL);

	if (!next || !g_str_has_prefix(next, "https://") || ++lookup->redirects > MOST_REDIRECTS) {
		g_free(next);
		return false;
	}
	g_free(lookup->url);
	lookup->url = next;
	ask(lookup, 0);
	return true;
}

static char *base_url_in(const struct lookup *lookup, const struct api_reply *reply,
                         struct error *err)
{
	const char *named = field_text(json_object_get(reply->json, "m.homeserver"), "base_url");

	if (reply->status == 404)
		return g_strdup(lookup->origin);
	if (reply->outcome != API_OK)
		error_set(err, "%s", reply->why);
	else if (!named)
		error_set(err, "it names no homeserver");
	else if (!g_str_has_prefix(named, "https://") && !url_is_loopback(lookup->origin))
		error_set(err, "it names a homeserver without https");
	else if (url_check_base(named, err))
		return url_without_slash(named);
	return NULL;
}

static void on_file(void *arg, const struct api_reply *reply)
{
	struct lookup *lookup = arg;

	if (reply->location && follow_redirect(lookup, reply->location))
		return;
	if (reply->outcome != API_CLOSED) {
		struct error err = { 0 };
		g_autofree char *base_url = base_url_in(lookup, reply, &err);

		error_prefix(&err, "cannot find the homeserver from %s/.well-known/matrix/client: ",
		             lookup->origin);
		lookup->found(lookup->arg, base_url, base_url ? NULL : err.text);
	}
	g_free(lookup->origin);
	g_free(lookup->url);
	g_free(lookup);
}

void discover_homeserver(struct api *api, const char *user, unsigned delay_ms, discovered_fn *found,
                         void *arg)
{
	struct lookup *lookup = g_new(struct lookup, 1);

	*lookup = (struct lookup){ .api = api, .found = found, .arg = arg };
	lookup->origin = g_strconcat("https://", server_of(user), NULL);
	lookup->url = g_strconcat(lookup->origin, "/.well-known/matrix/client", NULL);
	ask(lookup, delay_ms);
}
