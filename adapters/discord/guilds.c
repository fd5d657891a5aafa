#include "adapters/discord/guilds.h"

#include "base/array.h"

enum { TEXT_TYPE = 0, ANNOUNCEMENT_TYPE = 5, FIRST_THREAD_TYPE = 10, LAST_THREAD_TYPE = 12 };

struct guilds {
	snowflake self;
	GHashTable *all;
	GHashTable *channels; /* of all guilds, which own them */
	GHashTable *awaited; /* guilds, borrowed */
};

static void role_free(void *arg)
{
	struct guild_role *role = arg;

	g_free(role->folded_name);
	g_free(role);
}

static void channel_free(void *arg)
{
	struct guild_channel *channel = arg;

	g_hash_table_remove(channel->guilds->channels, channel);
	g_free(channel->name);
	g_array_unref(channel->overwrites);
	g_free(channel);
}

static void guild_free(void *arg)
{
	struct guild *guild = arg;

	g_hash_table_unref(guild->roles);
	g_hash_table_unref(guild->channels);
	g_clear_pointer(&guild->own_roles, g_array_unref);
	g_free(guild);
}

struct guilds *guilds_new(void)
{
	struct guilds *guilds = g_new0(struct guilds, 1);

	guilds->all = id_table_new(guild_free);
	guilds->channels = id_table_new(NULL);
	guilds->awaited = id_table_new(NULL);
	return guilds;
}

void guilds_free(struct guilds *guilds)
{
	g_hash_table_unref(guilds->awaited);
	g_hash_table_unref(guilds->all);
	g_hash_table_unref(guilds->channels);
	g_free(guilds);
}

struct guild *guilds_find(const struct guilds *guilds, snowflake guild)
{
	return g_hash_table_lookup(guilds->all, &guild);
}

const struct guild_channel *guilds_channel(const struct guilds *guilds, snowflake channel)
{
	return g_hash_table_lookup(guilds->channels, &channel);
}

static struct guild *find_or_add(struct guilds *guilds, snowflake id)
{
	struct guild *guild = guilds_find(guilds, id);

	if (guild || !id)
		return guild;
	guild = g_new0(struct guild, 1);
	guild->id = id;
	guild->roles = id_table_new(role_free);
	guild->channels = id_table_new(channel_free);
	g_hash_table_add(guilds->all, guild);
	return guild;
}

typedef void change_fn(struct guilds *, struct guild *, const json_t *data);

static void for_each(struct guilds *guilds, struct guild *guild, const json_t *data,
                     const char *list, change_fn *change)
{
	const json_t *item;
	size_t i;

	json_array_foreach(json_object_get(data, list), i, item)
		change(guilds, guild, item);
}

static void put_role(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	const char *name = field_text(data, "name");
	struct guild_role *role = g_new(struct guild_role, 1);

	role->id = field_id(data, "id");
	role->permissions = field_id(data, "permissions");
	role->folded_name = g_utf8_casefold(name ? name : "", -1);
	if (field_id(json_object_get(data, "tags"), "bot_id") == guilds->self)
		guild->managed_role = role->id;
	g_hash_table_add(guild->roles, role);
}

static void on_role(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	put_role(guilds, guild, json_object_get(data, "role"));
}

static void on_role_gone(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	g_hash_table_remove(guild->roles, &(snowflake){ field_id(data, "role_id") });
}

static void on_member(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	if (field_id(json_object_get(data, "user"), "id") != guilds->self)
		return;
	g_clear_pointer(&guild->own_roles, g_array_unref);
	guild->own_roles = field_ids(data, "roles");
}

static GArray *read_overwrites(const json_t *channel)
{
	GArray *overwrites = g_array_new(false, false, sizeof(struct overwrite));
	const json_t *item;
	size_t i;

	json_array_foreach(json_object_get(channel, "permission_overwrites"), i, item) {
		struct overwrite overwrite = {
			.subject = field_id(item, "id"),
			.allow = field_id(item, "allow"),
			.deny = field_id(item, "deny"),
		};

		g_array_append_val(overwrites, overwrite);
	}
	return overwrites;
}

static bool is_thread(const json_t *channel)
{
	json_int_t type = field_number(channel, "type");

	return type >= FIRST_THREAD_TYPE && type <= LAST_THREAD_TYPE;
}

static void on_channel_gone(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	const struct guild_channel *channel = guilds_channel(guilds, field_id(data, "id"));

	if (channel)
		g_hash_table_remove(channel->guild->channels, channel);
}

