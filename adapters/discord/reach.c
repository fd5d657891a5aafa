#include "adapters/discord/reach.h"

#include "adapters/discord/permissions.h"

struct reach {
	struct bot *bot;
	GHashTable *watched;
};

struct watch {
	snowflake channel, parent, guild;
	bool paused;
};

struct reach *reach_new(struct bot *bot)
{
	struct reach *reach = g_new0(struct reach, 1);

	reach->bot = bot;
	reach->watched = id_table_new(g_free);
	return reach;
}

void reach_free(struct reach *reach)
{
	g_hash_table_unref(reach->watched);
	g_free(reach);
}

static struct watch *watch_of(struct reach *reach, snowflake id)
{
	const struct guild_channel *channel = guilds_channel(reach->bot->guilds, id);
	struct watch *watch = g_hash_table_lookup(reach->watched, &id);

	if (!watch) {
		watch = g_new0(struct watch, 1);
		watch->channel = id;
		g_hash_table_add(reach->watched, watch);
	}
	if (channel) {
		watch->parent = channel->parent;
		watch->guild = channel->guild->id;
	}
	return watch;
}

static void set_paused(struct reach *reach, struct watch *watch, bool paused)
{
	struct chat_sink *sink = reach->bot->sink;

	if (watch->paused == paused)
		return;
	watch->paused = paused;
	sink->reachable(sink, id_text(watch->channel).digits, !paused);
}

static bool is_barred(const struct bot *bot, snowflake channel)
{
	return permissions_lacking(bot->guilds, channel, bot->user, MAY_SEND);
}

void reach_watch(struct reach *reach, snowflake channel)
{
	struct watch *watch = watch_of(reach, channel);

	if (is_barred(reach->bot, channel))
		set_paused(reach, watch, true);
}

void reach_tried(struct reach *reach, snowflake channel, bool delivered)
{
	watch_of(reach, channel)->paused = !delivered;
}

void reach_lost(struct reach *reach, snowflake channel_or_guild)
{
	snowflake id = channel_or_guild;
	GHashTableIter all;
	gpointer next;

	g_hash_table_iter_init(&all, reach->watched);
	while (id && g_hash_table_iter_next(&all, &next, NULL)) {
		struct watch *watch = next;

		if (watch->channel == id || watch->parent == id || watch->guild == id)
			set_paused(reach, watch, true);
	}
}

void reach_review(struct reach *reach, snowflake guild)
{
	GHashTableIter all;
	gpointer next;

	g_hash_table_iter_init(&all, reach->watched);
	while (g_hash_table_iter_next(&all, &next, NULL)) {
		struct watch *watch = next;
		const struct guild_channel *channel =
			guilds_channel(reach->bot->guilds, watch->channel);

		if (!channel || channel->guild->id != guild || !channel->guild->available)
			continue;
		if (channel->parent && !guilds_channel(reach->bot->guilds, channel->parent))
			continue;
		/* A post usually reopens an archived thread, so that alone changes nothing. */
		if (is_barred(reach->bot, channel->id))
			set_paused(reach, watch, true);
		else if (!channel->archived)
			set_paused(reach, watch, false);
	}
}
