/*
 * adapters/discord/inbound.h: what a person typed or pressed, read from Discord's JSON.
 * These functions are pure, and take any JSON at all.
 */
#pragma once

#include "adapters/discord/fields.h"

enum inbound_kind {
	INBOUND_MESSAGE,
	INBOUND_SLASH,
	INBOUND_PRESS,
	INBOUND_FORM,
	INBOUND_AUTOCOMPLETE
};

/* It owns all that it holds. */
struct inbound {
	enum inbound_kind kind;
	snowflake id, channel, user;
	snowflake guild; /* 0 in private */
	char *name; /* or NULL */
	char *text;
	GArray *roles; /* NULL unless Discord described the member */
	uint64_t permissions; /* in the channel; given with interactions only */
	char *token; /* of an interaction */
	char *private_message; /* as in struct line */
};

/* NULL for what is not a person's own plain message: bots, webhooks, notices and edits. */
struct inbound *inbound_from_message(const json_t *message);
/* NULL for a kind of interaction that we never offer. */
struct inbound *inbound_from_interaction(const json_t *interaction);
void inbound_free(struct inbound *inbound); /* accepts NULL */

/* Takes the nickname, roles and permissions from a guild member object. */
void inbound_add_member(struct inbound *inbound, const json_t *member);
/* What follows a leading mention of `user` or `role` in `text`, or NULL if it has none. */
const char *inbound_after_mention(const char *text, snowflake user, snowflake role);
