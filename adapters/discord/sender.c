#include "adapters/discord/sender.h"

#include "adapters/discord/channel_access.h"
#include "adapters/discord/interactions.h"
#include "adapters/discord/member_check.h"
#include "adapters/discord/message_ref.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/positions.h"
#include "adapters/net/timer.h"
#include "base/log.h"

/* Every refusal counts towards a ban, so closed direct messages are the last thing to try. */
enum { CLOSED_FOR_MS = 10 * 60 * 1000 };

struct sender {
	struct bot *bot;
	GQueue under_way;
	GHashTable *dm_channels;
};

/* A user's direct-message channel. */
struct dm_channel {
	snowflake user, channel;
	uint64_t closed_until;
};

struct outgoing {
	struct sender *sender;
	snowflake channel, user, interaction;
	char *nonce;
	char *message; /* its id, once it is delivered */
	struct post *post;
	bool dm_refused; /* a direct message has been tried and refused */
	struct timer *start;
	sent_fn *sent;
	void *arg;
};

static void finish(struct outgoing *out, struct send_result result)
{
	g_queue_remove(&out->sender->under_way, out);
	result.id = out->message;
	out->sent(out->arg, &result);
	g_free(out->message);
	timer_free(out->start);
	post_free(out->post);
	g_free(out->nonce);
	g_free(out);
}

static void fail(struct outgoing *out, enum send_outcome outcome, const char *why)
{
	finish(out, (struct send_result){ .outcome = outcome, .why = why });
}

static bool has_files(const struct outgoing *out)
{
	return out->post->files->len > 0;
}

static void create_message(struct outgoing *out, snowflake channel, rest_reply_fn *replied)
{
	struct bot *bot = out->sender->bot;

	rest_send(bot->rest,
	          &(struct rest_request){
			  .route = "POST /channels/{}/messages",
			  .parameters = { id_text(channel).digits },
			  .body = payload_with_nonce(out->post, bot->emoji, out->nonce),
			  .files = out->post,
		  },
	          replied, out);
}

static void note_message(struct outgoing *out, const struct rest_reply *reply, snowflake channel)
{
	if (reply->ok)
		out->message = message_ref_write(
			&(struct message_ref){ field_id(reply->json, "id"), channel });
}

/*
 * The words of a post matter more than its buttons, which are likelier to be what is invalid. A
 * button is so if its emoji has been deleted in the Developer Portal.
 */
static bool retry_without_buttons(struct outgoing *out, const struct rest_reply *reply)
{
	if (reply->code != CODE_INVALID_BODY || out->post->suggestions->len == 0)
		return false;
	if (strstr(reply->why, "emoji") && emoji_give_up(out->sender->bot->emoji)) {
		log_warning("discord: %s; doing without emoji until the next start", reply->why);
	} else {
		log_warning("discord: %s; sending it again without its buttons", reply->why);
		g_array_set_size(out->post->suggestions, 0);
	}
	timer_start(out->start, 0);
	return true;
}

static void on_public_reply(void *arg, const struct rest_reply *reply)
{
	struct outgoing *out = arg;
	struct bot *bot = out->sender->bot;
	struct send_result result = outcome_of(reply, has_files(out));

	if (retry_without_buttons(out, reply))
		return;
	note_message(out, reply, out->channel);
	if (reply->ok)
		member_check_mentions(bot->member_check, out->channel, out->post);
	if (result.outcome == SEND_UNREACHABLE) {
		access_refused(bot->access, out->channel);
		interactions_say_cannot_post(bot->interactions, out->interaction);
	}
	finish(out, result);
}

static void send_public(struct outgoing *out)
{
	struct bot *bot = out->sender->bot;
	uint64_t lacking = permissions_lacking(bot->guilds, out->channel, bot->user,
	                                       MAY_SEND | (has_files(out) ? MAY_ATTACH : 0));

	access_trying(bot->access, out->channel);
	if (lacking & MAY_SEND) {
		access_refused(bot->access, out->channel);
		fail(out, SEND_UNREACHABLE, "the bot may not send messages there");
	} else if (lacking) {
		fail(out, SEND_FILES_REFUSED, "the bot lacks Attach Files there");
	} else {
		create_message(out, out->channel, on_public_reply);
	}
}

static struct dm_channel *dm_channel_of(const struct outgoing *out)
{
	struct dm_channel *dm = g_hash_table_lookup(out->sender->dm_channels, &out->user);

	if (!dm) {
		dm = g_new0(struct dm_channel, 1);
		dm->user = out->user;
		g_hash_table_add(out->sender->dm_channels, dm);
	}
	return dm;
}

static void send_private(struct outgoing *out);

