#include "adapters/discord/permissions.h"

#include "base/array.h"

static uint64_t of_role(const struct guild *guild, snowflake id)
{
	const struct guild_role *role = g_hash_table_lookup(guild->roles, &id);

	return role ? role->permissions : 0;
}

/* Those for everyone apply first, then those for the member's roles together, then their own. */
static uint64_t overwritten(uint64_t permissions, const struct guild_channel *channel,
                            snowflake user, const GArray *roles)
{
	struct overwrite everyone = { 0 }, by_role = { 0 }, own = { 0 };

	for (guint i = 0; i < channel->overwrites->len; i++) {
		struct overwrite next = g_array_index(channel->overwrites, struct overwrite, i);

		if (next.subject == channel->guild->id) {
			everyone = next;
		} else if (next.subject == user) {
			own = next;
		} else if (ids_contain(roles, next.subject)) {
			by_role.allow |= next.allow;
			by_role.deny |= next.deny;
		}
	}
	permissions = (permissions & ~everyone.deny) | everyone.allow;
	permissions = (permissions & ~by_role.deny) | by_role.allow;
	return (permissions & ~own.deny) | own.allow;
}

static uint64_t in_thread(uint64_t inherited, const struct guild_channel *thread)
{
	bool shut_out = thread->locked && !(inherited & MAY_MANAGE_THREADS);

	if (shut_out || !(inherited & MAY_SEND_IN_THREADS))
		return inherited & ~MAY_SEND;
	return inherited | MAY_SEND;
}

/* What a member with `roles` may do. In a thread, MAY_SEND says whether they may send there. */
static uint64_t permissions_in(const struct guild_channel *channel, snowflake user,
                               const GArray *roles)
{
	const struct guild *guild = channel->guild;
	const struct guild_channel *parent = guilds_channel(channel->guilds, channel->parent);
	uint64_t permissions = of_role(guild, guild->id); /* @everyone */

	for (guint i = 0; roles && i < roles->len; i++)
		permissions |= of_role(guild, g_array_index(roles, snowflake, i));
	if (user == guild->owner || permissions & MAY_ADMINISTER)
		return UINT64_MAX;
	permissions = overwritten(permissions, parent ? parent : channel, user, roles);
	if (!(permissions & MAY_VIEW))
		return 0;
	return channel->parent ? in_thread(permissions, channel) : permissions;
}

uint64_t permissions_lacking(const struct guilds *guilds, snowflake channel, snowflake bot,
                             uint64_t wanted)
{
	const struct guild_channel *known = guilds_channel(guilds, channel);

	if (!known || !known->guild->own_roles)
		return 0;
	return wanted & ~permissions_in(known, bot, known->guild->own_roles);
}

static bool is_listed(const struct guild *guild, snowflake id, char *const *list)
{
	const struct guild_role *role = guild ? g_hash_table_lookup(guild->roles, &id) : NULL;

	for (; *list; list++)
		if (id_parse(*list) ? id_parse(*list) == id
		                    : role && **list && strcmp(*list, role->folded_name) == 0)
			return true;
	return false;
}

bool permissions_moderate(const struct guilds *guilds, const struct inbound *inbound,
                          char *const *roles)
{
	const struct guild_channel *channel = guilds_channel(guilds, inbound->channel);
	uint64_t permissions = inbound->permissions;

	if (!inbound->roles)
		return false;
	for (guint i = 0; i < inbound->roles->len; i++)
		if (is_listed(guilds_find(guilds, inbound->guild),
		              g_array_index(inbound->roles, snowflake, i), roles))
			return true;
	if (!permissions && channel)
		permissions = permissions_in(channel, inbound->user, inbound->roles);
	return permissions & (MAY_MANAGE_CHANNELS | MAY_ADMINISTER);
}

char *permissions_named(uint64_t permissions)
{
	static const struct {
		uint64_t bit;
		const char *name;
	} names[] = {
		{ MAY_VIEW, "View Channel" },
		{ MAY_SEND, "Send Messages" },
		{ MAY_SEND_IN_THREADS, "Send Messages in Threads" },
		{ MAY_ATTACH, "Attach Files" },
		{ MAY_READ_HISTORY, "Read Message History" },
		{ MAY_OPEN_THREADS, "Create Public Threads" },
	};
	GString *list = g_string_new(NULL);

	for (int i = 0; i < COUNT_OF(names); i++)
		if (permissions & names[i].bit)
			g_string_append_printf(list, "%s%s", list->len ? ", " : "", names[i].name);
	return g_string_free(list, false);
}

char *permissions_invite_link(snowflake application)
{
	return g_strdup_printf("https://discord.com/oauth2/authorize?client_id=%s"
	                       "&scope=bot+applications.commands&permissions=%s",
	                       id_text(application).digits, id_text(PERMISSIONS_ASKED).digits);
}
