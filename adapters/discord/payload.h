/* adapters/discord/payload.h: a post as the body of a request that makes a message. */
#pragma once

#include "adapters/post.h"

enum { PAYLOAD_MAX_FILES = 10 };
enum { FLAG_EPHEMERAL = 1 << 6 };

bool payload_fits(const struct post *post);
/* The caller owns it. It may ping those whom the post mentions, and nobody else. */
json_t *payload_of(const struct post *post);
