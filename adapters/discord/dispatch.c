#include "adapters/discord/dispatch.h"

#include "adapters/discord/channel_access.h"
#include "adapters/discord/emoji.h"
#include "adapters/discord/inbox.h"
#include "adapters/discord/interactions.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/slash.h"
#include "base/array.h"
#include "base/log.h"

static void on_ready(struct bot *bot, const json_t *data)
{
	const json_t *user = json_object_get(data, "user");
	const char *name = field_text(user, "username");
	g_autofree char *link = NULL;

	inbox_new_session(bot->inbox);
	if (bot->user)
		return;
	bot->user = field_id(user, "id");
	bot->application = field_id(json_object_get(data, "application"), "id");
	link = permissions_invite_link(bot->application);
	log_info("discord: logged in as %s; to add the bot to a server, open %s",
	         name ? name : id_text(bot->user).digits, link);
	slash_register(bot);
	emoji_register(bot->emoji);
}

static void on_message(struct bot *bot, const json_t *data)
{
	struct inbound *inbound = inbound_from_message(data);

	if (inbound)
		inbox_take(bot->inbox, inbound);
}

static void on_interaction(struct bot *bot, const json_t *data)
{
	struct inbound *inbound = inbound_from_interaction(data);

	if (!inbound)
		return;
	guilds_learn_thread(bot->guilds, inbound->guild, json_object_get(data, "channel"));
	interactions_receive(bot->interactions, inbound);
}

static void on_guild(struct bot *bot, const json_t *data)
{
	const struct guild *guild = guilds_find(bot->guilds, field_id(data, "id"));

	if (guild && guild->available && guild->missed)
		inbox_guild_returned(bot->inbox);
}

static void on_gone(struct bot *bot, const json_t *data)
{
	access_lost(bot->access, field_id(data, "id"));
}

static const struct {
	const char *name;
	void (*handle)(struct bot *, const json_t *data);
} handlers[] = {
	{ "MESSAGE_CREATE", on_message },
	{ "INTERACTION_CREATE", on_interaction },
	{ "READY", on_ready },
	{ "GUILD_CREATE", on_guild },
	{ "GUILD_DELETE", on_gone },
	{ "CHANNEL_DELETE", on_gone },
	{ "THREAD_DELETE", on_gone },
};

void dispatch_event(struct bot *bot, const char *name, const json_t *data)
{
	snowflake changed = guilds_apply(bot->guilds, name, data);

	for (int i = 0; i < COUNT_OF(handlers); i++)
		if (strcmp(name, handlers[i].name) == 0)
			handlers[i].handle(bot, data);
	if (changed)
		access_review(bot->access, changed);
}
