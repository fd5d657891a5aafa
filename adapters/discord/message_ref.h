/*
 * adapters/discord/message_ref.h: what it takes to edit a message, as the id that the daemon keeps.
 * A message that only one person sees can be reached only with the token of an interaction: the one
 * that it answered, or a press of one of its buttons.
 */
#pragma once

#include "adapters/discord/fields.h"

struct message_ref {
	snowflake message;
	snowflake channel; /* 0 if it takes the token */
	snowflake interaction;
	const char *token;
	bool original; /* it is what that interaction's "@original" names */
};

char *message_ref_write(const struct message_ref *ref); /* the caller frees it */
/* The token is borrowed from `text`. */
bool message_ref_read(const char *text, struct message_ref *out);
