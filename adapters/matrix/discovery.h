/* adapters/matrix/discovery.h: finds a user's homeserver through /.well-known/matrix/client. */
#pragma once

#include "adapters/matrix/common/api.h"

/* Either `base_url` is set, or else `why` says what went wrong. */
typedef void discovered_fn(void *arg, const char *base_url, const char *why);

/* `found` runs once, later, unless the API is closed first. */
void discover_homeserver(struct api *api, const char *user, unsigned delay_ms, discovered_fn *found,
                         void *arg);
