#include "adapters/discord/inbox.h"

#include "adapters/discord/backlog.h"
#include "adapters/discord/channel_access.h"
#include "adapters/discord/member_check.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/positions.h"
#include "adapters/discord/slash.h"
#include "adapters/discord/threads.h"
#include "adapters/net/timer.h"

enum {
	REAL_GAP_MS = 3000, /* anything shorter feels like lag, and makes no line late */
	GUILDS_WITHIN_MS = 3000, /* of each other; the rest are in an outage */
	MAX_HELD = 100000,
};

struct inbox {
	struct bot *bot;
	bool online, connected;
	GPtrArray *held;
	int waits;
	uint64_t away_since;
	bool session_lost, guild_missed; /* reasons for a backlog that is yet to be fetched */
	struct backlog *backlog;
	struct timer *guilds_overdue;
	GHashTable *advised; /* channels that have been told how to type without the intent */
};

/* A line, with the strings that it points to. */
struct owned_line {
	struct line line;
	struct id_text id, channel, parent, user;
};

static void make_line(struct owned_line *out, const struct bot *bot, const struct inbound *inbound)
{
	const struct guild_channel *channel = guilds_channel(bot->guilds, inbound->channel);
	const struct guild *guild = guilds_find(bot->guilds, inbound->guild);
	const char *after_mention =
		inbound_after_mention(inbound->text, bot->user, guild ? guild->managed_role : 0);

	out->id = id_text(inbound->id);
	out->channel = id_text(inbound->channel);
	out->parent = id_text(channel ? channel->parent : 0);
	out->user = id_text(inbound->user);
	out->line = (struct line){
		.id = out->id.digits,
		.channel = inbound->guild ? out->channel.digits : NULL,
		.channel_name = channel ? channel->name : NULL,
		.parent = channel && channel->parent ? out->parent.digits : NULL,
		.user = out->user.digits,
		.name = inbound->name,
		.text = after_mention ? after_mention : inbound->text,
		.sent_at = id_time(inbound->id),
		.addressed = after_mention || !inbound->guild || inbound->kind != INBOUND_MESSAGE,
		.moderator = permissions_moderate(bot->guilds, inbound, bot->setup.moderator_roles),
		.private_reply = inbound->kind != INBOUND_MESSAGE,
		.may_open_channel = threads_allowed(bot, inbound->channel),
		.private_message = inbound->private_message,
	};
}

/* The bot's posts say what to type, which would go unheard. */
static void advise_once(struct inbox *inbox, snowflake channel)
{
	struct chat_sink *sink = inbox->bot->sink;

	if (g_hash_table_add(inbox->advised, g_memdup2(&channel, sizeof channel)))
		sink->tell(sink, id_text(channel).digits, NULL, "discord.no-typing", "");
}

static void hear(struct inbox *inbox, const struct inbound *inbound, bool late)
{
	struct bot *bot = inbox->bot;
	struct owned_line owned;
	g_autofree char *resolved = NULL;

	make_line(&owned, bot, inbound);
	if (inbound->kind == INBOUND_SLASH &&
	    (resolved = slash_resolve_label(bot->sink, &owned.line)))
		owned.line.text = resolved;
	owned.line.late = late;
	if (!bot->sink->hear(bot->sink, &owned.line)) {
		positions_after_talk(bot->positions, inbound->channel, inbound->id);
		return;
	}
	positions_after_command(bot->positions, inbound->channel, inbound->id);
	if (!inbound->guild) {
		positions_use_private(bot->positions, inbound->channel, inbound->user, inbound->id);
		return;
	}
	access_watch(bot->access, inbound->channel);
	if (!late)
		member_check_saw(bot->member_check, inbound->channel, inbound->user);
	if (bot->lacks_content)
		advise_once(inbox, inbound->channel);
}

int inbox_complete(struct inbox *inbox, const struct inbound *inbound, struct completion *out,
                   int most)
{
	struct chat_sink *sink = inbox->bot->sink;
	struct owned_line owned;

	make_line(&owned, inbox->bot, inbound);
	return sink->complete(sink, &owned.line, out, most);
}

bool inbox_form(struct inbox *inbox, const struct inbound *inbound, struct form *out)
{
	struct chat_sink *sink = inbox->bot->sink;
	struct owned_line owned;

	make_line(&owned, inbox->bot, inbound);
	return sink->form && sink->form(sink, &owned.line, out);
}

static int by_id(gconstpointer a, gconstpointer b)
{
	const struct inbound *first = *(struct inbound *const *)a,
			     *second = *(struct inbound *const *)b;

	return (first->id > second->id) - (first->id < second->id);
}

