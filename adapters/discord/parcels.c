#include "adapters/discord/parcels.h"

#include "adapters/discord/interactions.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/positions.h"
#include "adapters/discord/reach.h"
#include "adapters/discord/rollcall.h"
#include "adapters/discord/wakeup.h"

/* Every refusal counts towards a ban, so a closed door is not tried while there is another. */
enum { CLOSED_FOR_MS = 10 * 60 * 1000 };

struct parcels {
	struct bot *bot;
	GQueue under_way;
	GHashTable *doors;
};

/* The way to a user's direct messages. */
struct door {
	snowflake user, channel;
	uint64_t closed_until;
};

struct parcel {
	struct parcels *parcels;
	snowflake channel, user, interaction;
	char *nonce;
	struct post *post;
	bool knocked; /* at the user's door, in vain */
	struct wakeup *start;
	sent_fn *sent;
	void *arg;
};

static void conclude(struct parcel *parcel, struct send_result result)
{
	g_queue_remove(&parcel->parcels->under_way, parcel);
	parcel->sent(parcel->arg, &result);
	wakeup_free(parcel->start);
	post_free(parcel->post);
	g_free(parcel->nonce);
	g_free(parcel);
}

static void fail(struct parcel *parcel, enum send_outcome outcome, const char *why)
{
	conclude(parcel, (struct send_result){ .outcome = outcome, .why = why });
}

static bool has_files(const struct parcel *parcel)
{
	return parcel->post->files->len > 0;
}

static void create_message(struct parcel *parcel, snowflake channel, rest_reply_fn *replied)
{
	json_t *body = payload_of(parcel->post);

	json_object_set_new(body, "nonce", json_string(parcel->nonce));
	json_object_set_new(body, "enforce_nonce", json_true());
	rest_send(parcel->parcels->bot->rest,
	          &(struct rest_request){
			  .route = "POST /channels/{}/messages",
			  .fillers = { id_text(channel).digits },
			  .body = body,
			  .files = parcel->post,
		  },
	          replied, parcel);
}

static void on_public_reply(void *arg, const struct rest_reply *reply)
{
	struct parcel *parcel = arg;
	struct bot *bot = parcel->parcels->bot;
	struct send_result result = outcome_of(reply, has_files(parcel));

	if (reply->ok)
		rollcall_check(bot->rollcall, parcel->channel, parcel->post);
	if (result.outcome == SEND_UNREACHABLE) {
		reach_refused(bot->reach, parcel->channel);
		interactions_explain_silence(bot->interactions, parcel->interaction);
	}
	conclude(parcel, result);
}

static void send_public(struct parcel *parcel)
{
	struct bot *bot = parcel->parcels->bot;
	uint64_t lacking = permissions_lacking(bot->guilds, parcel->channel, bot->user,
	                                       MAY_SEND | (has_files(parcel) ? MAY_ATTACH : 0));

	reach_trying(bot->reach, parcel->channel);
	if (lacking & MAY_SEND) {
		reach_refused(bot->reach, parcel->channel);
		fail(parcel, SEND_UNREACHABLE, "the bot may not send messages there");
	} else if (lacking) {
		fail(parcel, SEND_FILES_REFUSED, "the bot lacks Attach Files there");
	} else {
		create_message(parcel, parcel->channel, on_public_reply);
	}
}

static struct door *door_of(const struct parcel *parcel)
{
	struct door *door = g_hash_table_lookup(parcel->parcels->doors, &parcel->user);

	if (!door) {
		door = g_new0(struct door, 1);
		door->user = parcel->user;
		g_hash_table_add(parcel->parcels->doors, door);
	}
	return door;
}

static void send_private(struct parcel *parcel);

static void on_private_failure(struct parcel *parcel, struct send_result result)
{
	struct door *door = door_of(parcel);

	if (result.outcome != SEND_UNREACHABLE) {
		conclude(parcel, result);
		return;
	}
	door->closed_until = uv_now(parcel->parcels->bot->loop) + CLOSED_FOR_MS;
	parcel->knocked = true;
	send_private(parcel);
}

