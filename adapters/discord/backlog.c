#include "adapters/discord/backlog.h"

#include "adapters/discord/channel_access.h"
#include "adapters/discord/guilds.h"
#include "adapters/discord/inbound.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/positions.h"
#include "adapters/discord/rest.h"
#include "adapters/net/timer.h"
#include "base/log.h"

enum { PAGE_SIZE = 100, MAX_PAGES = 50, RETRIES = 8 };

struct backlog {
	struct bot *bot;
	GPtrArray *readers, *found;
	guint unfinished;
	struct timer *done;
};

/* Reads one channel: its guild if that is unknown, then its pages, then who the senders are. */
struct reader {
	struct backlog *backlog;
	snowflake channel, guild, after;
	int pages;
	GPtrArray *lines;
	snowflake sender; /* being asked about */
};

static void reader_free(void *arg)
{
	struct reader *reader = arg;

	g_ptr_array_unref(reader->lines);
	g_free(reader);
}

static void finish(struct reader *reader)
{
	struct backlog *backlog = reader->backlog;

	while (reader->lines->len > 0)
		g_ptr_array_add(backlog->found, g_ptr_array_steal_index_fast(reader->lines, 0));
	if (--backlog->unfinished == 0)
		timer_start(backlog->done, 0);
}

static void give_up(struct reader *reader, const struct rest_reply *reply)
{
	if (reply->code == CODE_UNKNOWN_CHANNEL || reply->code == CODE_MISSING_ACCESS)
		access_lost(reader->backlog->bot->access, reader->channel);
	else
		log_warning("discord: cannot catch up on channel %s: %s",
		            id_text(reader->channel).digits, reply->why);
	finish(reader);
}

static void ask_next_sender(struct reader *reader);

static void on_sender(void *arg, const struct rest_reply *reply)
{
	struct reader *reader = arg;

	for (guint i = 0; reply->ok && i < reader->lines->len; i++) {
		struct inbound *inbound = reader->lines->pdata[i];

		if (inbound->user == reader->sender)
			inbound_add_member(inbound, reply->json);
	}
	ask_next_sender(reader);
}

/* Fetched messages lack the nickname and roles that live ones carry. */
static void ask_next_sender(struct reader *reader)
{
	snowflake next = 0;

	for (guint i = 0; reader->guild && i < reader->lines->len; i++) {
		const struct inbound *inbound = reader->lines->pdata[i];

		if (inbound->user > reader->sender && (!next || inbound->user < next))
			next = inbound->user;
	}
	if (!next) {
		finish(reader);
		return;
	}
	reader->sender = next;
	rest_send(reader->backlog->bot->rest,
	          &(struct rest_request){
			  .route = "GET /guilds/{}/members/{}",
			  .parameters = { id_text(reader->guild).digits, id_text(next).digits },
			  .retries = 2,
		  },
	          on_sender, reader);
}

static void ask_page(struct reader *reader);

static void on_page(void *arg, const struct rest_reply *reply)
{
	struct reader *reader = arg;
	const json_t *message;
	size_t i;

	if (reply->status == 0) {
		ask_page(reader); /* going on without a network would skip commands for nothing */
		return;
	}
	if (!reply->ok) {
		give_up(reader, reply);
		return;
	}
	json_array_foreach(reply->json, i, message) {
		struct inbound *inbound = inbound_from_message(message);

		reader->after = MAX(reader->after, field_id(message, "id"));
		if (inbound) {
			inbound->guild = reader->guild;
			g_ptr_array_add(reader->lines, inbound);
		}
	}
	if (json_array_size(reply->json) == PAGE_SIZE && ++reader->pages < MAX_PAGES) {
		ask_page(reader);
		return;
	}
	if (reader->pages == MAX_PAGES)
		log_warning("discord: caught up on only the first %d messages of channel %s",
		            MAX_PAGES * PAGE_SIZE, id_text(reader->channel).digits);
	ask_next_sender(reader);
}

static void ask_page(struct reader *reader)
{
	g_autofree char *query =
		g_strdup_printf("after=%s&limit=%d", id_text(reader->after).digits, PAGE_SIZE);

	rest_send(reader->backlog->bot->rest,
	          &(struct rest_request){
			  .route = "GET /channels/{}/messages",
			  .parameters = { id_text(reader->channel).digits },
			  .query = query,
			  .retries = RETRIES,
		  },
	          on_page, reader);
}

static void on_channel(void *arg, const struct rest_reply *reply)
{
	struct reader *reader = arg;
	struct bot *bot = reader->backlog->bot;

	reader->guild = field_id(reply->json, "guild_id");
	if (!reader->guild) {
		give_up(reader, reply);
		return;
	}
	if (!access_is_heard(bot->access, reader->channel, reader->guild)) {
		finish(reader); /* it is read once its shard has a session */
		return;
	}
	guilds_learn_thread(bot->guilds, reader->guild, reply->json);
	access_watch(bot->access, reader->channel);
	ask_page(reader);
}

/* NULL if there is no position to read from. */
static struct reader *add_reader(struct backlog *backlog, snowflake channel)
{
	snowflake after = channel ? positions_find(backlog->bot->positions, channel) : 0;
	struct reader *reader;

	if (!after)
		return NULL;
	reader = g_new0(struct reader, 1);
	reader->backlog = backlog;
	reader->channel = channel;
	reader->after = after;
	reader->lines = g_ptr_array_new_with_free_func((GDestroyNotify)inbound_free);
	g_ptr_array_add(backlog->readers, reader);
	backlog->unfinished++;
	return reader;
}

static void read_table(struct backlog *backlog, snowflake id, bool new_session)
{
	struct bot *bot = backlog->bot;
	const struct guild_channel *channel = guilds_channel(bot->guilds, id);
	bool wanted = channel ? channel->guild->missed : new_session;
	struct reader *reader = wanted ? add_reader(backlog, id) : NULL;

	if (!reader)
		return;
	access_watch(bot->access, id);
	if (channel) {
		reader->guild = channel->guild->id;
		ask_page(reader);
		return;
	}
	rest_send(bot->rest,
	          &(struct rest_request){
			  .route = "GET /channels/{}",
			  .parameters = { id_text(id).digits },
			  .retries = RETRIES,
		  },
	          on_channel, reader);
}

static void read_private_channels(struct backlog *backlog)
{
	const GArray *channels = positions_private_channels(backlog->bot->positions);

	for (guint i = 0; i < channels->len; i++) {
		struct reader *reader = add_reader(backlog, g_array_index(channels, snowflake, i));

		if (reader)
			ask_page(reader);
	}
}

struct backlog *backlog_fetch(struct bot *bot, bool new_session, GPtrArray *found, done_fn *done,
                              void *arg)
{
	struct backlog *backlog = g_new0(struct backlog, 1);
	g_auto(GStrv) tables = bot->sink->busy_channels(bot->sink);

	backlog->bot = bot;
	backlog->found = found;
	backlog->readers = g_ptr_array_new_with_free_func(reader_free);
	backlog->done = timer_new(bot->loop, done, arg);
	for (char **table = tables; *table; table++)
		read_table(backlog, id_parse(*table), new_session);
	if (new_session && *tables)
		read_private_channels(backlog);
	guilds_caught_up(bot->guilds);
	if (backlog->unfinished == 0)
		timer_start(backlog->done, 0);
	return backlog;
}

void backlog_free(struct backlog *backlog)
{
	if (!backlog)
		return;
	g_ptr_array_unref(backlog->readers);
	timer_free(backlog->done);
	g_free(backlog);
}
