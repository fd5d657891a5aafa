/*
 * daemon/play/message.h: finds the commands in a message. Its first line that is not a quote
 * decides. If that is a command, those right under it follow as a chain, and the rest is talk.
 */
#pragma once

#include "daemon/play/context.h"

enum { MAX_COMMAND_CHARACTERS = 500 };

struct message_text {
	const char *text; /* folded, without prefixes, and with `;` between lines */
	bool has_prefix, has_talk, too_long;
};

/* Of the context's line. The context owns the text. */
struct message_text read_message(struct context *ctx);
/* Moves `*text` past a prefix that works here, if it starts with one. */
bool skip_any_prefix(const struct context *ctx, const char **text);
/* Whether a word, a number or an emoji comes first, as it does not in "!!!" or "!?". */
bool opens_with_word(const char *text);
