/* adapters/net/url.h: checks the address of a server before a token is sent there. */
#pragma once

#include "base/error.h"

/* Whether the host is `localhost` or a loopback address. Takes any scheme, ws:// too. */
bool url_is_loopback(const char *url);
/* Whether `url` is http or https with a host, and holds no login, query or fragment. */
bool url_check_form(const char *url, struct error *err);
/* Whether a URL of good form would carry a token unencrypted beyond this machine. */
bool url_is_exposed(const char *url);
/* Good form, and https or else plain http on loopback. An error never repeats the URL. */
bool url_check_base(const char *url, struct error *err);
/* A copy without closing slashes, ready for a path to be added. The caller frees it. */
char *url_without_slash(const char *url);
