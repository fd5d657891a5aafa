#include "adapters/discord/shards.h"

#include "adapters/discord/dispatch.h"
#include "adapters/discord/gateway.h"
#include "adapters/discord/outage.h"
#include "adapters/discord/rest.h"
#include "adapters/net/timer.h"
#include "base/backoff.h"
#include "base/log.h"

enum {
	START_GAP_MS = 5250, /* Discord's five seconds, and a little for the network */
	SPARE_STARTS = 1, /* Discord resets the token of a bot that uses up the day's starts */
	MAX_SHARDS = 1000,
	DAY_MS = 24 * 60 * 60 * 1000,
};

struct shards {
	struct bot *bot;
	struct gateway_setup setup;
	GPtrArray *gateways;
	struct outage *outage;
	struct timer *step;
	uint64_t not_before; /* for the next question or start */
	struct backoff backoff;
	bool count_refused;

	/* Discord's gateway information, which is asked for again whenever a session has been lost.
	 */
	bool has_info, asking;
	char *url;
	int concurrency;
	json_int_t starts_left;
};

static const struct gateway_status *status_of(const struct shards *shards, guint shard)
{
	return gateway_status(shards->gateways->pdata[shard]);
}

static guint count_live(const struct shards *shards)
{
	guint live = 0;

	for (guint i = 0; i < shards->gateways->len; i++)
		live += status_of(shards, i)->state == GATEWAY_LIVE;
	return live;
}

static void pause_for(struct shards *shards, uint64_t ms)
{
	shards->not_before = MAX(shards->not_before, uv_now(shards->bot->loop) + ms);
}

static void free_gateway(void *gateway)
{
	gateway_free(gateway);
}

static void reshard(struct shards *shards, int count)
{
	if (shards->gateways->len > 0)
		pause_for(shards, START_GAP_MS);
	if (count > 1)
		log_info("discord: running %d shards", count);
	if (shards->outage)
		outage_forget(shards->outage);
	g_ptr_array_set_size(shards->gateways, 0);
	shards->setup.shard_count = count;
	shards->count_refused = false;
	for (int i = 0; i < count; i++)
		g_ptr_array_add(shards->gateways, gateway_new(&shards->setup, i));
	outage_free(shards->outage);
	shards->outage = outage_new(shards->bot, shards->gateways);
}

static void take_gateway_info(struct shards *shards, const json_t *info)
{
	const json_t *limit = json_object_get(info, "session_start_limit");
	int count = CLAMP(field_number(info, "shards"), 1, MAX_SHARDS);

	g_free(shards->url);
	shards->url = g_strdup(field_text(info, "url"));
	shards->concurrency = CLAMP(field_number(limit, "max_concurrency"), 1, MAX_SHARDS);
	shards->starts_left = limit ? field_number(limit, "remaining") : INT_MAX;
	shards->has_info = shards->starts_left > SPARE_STARTS;
	if (!shards->has_info) {
		int wait_ms = CLAMP(field_number(limit, "reset_after"), 1000, DAY_MS);

		log_warning("discord: today's session starts are used up; waiting %d s for more",
		            wait_ms / 1000);
		pause_for(shards, wait_ms);
	}
	if (count != shards->setup.shard_count && (shards->count_refused || !count_live(shards))) {
		reshard(shards, count);
	} else if (shards->count_refused) {
		shards->has_info = false;
		bot_give_up(shards->bot, "Discord refuses the number of shards that it asks for; "
		                         "check the api setting, or ask Discord's support");
	}
}

static void on_gateway_info(void *arg, const struct rest_reply *reply)
{
	struct shards *shards = arg;

	shards->asking = false;
	timer_start(shards->step, 0);
	if (reply->ok && field_text(reply->json, "url")) {
		backoff_reset(&shards->backoff);
		take_gateway_info(shards, reply->json);
	} else if (reply->temporary || reply->status == 429) {
		log_warning("discord: %s; trying again", reply->why);
		pause_for(shards, MAX(reply->wait_ms, backoff_next(&shards->backoff)));
	} else {
		g_autofree char *why = g_strdup_printf(
			"%s gives no gateway (%s); check the api setting, and that Discord accepts "
			"requests from this machine",
			shards->bot->setup.api, reply->why);

		bot_give_up(shards->bot, why);
	}
}

