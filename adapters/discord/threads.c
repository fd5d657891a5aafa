#include "adapters/discord/threads.h"

#include "adapters/discord/channel_access.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/positions.h"

enum { MAX_NAME = 100, A_WEEK_IN_MINUTES = 7 * 24 * 60, RETRIES = 3 };

struct threads {
	struct bot *bot;
	GQueue under_way;
};

struct opening {
	struct threads *threads;
	snowflake parent, thread;
	char *name;
	char **users;
	sent_fn *sent;
	void *arg;
};

bool threads_allowed(const struct bot *bot, snowflake id)
{
	const struct guild_channel *channel = guilds_channel(bot->guilds, id);

	if (channel && channel->parent)
		channel = guilds_channel(bot->guilds, channel->parent);
	return channel && channel->has_threads &&
	       !permissions_lacking(bot->guilds, channel->id, bot->user,
	                            MAY_SEND | MAY_OPEN_THREADS | MAY_SEND_IN_THREADS);
}

static void finish(struct opening *opening, struct send_result result)
{
	g_queue_remove(&opening->threads->under_way, opening);
	opening->sent(opening->arg, &result);
	g_strfreev(opening->users);
	g_free(opening->name);
	g_free(opening);
}

/* Anyone can enter a public thread, so a failure here only keeps it out of their list. */
static void add_members(const struct opening *opening)
{
	for (char **user = opening->users; *user; user++)
		rest_send(opening->threads->bot->rest,
		          &(struct rest_request){
				  .route = "PUT /channels/{}/thread-members/{}",
				  .parameters = { id_text(opening->thread).digits, *user },
				  .retries = RETRIES,
			  },
		          NULL, NULL);
}

static void on_started(void *arg, const struct rest_reply *reply)
{
	struct opening *opening = arg;
	struct bot *bot = opening->threads->bot;
	const struct guild_channel *parent = guilds_channel(bot->guilds, opening->parent);

	if (!reply->ok && reply->code != CODE_THREAD_EXISTS) {
		finish(opening, outcome_of(reply, false));
		return;
	}
	if (parent)
		guilds_learn_thread(bot->guilds, parent->guild->id, reply->json);
	positions_after_command(bot->positions, opening->thread, opening->thread);
	access_watch(bot->access, opening->thread);
	add_members(opening);
	finish(opening,
	       (struct send_result){ SEND_DELIVERED, .id = id_text(opening->thread).digits });
}

json_t *thread_payload(const char *name)
{
	return json_pack("{s:o, s:i}", "name", text_clipped(name, MAX_NAME),
	                 "auto_archive_duration", A_WEEK_IN_MINUTES);
}

/* A rate limit is waited out here, since Discord forgets the notice's key within minutes. */
static void on_notice_sent(void *arg, const struct rest_reply *reply)
{
	struct opening *opening = arg;

	if (!reply->ok) {
		finish(opening, outcome_of(reply, false));
		return;
	}
	opening->thread = field_id(reply->json, "id");
	rest_send(opening->threads->bot->rest,
	          &(struct rest_request){
			  .route = "POST /channels/{}/messages/{}/threads",
			  .parameters = { id_text(opening->parent).digits,
	                                  id_text(opening->thread).digits },
			  .body = thread_payload(opening->name),
			  .retries = RETRIES,
		  },
	          on_started, opening);
}

void threads_open(struct threads *threads, const struct channel_request *request, sent_fn *sent,
                  void *arg)
{
	struct opening *opening = g_new(struct opening, 1);

	*opening = (struct opening){
		.threads = threads,
		.parent = id_parse(request->parent),
		.name = g_strdup(request->name),
		.users = g_strdupv((char **)request->users),
		.sent = sent,
		.arg = arg,
	};
	g_queue_push_tail(&threads->under_way, opening);
	rest_send(threads->bot->rest,
	          &(struct rest_request){
			  .route = "POST /channels/{}/messages",
			  .parameters = { id_text(opening->parent).digits },
			  .body = payload_with_nonce(request->notice, NULL, request->key),
		  },
	          on_notice_sent, opening);
}

struct threads *threads_new(struct bot *bot)
{
	struct threads *threads = g_new0(struct threads, 1);

	threads->bot = bot;
	return threads;
}

void threads_free(struct threads *threads)
{
	while (!g_queue_is_empty(&threads->under_way))
		finish(g_queue_peek_head(&threads->under_way),
		       (struct send_result){ SEND_UNSURE, .why = "the bot is stopping" });
	g_free(threads);
}
