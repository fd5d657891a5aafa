#include "adapters/discord/channel_access.h"

#include "adapters/discord/permissions.h"

struct channel_access {
	struct bot *bot;
	GHashTable *watched;
	GHashTable *silent_shards; /* a set of their numbers */
	int shard_count;
};

struct watch {
	snowflake channel, parent, guild;
	bool paused;
};

struct channel_access *access_new(struct bot *bot)
{
	struct channel_access *access = g_new0(struct channel_access, 1);

	access->bot = bot;
	access->watched = id_table_new(g_free);
	access->silent_shards = g_hash_table_new(NULL, NULL);
	return access;
}

void access_free(struct channel_access *access)
{
	g_hash_table_unref(access->watched);
	g_hash_table_unref(access->silent_shards);
	g_free(access);
}

static struct watch *watch_of(struct channel_access *access, snowflake id)
{
	const struct guild_channel *channel = guilds_channel(access->bot->guilds, id);
	struct watch *watch = g_hash_table_lookup(access->watched, &id);

	if (!watch) {
		watch = g_new0(struct watch, 1);
		watch->channel = id;
		g_hash_table_add(access->watched, watch);
	}
	if (channel) {
		watch->parent = channel->parent;
		watch->guild = channel->guild->id;
	}
	return watch;
}

static void set_paused(struct channel_access *access, struct watch *watch, bool paused)
{
	struct chat_sink *sink = access->bot->sink;

	if (watch->paused == paused)
		return;
	watch->paused = paused;
	sink->reachable(sink, id_text(watch->channel).digits, !paused);
}

static bool is_barred(const struct bot *bot, snowflake channel)
{
	return permissions_lacking(bot->guilds, channel, bot->user, MAY_SEND);
}

void access_watch(struct channel_access *access, snowflake channel)
{
	struct watch *watch = watch_of(access, channel);

	if (is_barred(access->bot, channel))
		set_paused(access, watch, true);
}

bool access_is_heard(struct channel_access *access, snowflake channel, snowflake guild)
{
	if (g_hash_table_size(access->silent_shards) == 0 ||
	    !g_hash_table_contains(access->silent_shards,
	                           GINT_TO_POINTER(id_shard(guild, access->shard_count))))
		return true;
	struct watch *watch = watch_of(access, channel);

	watch->guild = guild;
	set_paused(access, watch, true);
	return false;
}

void access_trying(struct channel_access *access, snowflake channel)
{
	watch_of(access, channel)->paused = false;
}

void access_refused(struct channel_access *access, snowflake channel)
{
	watch_of(access, channel)->paused = true;
}

static void for_each_within(struct channel_access *access, snowflake place,
                            void (*visit)(struct channel_access *, struct watch *))
{
	GHashTableIter all;
	gpointer next;

	g_hash_table_iter_init(&all, access->watched);
	while (place && g_hash_table_iter_next(&all, &next, NULL)) {
		struct watch *watch = next;

		if (watch->channel == place || watch->parent == place || watch->guild == place)
			visit(access, watch);
	}
}

static void lose(struct channel_access *access, struct watch *watch)
{
	set_paused(access, watch, true);
}

void access_lost(struct channel_access *access, snowflake place)
{
	for_each_within(access, place, lose);
}

static void review(struct channel_access *access, struct watch *watch)
{
	const struct guilds *guilds = access->bot->guilds;
	const struct guild_channel *channel = guilds_channel(guilds, watch->channel);

	if (!channel || !channel->guild->available)
		return;
	if (channel->parent && !guilds_channel(guilds, channel->parent))
		return;
	/* A post usually reopens an archived thread, so being archived changes nothing. */
	if (is_barred(access->bot, channel->id))
		set_paused(access, watch, true);
	else if (!channel->archived)
		set_paused(access, watch, false);
}

void access_review(struct channel_access *access, snowflake place)
{
	for_each_within(access, place, review);
}

void access_shard_changed(struct channel_access *access, int shard, int count, bool heard)
{
	GHashTableIter all;
	gpointer next;

	access->shard_count = count;
	if (heard)
		g_hash_table_remove(access->silent_shards, GINT_TO_POINTER(shard));
	else
		g_hash_table_add(access->silent_shards, GINT_TO_POINTER(shard));
	g_hash_table_iter_init(&all, access->watched);
	while (g_hash_table_iter_next(&all, &next, NULL)) {
		struct watch *watch = next;

		if (watch->guild && id_shard(watch->guild, count) == shard)
			set_paused(access, watch, !heard || is_barred(access->bot, watch->channel));
	}
}
