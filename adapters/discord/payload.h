/* adapters/discord/payload.h: a post as the body of a request that makes or edits a message. */
#pragma once

#include "adapters/discord/emoji.h"

enum { PAYLOAD_MAX_FILES = 10 };
enum { FLAG_EPHEMERAL = 1 << 6 };

bool payload_fits(const struct post *post);
/*
 * The caller owns it. It may ping those whom the post mentions, and nobody else. `emoji` may be
 * NULL, and is left out of a text that it would make too long.
 */
json_t *payload_of(const struct post *post, const struct emoji *emoji);
/* The same, with a `key` by which Discord knows a message that is sent again. */
json_t *payload_with_nonce(const struct post *post, const struct emoji *emoji, const char *key);
/* The same for the members of a struct edit. */
json_t *payload_of_edit(const struct post *post, bool keeps_files, const struct emoji *emoji);
