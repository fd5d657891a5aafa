#include "adapters/discord/interactions.h"

#include "adapters/discord/inbox.h"
#include "adapters/discord/message_ref.h"
#include "adapters/discord/modal.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/slash.h"
#include "base/log.h"

enum callback_type {
	CALLBACK_MESSAGE = 4,
	CALLBACK_THINKING = 5,
	CALLBACK_SILENT = 6, /* for presses, and for the forms that they open */
	CALLBACK_CHOICES = 8,
	CALLBACK_MODAL = 9,
};

enum {
	USABLE_MS = 14 * 60 * 1000, /* of the token's 15 minutes */
	ACK_RETRIES = 3,
	ACK_TIMEOUT_MS = 2000, /* so that a second try is still within Discord's three seconds */
};

struct interactions {
	struct bot *bot;
	GHashTable *by_id;
	GQueue by_age; /* borrowed, oldest first */
};

struct interaction {
	snowflake id, user, channel;
	struct interactions *all;
	char *token;
	char *name; /* of its sender, or NULL */
	uint64_t received_at;
	struct inbound *unconfirmed; /* held back until we know that it has not expired */
	bool in_guild, acknowledging, thinking, expired;
};

static void interaction_free(void *arg)
{
	struct interaction *interaction = arg;

	inbound_free(interaction->unconfirmed);
	g_free(interaction->token);
	g_free(interaction->name);
	g_free(interaction);
}

struct interactions *interactions_new(struct bot *bot)
{
	struct interactions *all = g_new0(struct interactions, 1);

	all->bot = bot;
	all->by_id = id_table_new(interaction_free);
	return all;
}

void interactions_free(struct interactions *all)
{
	g_queue_clear(&all->by_age);
	g_hash_table_unref(all->by_id);
	g_free(all);
}

static bool is_old(const struct interaction *interaction)
{
	return uv_now(interaction->all->bot->loop) - interaction->received_at > USABLE_MS;
}

bool interaction_has_expired(snowflake id)
{
	return g_get_real_time() / 1000 - id_time(id) > USABLE_MS;
}

static void forget_old(struct interactions *all)
{
	const struct interaction *oldest;

	while ((oldest = g_queue_peek_head(&all->by_age)) && is_old(oldest) &&
	       !oldest->acknowledging)
		g_hash_table_remove(all->by_id, g_queue_pop_head(&all->by_age));
}

static struct interaction *find(struct interactions *all, snowflake id)
{
	return g_hash_table_lookup(all->by_id, &id);
}

/* Takes over `data`, which may be NULL. */
static void call_back(struct bot *bot, const struct inbound *inbound, enum callback_type type,
                      json_t *data, rest_reply_fn *replied, void *arg)
{
	rest_send(bot->rest,
	          &(struct rest_request){
			  .route = "POST /interactions/{}/{}/callback",
			  .parameters = { id_text(inbound->id).digits, inbound->token },
			  .body = json_pack("{s:i, s:o*}", "type", type, "data", data),
			  .by_token = true,
			  .retries = ACK_RETRIES,
			  .timeout_ms = ACK_TIMEOUT_MS,
		  },
	          replied, arg);
}

static void autocomplete(struct bot *bot, const struct inbound *inbound)
{
	struct completion found[SLASH_MAX_CHOICES];
	int count = inbox_complete(bot->inbox, inbound, found, SLASH_MAX_CHOICES);

	call_back(bot, inbound, CALLBACK_CHOICES,
	          json_pack("{s:o}", "choices", slash_choices(found, count)), NULL, NULL);
}

static struct post *cannot_post(struct bot *bot)
{
	g_autofree char *sentence = bot->sink->phrase(bot->sink, "discord.cannot-post", NULL);
	struct post *post = post_new();

	post_add(post, SPAN_TEXT, sentence);
	return post;
}

static json_t *for_sender_alone(json_t *payload)
{
	json_object_set_new(payload, "flags", json_integer(FLAG_EPHEMERAL));
	return payload;
}

/* Interactions arrive even from channels where the bot may not post, and so cannot host a game. */
static bool refuse_if_barred(struct bot *bot, const struct inbound *inbound)
{
	struct post *post;

	if (!permissions_lacking(bot->guilds, inbound->channel, bot->user, MAY_SEND))
		return false;
	post = cannot_post(bot);
	call_back(bot, inbound, CALLBACK_MESSAGE, for_sender_alone(payload_of(post, NULL)), NULL,
	          NULL);
	post_free(post);
	return true;
}

/* A modal can only be the first response, so the daemon is asked before the press is deferred. */
static bool open_form(struct bot *bot, const struct inbound *inbound)
{
	struct form form = { 0 };

	if (inbound->kind != INBOUND_PRESS || !inbox_form(bot->inbox, inbound, &form))
		return false;
	call_back(bot, inbound, CALLBACK_MODAL, modal_of(&form), NULL, NULL);
	return true;
}

/* It has been played, and its sender would otherwise try it again. */
static void say_it_arrived(const struct interaction *interaction)
{
	struct chat_sink *sink = interaction->all->bot->sink;
	struct id_text channel = id_text(interaction->channel), user = id_text(interaction->user);

	sink->tell(sink, interaction->in_guild ? channel.digits : NULL,
	           interaction->in_guild ? NULL : user.digits, "discord.arrived-anyway",
	           interaction->name);
}

