/* daemon/commands/users.h: reads a user who need not have a seat, or have spoken. */
#pragma once

#include "daemon/play/context.h"

/* The context owns both. The name is the id where no other is known. */
struct user {
	const char *id, *name;
};

/*
 * `text` is a mention, or the whole name of the sender or of one player on the ladder, or an id
 * where those are names. Returns false once it has refused.
 */
bool read_user(struct context *ctx, const char *text, struct user *out);
