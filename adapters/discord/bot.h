/*
 * adapters/discord/bot.h: the parts of the adapter, as they see each other. discord.c owns them.
 *
 *     shards -> gateway -> dispatch -> inbox (with backlog) -> the daemon
 *                             \-> interactions, guilds, channel_access
 *     the daemon -> sender, editor, threads -> payload (with emoji) -> rest
 */
#pragma once

#include "adapters/discord/fields.h"
#include "adapters/discord/setup.h"

struct bot {
	uv_loop_t *loop;
	struct chat_sink *sink;
	struct discord_setup setup;
	snowflake user, application; /* 0 until the first session is ready */
	bool lacks_content; /* Discord shows us only the messages that mention us */

	struct rest *rest;
	struct shards *shards;

	struct guilds *guilds;
	struct positions *positions;
	struct inbox *inbox;
	struct interactions *interactions;
	struct sender *sender;
	struct editor *editor;
	struct threads *threads;
	struct emoji *emoji;
	struct channel_access *access;
	struct member_check *member_check;
};

/* Makes and frees the parts from `guilds` on, which have no connection of their own. */
void bot_create_parts(struct bot *bot);
void bot_free_parts(struct bot *bot); /* its requests must have been halted */

/* Stops for good, a moment later. `why` says in one sentence what the operator must fix. */
void bot_give_up(struct bot *bot, const char *why);
