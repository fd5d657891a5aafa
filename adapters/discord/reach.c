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

void reach_trying(struct reach *reach, snowflake channel)
{
	watch_of(reach, channel)->paused = false;
}

void reach_refused(struct reach *reach, snowflake channel)
{
	watch_of(reach, channel)->paused = true;
}

static void for_each_within(struct reach *reach, snowflake place,
                            void (*visit)(struct reach *, struct watch *))
{
	GHashTableIter all;
	gpointer next;

	g_hash_table_iter_init(&all, reach->watched);
	while (place && g_hash_table_iter_next(&all, &next, NULL)) {
		struct watch *watch = next;

		if (watch->channel == place || watch->parent == place || watch->guild == place)
			visit(reach, watch);
	}
}

static void lose(struct reach *reach, struct watch *watch)
{
	set_paused(reach, watch, true);
}

void reach_lost(struct reach *reach, snowflake place)
{
	for_each_within(reach, place, lose);
}

static void review(struct reach *reach, struct watch *watch)
{
	const struct guilds *guilds = reach->bot->guilds;
	const struct guild_channel *channel = guilds_channel(guilds, watch->channel);

	if (!channel || !channel->guild->available)
		return;
	if (channel->parent && !guilds_channel(guilds, channel->parent))
		return;
	/* A post usually reopens an archived thread, so being archived changes nothing. */
	if (is_barred(reach->bot, channel->id))
		set_paused(reach, watch, true);
	else if (!channel->archived)
		set_paused(reach, watch, false);
}

void reach_review(struct reach *reach, snowflake place)
{
	for_each_within(reach, place, review);
}
