/* adapters/matrix/common/api_reply.h: what an HTTP reply means in Matrix's terms. For api.c. */
#pragma once

#include "adapters/matrix/common/api.h"
#include "adapters/net/http.h"

/* The result borrows from `http`. None of `secrets`, which are strings, appears in its `why`. */
struct api_reply api_reply_read(const struct http_reply *http, const GPtrArray *secrets);
