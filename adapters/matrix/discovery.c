#include "adapters/matrix/discovery.h"

#include "adapters/matrix/event.h"
#include "adapters/net/url.h"

enum { MOST_REDIRECTS = 5, LARGEST_FILE = 64 * 1024 };

struct search {
	struct api *api;
	char *origin; /* https:// and the server's name */
	char *url; /* being asked */
	int redirects;
	discovered_fn *found;
	void *arg;
};

static void on_file(void *arg, const struct api_reply *reply);

static void ask(struct search *search, unsigned delay_ms)
{
	struct api_request request = {
		.url = search->url,
		.delay_ms = delay_ms,
		.max_reply = LARGEST_FILE,
	};

	api_call(search->api, &request, on_file, search);
}

/* The password goes where this file says, so every step towards it must be encrypted. */
static bool follow_redirect(struct search *search, const char *location)
{
	char *next = g_uri_resolve_relative(search->url, location, G_URI_FLAGS_ENCODED, NULL);

	if (!next || !g_str_has_prefix(next, "https://") || ++search->redirects > MOST_REDIRECTS) {
		g_free(next);
		return false;
	}
	g_free(search->url);
	search->url = next;
	ask(search, 0);
	return true;
}

static char *base_url_in(const struct search *search, const struct api_reply *reply,
                         struct error *err)
{
	const char *named = field_text(json_object_get(reply->json, "m.homeserver"), "base_url");

	if (reply->status == 404)
		return g_strdup(search->origin);
	if (reply->outcome != API_OK)
		error_set(err, "%s", reply->why);
	else if (!named)
		error_set(err, "it names no homeserver");
	else if (!g_str_has_prefix(named, "https://") && !url_is_loopback(search->origin))
		error_set(err, "it names a homeserver without https");
	else if (url_check_base(named, err))
		return url_without_slash(named);
	return NULL;
}

static void on_file(void *arg, const struct api_reply *reply)
{
	struct search *search = arg;

	if (reply->location && follow_redirect(search, reply->location))
		return;
	if (reply->outcome != API_CLOSED) {
		struct error err = { 0 };
		g_autofree char *base_url = base_url_in(search, reply, &err);

		error_prefix(&err, "cannot find the homeserver from %s/.well-known/matrix/client: ",
		             search->origin);
		search->found(search->arg, base_url, base_url ? NULL : err.text);
	}
	g_free(search->origin);
	g_free(search->url);
	g_free(search);
}

void discover_homeserver(struct api *api, const char *user, unsigned delay_ms, discovered_fn *found,
                         void *arg)
{
	struct search *search = g_new(struct search, 1);

	*search = (struct search){ .api = api, .found = found, .arg = arg };
	search->origin = g_strconcat("https://", server_of(user), NULL);
	search->url = g_strconcat(search->origin, "/.well-known/matrix/client", NULL);
	ask(search, delay_ms);
}
