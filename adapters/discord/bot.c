#include "adapters/discord/bot.h"

#include "adapters/discord/channel_access.h"
#include "adapters/discord/editor.h"
#include "adapters/discord/emoji.h"
#include "adapters/discord/guilds.h"
#include "adapters/discord/inbox.h"
#include "adapters/discord/interactions.h"
#include "adapters/discord/member_check.h"
#include "adapters/discord/positions.h"
#include "adapters/discord/sender.h"
#include "adapters/discord/threads.h"

void bot_create_parts(struct bot *bot)
{
	bot->guilds = guilds_new();
	bot->positions = positions_new(bot->sink);
	bot->access = access_new(bot);
	bot->member_check = member_check_new(bot);
	bot->interactions = interactions_new(bot);
	bot->inbox = inbox_new(bot);
	bot->sender = sender_new(bot);
	bot->editor = editor_new(bot);
	bot->threads = threads_new(bot);
	bot->emoji = emoji_new(bot);
}

void bot_free_parts(struct bot *bot)
{
	sender_free(bot->sender);
	editor_free(bot->editor);
	threads_free(bot->threads);
	emoji_free(bot->emoji);
	inbox_free(bot->inbox);
	g_clear_pointer(&bot->interactions, interactions_free);
	member_check_free(bot->member_check);
	access_free(bot->access);
	positions_free(bot->positions);
	guilds_free(bot->guilds);
}