static void on_private_failure(struct outgoing *out, struct send_result result)
{
	struct dm_channel *dm = dm_channel_of(out);

	if (result.outcome != SEND_UNREACHABLE) {
		finish(out, result);
		return;
	}
	dm->closed_until = uv_now(out->sender->bot->loop) + CLOSED_FOR_MS;
	out->dm_refused = true;
	send_private(out);
}

static void on_private_reply(void *arg, const struct rest_reply *reply)
{
	struct outgoing *out = arg;
	struct dm_channel *dm = dm_channel_of(out);
	struct send_result result = outcome_of(reply, has_files(out));

	if (retry_without_buttons(out, reply))
		return;
	if (reply->code == CODE_UNKNOWN_CHANNEL)
		dm->channel = 0;
	if (!reply->ok) {
		on_private_failure(out, result);
		return;
	}
	dm->closed_until = 0;
	note_message(out, reply, dm->channel);
	positions_use_private(out->sender->bot->positions, dm->channel, dm->user,
	                      field_id(reply->json, "id"));
	finish(out, result);
}

static void on_dm_opened(void *arg, const struct rest_reply *reply)
{
	struct outgoing *out = arg;
	struct dm_channel *dm = dm_channel_of(out);
	struct send_result result = outcome_of(reply, false);

	/* Nothing of the post was in this request, so any refusal is of the user. */
	if (result.outcome == SEND_REJECTED)
		result.outcome = SEND_UNREACHABLE;
	dm->channel = reply->ok ? field_id(reply->json, "id") : 0;
	if (dm->channel)
		create_message(out, dm->channel, on_private_reply);
	else if (reply->ok)
		fail(out, SEND_UNSURE, "Discord opened no private channel");
	else
		on_private_failure(out, result);
}

static void send_direct(struct outgoing *out)
{
	snowflake channel = dm_channel_of(out)->channel;

	if (channel) {
		create_message(out, channel, on_private_reply);
		return;
	}
	rest_send(out->sender->bot->rest,
	          &(struct rest_request){
			  .route = "POST /users/@me/channels",
			  .body = json_pack("{s:s}", "recipient_id", id_text(out->user).digits),
		  },
	          on_dm_opened, out);
}

static void on_answer_reply(void *arg, const struct rest_reply *reply)
{
	struct outgoing *out = arg;

	if (retry_without_buttons(out, reply))
		return;
	if (interactions_answered(out->sender->bot->interactions, out->interaction, reply,
	                          &out->message))
		finish(out, outcome_of(reply, has_files(out)));
	else
		send_private(out);
}

/* Each way that fails is marked as closed, so calling this again tries the next. */
static void send_private(struct outgoing *out)
{
	struct bot *bot = out->sender->bot;

	if (!interactions_can_answer(bot->interactions, out->interaction, out->user)) {
		bool closed = dm_channel_of(out)->closed_until > uv_now(bot->loop);

		out->interaction = closed ? interactions_latest(bot->interactions, out->user) : 0;
	}
	if (out->interaction)
		interactions_answer(bot->interactions, out->interaction, out->post, on_answer_reply,
		                    out);
	else if (!out->dm_refused)
		send_direct(out);
	else
		fail(out, SEND_UNREACHABLE, "they take no direct messages");
}

static void start(void *arg)
{
	struct outgoing *out = arg;

	if (out->channel)
		send_public(out);
	else if (out->user)
		send_private(out);
	else
		fail(out, SEND_REJECTED, "its destination is no id of Discord's");
}

void sender_send(struct sender *sender, const struct envelope *envelope, const struct post *post,
                 sent_fn *sent, void *arg)
{
	struct outgoing *out = g_new(struct outgoing, 1);

	*out = (struct outgoing){
		.sender = sender,
		.channel = id_parse(envelope->channel),
		.user = id_parse(envelope->user),
		.interaction = id_parse(envelope->cause),
		.nonce = g_strdup(envelope->key),
		.post = post_copy(post),
		.start = timer_new(sender->bot->loop, start, out),
		.sent = sent,
		.arg = arg,
	};
	g_queue_push_tail(&sender->under_way, out);
	timer_start(out->start, 0);
}

struct sender *sender_new(struct bot *bot)
{
	struct sender *sender = g_new0(struct sender, 1);

	sender->bot = bot;
	sender->dm_channels = id_table_new(g_free);
	return sender;
}

void sender_free(struct sender *sender)
{
	while (!g_queue_is_empty(&sender->under_way))
		fail(g_queue_peek_head(&sender->under_way), SEND_UNSURE, "the bot is stopping");
	g_hash_table_unref(sender->dm_channels);
	g_free(sender);
}
