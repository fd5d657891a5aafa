/* daemon/play/phrases.h: other ways to say a command, which daemon/text/phrases.txt lists. */
#pragma once

#include "daemon/play/context.h"

struct phrase {
	const char *command; /* in its plain form, with its arguments; NULL if none was found */
	bool asks; /* the phrase only suggests that command */
	bool for_anyone; /* and not only for players */
};

/*
 * The longest phrase that the folded `text` begins with, unless a command's own name is longer.
 * With `in_sentence`, a phrase for a look may have any words after it.
 */
struct phrase find_phrase(const struct context *ctx, const char *text, bool in_sentence);