static void on_channel(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	const json_t *thread = json_object_get(data, "thread_metadata");
	json_int_t type = field_number(data, "type");
	struct guild_channel *channel;

	if (!field_id(data, "id"))
		return;
	on_channel_gone(guilds, guild, data);
	channel = g_new(struct guild_channel, 1);
	*channel = (struct guild_channel){
		.id = field_id(data, "id"),
		.guilds = guilds,
		.guild = guild,
		.parent = is_thread(data) ? field_id(data, "parent_id") : 0, /* else a category */
		.name = g_strdup(field_text(data, "name")),
		.overwrites = read_overwrites(data),
		.archived = field_flag(thread, "archived"),
		.locked = field_flag(thread, "locked"),
		.has_threads = type == TEXT_TYPE || type == ANNOUNCEMENT_TYPE,
	};
	g_hash_table_add(guild->channels, channel);
	g_hash_table_add(guilds->channels, channel);
}

static void on_threads(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	for_each(guilds, guild, data, "threads", on_channel);
}

void guilds_learn_thread(struct guilds *guilds, snowflake guild, const json_t *channel)
{
	struct guild *home = guilds_find(guilds, guild);

	if (home && is_thread(channel) && !guilds_channel(guilds, field_id(channel, "id")))
		on_channel(guilds, home, channel);
}

static void on_guild_update(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	guild->owner = field_id(data, "owner_id");
	for_each(guilds, guild, data, "roles", put_role);
}

static void on_guild_gone(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	g_hash_table_remove(guilds->awaited, guild);
	guild->available = false;
	guild->missed = true;
	if (!field_flag(data, "unavailable"))
		g_hash_table_remove(guilds->all, guild);
}

static void on_guild(struct guilds *guilds, struct guild *guild, const json_t *data)
{
	if (field_flag(data, "unavailable")) {
		on_guild_gone(guilds, guild, data);
		return;
	}
	g_hash_table_remove(guilds->awaited, guild);
	g_hash_table_remove_all(guild->roles);
	g_hash_table_remove_all(guild->channels);
	guild->available = true;
	on_guild_update(guilds, guild, data);
	for_each(guilds, guild, data, "members", on_member);
	for_each(guilds, guild, data, "channels", on_channel);
	on_threads(guilds, guild, data);
}

static void await_guild(struct guilds *guilds, struct guild *none, const json_t *data)
{
	struct guild *guild = find_or_add(guilds, field_id(data, "id"));

	if (!guild)
		return;
	guild->available = false;
	guild->missed = true;
	g_hash_table_add(guilds->awaited, guild);
}

static const struct {
	const char *event;
	const char *key; /* of the guild's id in the event */
	change_fn *change;
} changes[] = {
	{ "GUILD_CREATE", "id", on_guild },
	{ "GUILD_UPDATE", "id", on_guild_update },
	{ "GUILD_DELETE", "id", on_guild_gone },
	{ "GUILD_ROLE_CREATE", "guild_id", on_role },
	{ "GUILD_ROLE_UPDATE", "guild_id", on_role },
	{ "GUILD_ROLE_DELETE", "guild_id", on_role_gone },
	{ "GUILD_MEMBER_UPDATE", "guild_id", on_member },
	{ "CHANNEL_CREATE", "guild_id", on_channel },
	{ "CHANNEL_UPDATE", "guild_id", on_channel },
	{ "CHANNEL_DELETE", "guild_id", on_channel_gone },
	{ "THREAD_CREATE", "guild_id", on_channel },
	{ "THREAD_UPDATE", "guild_id", on_channel },
	{ "THREAD_DELETE", "guild_id", on_channel_gone },
	{ "THREAD_LIST_SYNC", "guild_id", on_threads },
};

snowflake guilds_apply(struct guilds *guilds, const char *event, const json_t *data)
{
	if (strcmp(event, "READY") == 0) {
		guilds->self = field_id(json_object_get(data, "user"), "id");
		for_each(guilds, NULL, data, "guilds", await_guild);
	}
	for (int i = 0; i < COUNT_OF(changes); i++) {
		snowflake id;

		if (strcmp(event, changes[i].event) != 0)
			continue;
		id = field_id(data, changes[i].key);
		if (id)
			changes[i].change(guilds, find_or_add(guilds, id), data);
		/* Events about roles and members have no id of their own. */
		return field_id(data, "id") ? field_id(data, "id") : id;
	}
	return 0;
}

bool guilds_awaited(const struct guilds *guilds)
{
	return g_hash_table_size(guilds->awaited) > 0;
}

void guilds_stop_awaiting(struct guilds *guilds)
{
	g_hash_table_remove_all(guilds->awaited);
}

static void clear_missed(gpointer key, gpointer value, gpointer arg)
{
	struct guild *guild = value;

	if (guild->available)
		guild->missed = false;
}

void guilds_caught_up(struct guilds *guilds)
{
	g_hash_table_foreach(guilds->all, clear_missed, NULL);
}