static void on_acknowledged(void *arg, const struct rest_reply *reply)
{
	struct interaction *interaction = arg;
	struct inbound *inbound = g_steal_pointer(&interaction->unconfirmed);

	interaction->acknowledging = false;
	interaction->expired = !reply->ok && reply->code != CODE_ALREADY_ACKNOWLEDGED;
	if (interaction->expired)
		log_info("discord: an interaction could not be acknowledged: %s", reply->why);
	if (!inbound) {
		if (interaction->expired)
			say_it_arrived(interaction);
		return;
	}
	if (interaction->expired)
		g_clear_pointer(&inbound, inbound_free);
	inbox_end_wait(interaction->all->bot->inbox, inbound);
}

static void acknowledge(struct interaction *interaction, const struct inbound *inbound)
{
	bool hidden = interaction->thinking && interaction->in_guild;

	interaction->acknowledging = true;
	call_back(interaction->all->bot, inbound,
	          interaction->thinking ? CALLBACK_THINKING : CALLBACK_SILENT,
	          hidden ? for_sender_alone(json_object()) : NULL, on_acknowledged, interaction);
}

static void accept_interaction(struct interactions *all, struct inbound *inbound)
{
	struct inbox *inbox = all->bot->inbox;
	struct interaction *interaction = g_new(struct interaction, 1);

	*interaction = (struct interaction){
		.id = inbound->id,
		.user = inbound->user,
		.channel = inbound->channel,
		.all = all,
		.token = g_strdup(inbound->token),
		.name = g_strdup(inbound->name),
		.received_at = uv_now(all->bot->loop),
		.in_guild = inbound->guild != 0,
		.thinking = inbound->kind == INBOUND_SLASH,
	};
	g_hash_table_add(all->by_id, interaction);
	g_queue_push_tail(&all->by_age, interaction);
	acknowledge(interaction, inbound);
	if (inbox_is_online(inbox)) {
		inbox_take(inbox, inbound);
		return;
	}
	/* If a resume has replayed it too late, its sender saw it fail, and will try again. */
	interaction->unconfirmed = inbound;
	inbox_begin_wait(inbox);
}

void interactions_receive(struct interactions *all, struct inbound *inbound)
{
	forget_old(all);
	if (inbound->kind == INBOUND_AUTOCOMPLETE) {
		autocomplete(all->bot, inbound);
	} else if (!find(all, inbound->id) && !refuse_if_barred(all->bot, inbound) &&
	           !open_form(all->bot, inbound)) {
		accept_interaction(all, inbound);
		return;
	}
	inbound_free(inbound);
}

static void send_by_token(const struct interaction *interaction, struct rest_request request,
                          rest_reply_fn *replied, void *arg)
{
	struct bot *bot = interaction->all->bot;
	struct id_text application = id_text(bot->application);

	request.parameters[0] = application.digits;
	request.parameters[1] = interaction->token;
	request.by_token = true;
	rest_send(bot->rest, &request, replied, arg);
}

void interactions_settle(struct interactions *all, snowflake id)
{
	struct interaction *interaction = find(all, id);
	struct rest_request request = {
		.route = "DELETE /webhooks/{}/{}/messages/@original",
		.retries = 2,
	};

	if (!interaction || !interaction->thinking || interaction->expired)
		return;
	interaction->thinking = false;
	send_by_token(interaction, request, NULL, NULL);
}

static bool can_answer(const struct interaction *interaction, snowflake user)
{
	return interaction && interaction->user == user && !interaction->expired &&
	       !is_old(interaction);
}

bool interactions_can_answer(struct interactions *all, snowflake id, snowflake user)
{
	return can_answer(find(all, id), user);
}

snowflake interactions_latest(struct interactions *all, snowflake user)
{
	for (GList *link = all->by_age.tail; link; link = link->prev) {
		const struct interaction *interaction = link->data;

		if (can_answer(interaction, user))
			return interaction->id;
	}
	return 0;
}

void interactions_answer(struct interactions *all, snowflake id, const struct post *post,
                         rest_reply_fn *replied, void *arg)
{
	struct interaction *interaction = find(all, id);
	struct rest_request request = { .body = payload_of(post, all->bot->emoji), .files = post };

	if (interaction->thinking) {
		/* That message was made ephemeral by the acknowledgement. */
		request.route = "PATCH /webhooks/{}/{}/messages/@original";
	} else {
		request.route = "POST /webhooks/{}/{}";
		if (interaction->in_guild)
			for_sender_alone(request.body);
	}
	send_by_token(interaction, request, replied, arg);
}

static char *id_of_answer(const struct interaction *interaction, const json_t *message)
{
	return message_ref_write(&(struct message_ref){
		.message = field_id(message, "id"),
		.channel = interaction->in_guild ? 0 : interaction->channel,
		.interaction = interaction->id,
		.token = interaction->token,
		.original = interaction->thinking,
	});
}

bool interactions_answered(struct interactions *all, snowflake id, const struct rest_reply *reply,
                           char **message)
{
	struct interaction *interaction = find(all, id);
	bool refused = reply->status == 401 || reply->status == 403 || reply->status == 404;
	bool expired = (refused && !reply->temporary) || reply->code == CODE_TOO_MANY_FOLLOW_UPS;

	if (interaction && reply->ok) {
		*message = id_of_answer(interaction, reply->json);
		interaction->thinking = false;
	}
	if (interaction && expired)
		interaction->expired = true;
	return !expired;
}

void interactions_say_cannot_post(struct interactions *all, snowflake id)
{
	struct interaction *interaction = find(all, id);
	struct post *post;

	if (!interaction || !can_answer(interaction, interaction->user))
		return;
	post = cannot_post(all->bot);
	interactions_answer(all, id, post, NULL, NULL);
	interaction->thinking = false;
	post_free(post);
}
