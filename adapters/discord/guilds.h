/*
 * adapters/discord/guilds.h: what we know of the servers that the bot is in, which Discord's API
 * calls guilds. It is fed the gateway's events, takes any JSON at all, and does no I/O.
 * What it hands out holds until the next event.
 */
#pragma once

#include "adapters/discord/fields.h"

struct guild_role {
	snowflake id;
	uint64_t permissions;
	char *folded_name;
};

struct overwrite {
	snowflake subject; /* a role or a member */
	uint64_t allow, deny;
};

struct guild {
	snowflake id, owner;
	GHashTable *roles, *channels;
	GArray *own_roles; /* the bot's; NULL while they are unknown */
	snowflake managed_role; /* the one that Discord made for the bot, under the bot's name */
	bool available;
	bool missed; /* was unavailable, and its messages of that time are yet to be fetched */
};

struct guild_channel {
	snowflake id;
	struct guilds *guilds;
	struct guild *guild;
	snowflake parent; /* 0 unless it is a thread */
	char *name;
	GArray *overwrites;
	bool archived, locked;
	bool has_threads; /* it is of a type whose messages can start one */
};

struct guilds *guilds_new(void);
void guilds_free(struct guilds *guilds);

/* Takes in a gateway event. Returns the channel or the guild that it has changed, or 0. */
snowflake guilds_apply(struct guilds *guilds, const char *event, const json_t *data);
/* Adds a thread that the gateway has not told of, such as an archived one. */
void guilds_learn_thread(struct guilds *guilds, snowflake guild, const json_t *channel);

struct guild *guilds_find(const struct guilds *guilds, snowflake guild);
const struct guild_channel *guilds_channel(const struct guilds *guilds, snowflake channel);
/* Whether a new session has named guilds that it has not yet described. */
bool guilds_awaited(const struct guilds *guilds);
void guilds_stop_awaiting(struct guilds *guilds);
/* Clears `missed` for those that are available. */
void guilds_caught_up(struct guilds *guilds);