static void go_online(struct inbox *inbox)
{
	bool late =
		!inbox->away_since || uv_now(inbox->bot->loop) - inbox->away_since >= REAL_GAP_MS;
	snowflake previous = 0;

	g_ptr_array_sort(inbox->held, by_id);
	for (guint i = 0; i < inbox->held->len; i++) {
		const struct inbound *inbound = inbox->held->pdata[i];

		if (inbound->id != previous) /* it may have come both live and in the backlog */
			hear(inbox, inbound, late);
		previous = inbound->id;
	}
	g_ptr_array_set_size(inbox->held, 0);
	inbox->online = true;
	inbox->bot->sink->online(inbox->bot->sink, true);
}

/* A `since` of 0 is long ago. */
static void go_offline(struct inbox *inbox, uint64_t since)
{
	inbox->away_since = inbox->online ? since : MIN(since, inbox->away_since);
	if (inbox->online) {
		inbox->online = false;
		inbox->bot->sink->online(inbox->bot->sink, false);
	}
}

static void on_backlog(void *arg);

static void advance(struct inbox *inbox)
{
	if (inbox->online || !inbox->connected || inbox->backlog)
		return;
	if (guilds_awaited(inbox->bot->guilds)) {
		timer_start(inbox->guilds_overdue, GUILDS_WITHIN_MS);
		return;
	}
	timer_stop(inbox->guilds_overdue);
	if (inbox->session_lost || inbox->guild_missed) {
		inbox->backlog = backlog_fetch(inbox->bot, inbox->session_lost, inbox->held,
		                               on_backlog, inbox);
		inbox->session_lost = inbox->guild_missed = false;
	} else if (inbox->waits == 0) {
		go_online(inbox);
	}
}

static void on_backlog(void *arg)
{
	struct inbox *inbox = arg;

	g_clear_pointer(&inbox->backlog, backlog_free);
	advance(inbox);
}

static void on_guilds_overdue(void *arg)
{
	struct inbox *inbox = arg;

	guilds_stop_awaiting(inbox->bot->guilds);
	advance(inbox);
}

bool inbox_is_online(const struct inbox *inbox)
{
	return inbox->online;
}

/* With no room to hold `inbound`, it is left for the backlog to find. */
static void fetch_again_later(struct inbox *inbox, const struct inbound *inbound)
{
	struct guild *guild = guilds_find(inbox->bot->guilds, inbound->guild);

	if (guild)
		guild->missed = true;
	inbox->session_lost = true;
}

void inbox_take(struct inbox *inbox, struct inbound *inbound)
{
	if (!inbox->online && inbox->held->len < MAX_HELD) {
		g_ptr_array_add(inbox->held, inbound);
		return;
	}
	if (inbox->online)
		hear(inbox, inbound, false);
	else
		fetch_again_later(inbox, inbound);
	inbound_free(inbound);
}

void inbox_begin_wait(struct inbox *inbox)
{
	inbox->waits++;
}

void inbox_end_wait(struct inbox *inbox, struct inbound *inbound)
{
	inbox->waits--;
	if (inbound)
		inbox_take(inbox, inbound);
	advance(inbox);
}

void inbox_connected(struct inbox *inbox)
{
	inbox->connected = true;
	advance(inbox);
}

void inbox_disconnected(struct inbox *inbox, uint64_t heard_at)
{
	inbox->connected = false;
	timer_stop(inbox->guilds_overdue);
	go_offline(inbox, heard_at);
}

void inbox_new_session(struct inbox *inbox)
{
	inbox->session_lost = true;
	go_offline(inbox, 0);
}

void inbox_guild_returned(struct inbox *inbox)
{
	inbox->guild_missed = true;
	go_offline(inbox, 0);
	advance(inbox);
}

struct inbox *inbox_new(struct bot *bot)
{
	struct inbox *inbox = g_new0(struct inbox, 1);

	inbox->bot = bot;
	inbox->held = g_ptr_array_new_with_free_func((GDestroyNotify)inbound_free);
	inbox->guilds_overdue = timer_new(bot->loop, on_guilds_overdue, inbox);
	inbox->advised = id_table_new(g_free);
	return inbox;
}

void inbox_free(struct inbox *inbox)
{
	backlog_free(inbox->backlog);
	g_ptr_array_unref(inbox->held);
	timer_free(inbox->guilds_overdue);
	g_hash_table_unref(inbox->advised);
	g_free(inbox);
}
