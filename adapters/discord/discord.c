#include "adapters/discord/discord.h"

#include "adapters/discord/diagnose.h"
#include "adapters/discord/editor.h"
#include "adapters/discord/inbox.h"
#include "adapters/discord/interactions.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/positions.h"
#include "adapters/discord/sender.h"
#include "adapters/discord/shards.h"
#include "adapters/discord/threads.h"
#include "adapters/discord/trial.h"
#include "adapters/net/timer.h"

/* Both ways of ending wait for the loop, as they may be asked for deep inside one of the parts. */
struct discord {
	struct adapter adapter;
	struct bot bot;

	struct timer *giving_up;
	char *why;

	struct timer *closing;
	done_fn *done;
	void *arg;
};

static struct discord *discord_of(struct adapter *adapter)
{
	return (struct discord *)adapter;
}

static void give_up_now(void *arg)
{
	struct discord *discord = arg;
	struct bot *bot = &discord->bot;

	g_clear_pointer(&bot->shards, shards_free);
	inbox_disconnected(bot->inbox, 0);
	bot->sink->finished(bot->sink, discord->why);
}

void bot_give_up(struct bot *bot, const char *why)
{
	struct discord *discord = (struct discord *)((char *)bot - offsetof(struct discord, bot));

	if (discord->why)
		return;
	discord->why = g_strdup(why);
	rest_halt(bot->rest);
	timer_start(discord->giving_up, 0);
}

static void on_unauthorized(void *bot)
{
	bot_give_up(bot, "Discord does not accept the token; " TOKEN_REMEDY);
}

static void discord_free(struct discord *discord)
{
	discord_setup_clear(&discord->bot.setup);
	g_free(discord->why);
	g_free(discord);
}

static void on_rest_closed(void *arg)
{
	struct discord *discord = arg;
	done_fn *done = discord->done;
	void *done_arg = discord->arg;

	discord_free(discord);
	done(done_arg);
}

static void close_now(void *arg)
{
	struct discord *discord = arg;
	struct bot *bot = &discord->bot;

	rest_halt(bot->rest);
	shards_free(bot->shards);
	bot_free_parts(bot);
	timer_free(discord->giving_up);
	timer_free(discord->closing);
	rest_close(bot->rest, on_rest_closed, discord);
}

static void discord_close(struct adapter *adapter, done_fn *done, void *arg)
{
	struct discord *discord = discord_of(adapter);

	discord->done = done;
	discord->arg = arg;
	timer_stop(discord->giving_up);
	timer_start(discord->closing, 0);
}

static struct adapter *discord_open(uv_loop_t *loop, GHashTable *settings, struct chat_sink *sink,
                                    struct error *err)
{
	struct discord *discord = g_new0(struct discord, 1);
	struct bot *bot = &discord->bot;

	if (!discord_setup_read(&bot->setup, settings, err)) {
		discord_free(discord);
		return NULL;
	}
	discord->adapter.ops = &discord_adapter;
	discord->giving_up = timer_new(loop, give_up_now, discord);
	discord->closing = timer_new(loop, close_now, discord);
	bot->loop = loop;
	bot->sink = sink;
	bot->rest = rest_new(loop, &bot->setup, on_unauthorized, bot);
	bot_create_parts(bot);
	bot->shards = shards_new(bot);
	return &discord->adapter;
}

static bool discord_check(GHashTable *settings, struct error *err)
{
	struct discord_setup setup;
	bool sound = discord_setup_read(&setup, settings, err);

	discord_setup_clear(&setup);
	return sound;
}

static void discord_send(struct adapter *adapter, const struct envelope *envelope,
                         const struct post *post, sent_fn *sent, void *arg)
{
	sender_send(discord_of(adapter)->bot.sender, envelope, post, sent, arg);
}

static void discord_edit(struct adapter *adapter, const struct envelope *envelope,
                         const struct edit *edit, sent_fn *sent, void *arg)
{
	editor_edit(discord_of(adapter)->bot.editor, edit, sent, arg);
}

static bool is_user_id(const char *id)
{
	return id_parse(id) != 0;
}

static void discord_open_channel(struct adapter *adapter, const struct channel_request *request,
                                 sent_fn *sent, void *arg)
{
	threads_open(discord_of(adapter)->bot.threads, request, sent, arg);
}

static void discord_line_done(struct adapter *adapter, const char *line_id)
{
	struct interactions *interactions = discord_of(adapter)->bot.interactions;

	if (interactions)
		interactions_settle(interactions, id_parse(line_id));
}

static void discord_forget(struct adapter *adapter, const char *user)
{
	positions_reload(discord_of(adapter)->bot.positions);
}

const struct adapter_ops discord_adapter = {
	.name = "discord",
	.keys = discord_keys,
	.check = discord_check,
	.open = discord_open,
	.fits = payload_fits,
	.send = discord_send,
	.edit = discord_edit,
	.has_threads = true,
	.is_user_id = is_user_id,
	.has_forms = true,
	.has_countdowns = true,
	.open_channel = discord_open_channel,
	.line_done = discord_line_done,
	.erase_from_notes = positions_erase_user,
	.forget = discord_forget,
	.close = discord_close,
	.diagnose = discord_diagnose,
	.try_channel = discord_try_channel,
};