static void on_private_reply(void *arg, const struct rest_reply *reply)
{
	struct parcel *parcel = arg;
	struct door *door = door_of(parcel);
	struct send_result result = outcome_of(reply, has_files(parcel));

	if (reply->code == CODE_UNKNOWN_CHANNEL)
		door->channel = 0;
	if (!reply->ok) {
		on_private_failure(parcel, result);
		return;
	}
	door->closed_until = 0;
	positions_use_private(parcel->parcels->bot->positions, door->channel,
	                      field_id(reply->json, "id"));
	conclude(parcel, result);
}

static void on_door_opened(void *arg, const struct rest_reply *reply)
{
	struct parcel *parcel = arg;
	struct door *door = door_of(parcel);

	door->channel = reply->ok ? field_id(reply->json, "id") : 0;
	if (door->channel)
		create_message(parcel, door->channel, on_private_reply);
	else if (reply->ok)
		fail(parcel, SEND_UNSURE, "Discord opened no private channel");
	else
		on_private_failure(parcel, outcome_of(reply, false));
}

static void knock(struct parcel *parcel)
{
	snowflake channel = door_of(parcel)->channel;

	if (channel) {
		create_message(parcel, channel, on_private_reply);
		return;
	}
	rest_send(parcel->parcels->bot->rest,
	          &(struct rest_request){
			  .route = "POST /users/@me/channels",
			  .body = json_pack("{s:s}", "recipient_id", id_text(parcel->user).digits),
		  },
	          on_door_opened, parcel);
}

static void on_answer_reply(void *arg, const struct rest_reply *reply)
{
	struct parcel *parcel = arg;

	if (interactions_answered(parcel->parcels->bot->interactions, parcel->interaction, reply))
		conclude(parcel, outcome_of(reply, has_files(parcel)));
	else
		send_private(parcel);
}

/* Each road that fails is marked as closed, so coming back here leads to the next. */
static void send_private(struct parcel *parcel)
{
	struct bot *bot = parcel->parcels->bot;

	if (!interactions_can_answer(bot->interactions, parcel->interaction, parcel->user)) {
		bool closed = door_of(parcel)->closed_until > uv_now(bot->loop);

		parcel->interaction =
			closed ? interactions_latest(bot->interactions, parcel->user) : 0;
	}
	if (parcel->interaction)
		interactions_answer(bot->interactions, parcel->interaction, parcel->post,
		                    on_answer_reply, parcel);
	else if (!parcel->knocked)
		knock(parcel);
	else
		fail(parcel, SEND_UNREACHABLE, "they take no direct messages");
}

static void start(void *arg)
{
	struct parcel *parcel = arg;

	if (parcel->channel)
		send_public(parcel);
	else if (parcel->user)
		send_private(parcel);
	else
		fail(parcel, SEND_REJECTED, "its destination is no id of Discord's");
}

void parcels_send(struct parcels *parcels, const struct envelope *envelope, const struct post *post,
                  sent_fn *sent, void *arg)
{
	struct parcel *parcel = g_new(struct parcel, 1);

	*parcel = (struct parcel){
		.parcels = parcels,
		.channel = id_parse(envelope->channel),
		.user = id_parse(envelope->user),
		.interaction = id_parse(envelope->cause),
		.nonce = g_strdup(envelope->key),
		.post = post_copy(post),
		.start = wakeup_new(parcels->bot->loop, start, parcel),
		.sent = sent,
		.arg = arg,
	};
	g_queue_push_tail(&parcels->under_way, parcel);
	wakeup_in(parcel->start, 0);
}

struct parcels *parcels_new(struct bot *bot)
{
	struct parcels *parcels = g_new0(struct parcels, 1);

	parcels->bot = bot;
	parcels->doors = id_table_new(g_free);
	return parcels;
}

void parcels_free(struct parcels *parcels)
{
	while (!g_queue_is_empty(&parcels->under_way))
		fail(g_queue_peek_head(&parcels->under_way), SEND_UNSURE, "the bot is stopping");
	g_hash_table_unref(parcels->doors);
	g_free(parcels);
}
