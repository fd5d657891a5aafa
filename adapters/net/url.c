#include "adapters/net/url.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <glib.h>
#include <string.h>

/* Read by libcurl's own parser, so that what is checked is what is connected to. NULL if absent. */
static char *part_of(const char *url, CURLUPart which)
{
	CURLU *parsed = curl_url();
	char *part = NULL, *copy;

	if (curl_url_set(parsed, CURLUPART_URL, url, CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK)
		curl_url_get(parsed, which, &part, 0);
	copy = g_strdup(part);
	curl_free(part);
	curl_url_cleanup(parsed);
	return copy;
}

bool url_is_loopback(const char *url)
{
	g_autofree char *host = part_of(url, CURLUPART_HOST);
	struct in_addr address;

	if (!host)
		return false;
	if (inet_pton(AF_INET, host, &address) == 1)
		return ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
	return g_ascii_strcasecmp(host, "localhost") == 0 || strcmp(host, "[::1]") == 0;
}

bool url_check_form(const char *url, struct error *err)
{
	g_autofree char *scheme = part_of(url, CURLUPART_SCHEME);
	g_autofree char *user = part_of(url, CURLUPART_USER);

	if (g_strcmp0(scheme, "https") != 0 && g_strcmp0(scheme, "http") != 0)
		return error_set(err, "it must be an address such as https://example.org");
	if (user || strpbrk(url, "?#"))
		return error_set(err, "the address must not hold a login, a '?' or a '#'");
	return true;
}

bool url_is_exposed(const char *url)
{
	g_autofree char *scheme = part_of(url, CURLUPART_SCHEME);

	return g_strcmp0(scheme, "https") != 0 && !url_is_loopback(url);
}

bool url_check_base(const char *url, struct error *err)
{
	if (!url_check_form(url, err))
		return false;
	if (url_is_exposed(url))
		return error_set(err, "plain http is allowed on loopback only; use https://");
	return true;
}

char *url_without_slash(const char *url)
{
	size_t length = strlen(url);

	while (length > 0 && url[length - 1] == '/')
		length--;
	return g_strndup(url, length);
}