/* Shards whose numbers leave one remainder start one by one. Returns when to look again, or 0. */
static uint64_t start_next_in_bucket(struct shards *shards, guint bucket, uint64_t now)
{
	struct gateway *next = NULL;
	uint64_t free_at = 0, next_tried_at = UINT64_MAX;

	for (guint i = bucket; i < shards->gateways->len; i += shards->concurrency) {
		const struct gateway_status *status = status_of(shards, i);

		if (status->state == GATEWAY_STARTING)
			return 0;
		if (status->identified_at)
			free_at = MAX(free_at, status->identified_at + START_GAP_MS);
		/* One that keeps failing takes turns with the others. */
		if ((status->state == GATEWAY_IDLE || status->state == GATEWAY_REFUSED) &&
		    status->identified_at < next_tried_at) {
			next = shards->gateways->pdata[i];
			next_tried_at = status->identified_at;
		}
	}
	if (!next)
		return 0;
	if (free_at > now)
		return free_at;
	gateway_start(next, shards->url);
	shards->has_info = --shards->starts_left > SPARE_STARTS;
	return 0;
}

static void step(void *arg)
{
	struct shards *shards = arg;
	uint64_t now = uv_now(shards->bot->loop), again = UINT64_MAX;

	if (shards->asking)
		return;
	if (shards->not_before > now) {
		timer_start(shards->step, shards->not_before - now);
		return;
	}
	if (!shards->has_info) {
		shards->asking = true;
		rest_send(shards->bot->rest, &(struct rest_request){ .route = "GET /gateway/bot" },
		          on_gateway_info, shards);
		return;
	}
	for (int bucket = 0; bucket < shards->concurrency && shards->has_info; bucket++) {
		uint64_t when = start_next_in_bucket(shards, bucket, now);

		if (when)
			again = MIN(again, when);
	}
	if (again != UINT64_MAX)
		timer_start(shards->step, again - now);
}

static void do_without_content(struct shards *shards)
{
	if (shards->setup.message_content)
		log_warning("discord: without the Message Content intent, only slash commands, "
		            "buttons, mentions and private messages reach the bot; for typed "
		            "commands, " INTENT_REMEDY ", and restart");
	shards->setup.message_content = false;
	shards->bot->lacks_content = true;
}

static void on_refused(struct shards *shards, const struct gateway_status *status)
{
	switch (status->refusal) {
	case CLOSE_BAD_TOKEN:
		bot_give_up(shards->bot, "Discord does not accept the token; " TOKEN_REMEDY);
		break;
	case CLOSE_BAD_SHARD:
	case CLOSE_MORE_SHARDS:
		shards->count_refused = true;
		break;
	case CLOSE_BAD_VERSION:
		bot_give_up(shards->bot,
		            "Discord no longer offers version 10 of its gateway; upgrade settlerd");
		break;
	default:
		if (status->refusal == CLOSE_FORBIDDEN_INTENTS && status->asked_for_content)
			do_without_content(shards);
		else
			bot_give_up(shards->bot, "Discord refuses the intents that every bot used "
			                         "to be allowed; upgrade settlerd");
	}
}

static void on_changed(void *arg, const struct gateway_status *status)
{
	struct shards *shards = arg;

	if (status->state == GATEWAY_REFUSED)
		on_refused(shards, status);
	if (status->state == GATEWAY_IDLE || status->state == GATEWAY_REFUSED)
		shards->has_info = false;
	timer_start(shards->step, 0);
	outage_note_change(shards->outage, status);
}

static void on_dispatch(void *arg, int shard, const char *name, const json_t *data)
{
	struct shards *shards = arg;

	outage_note_event(shards->outage, shard);
	dispatch_event(shards->bot, name, data);
}

struct shards *shards_new(struct bot *bot)
{
	struct shards *shards = g_new0(struct shards, 1);

	shards->bot = bot;
	shards->setup = (struct gateway_setup){
		.loop = bot->loop,
		.ca_file = bot->setup.ca_file,
		.token = bot->setup.token,
		.message_content = true,
		.dispatch = on_dispatch,
		.changed = on_changed,
		.arg = shards,
	};
	shards->gateways = g_ptr_array_new_with_free_func(free_gateway);
	shards->backoff = (struct backoff){ .first_ms = 1000, .most_ms = 60000 };
	shards->step = timer_new(bot->loop, step, shards);
	timer_start(shards->step, 0);
	return shards;
}

void shards_free(struct shards *shards)
{
	if (!shards)
		return;
	outage_free(shards->outage);
	g_ptr_array_unref(shards->gateways);
	timer_free(shards->step);
	g_free(shards->url);
	g_free(shards);
}
