/* adapters/discord/markdown.h: the text of a post in Discord's markdown. */
#pragma once

#include "adapters/discord/emoji.h"

/*
 * The caller frees it. Nothing in a span can format, link or mention more than its style says.
 * `emoji` may be NULL.
 */
char *markdown_of(const struct post *post, const struct emoji *emoji);
