#include "adapters/discord/diagnose.h"

#include "adapters/discord/checkup.h"
#include "adapters/discord/gateway.h"
#include "adapters/discord/permissions.h"
#include "adapters/net/timer.h"

#define NETWORK_REMEDY "check this machine's network, and the api and ca-file settings"

enum { HAS_CONTENT_INTENT = 1 << 18 | 1 << 19 }; /* approved, or switched on by a small bot */
enum { HELLO_WITHIN_MS = 20000, FEW_STARTS = 10 };

/* The caller owns the answer. If there is none, that has been reported. */
static json_t *ask(struct checkup *c, const char *route)
{
	json_t *answer = checkup_ask(c, &(struct rest_request){ .route = route });

	if (!answer && !c->refused)
		checkup_note(c, NETWORK_REMEDY, "no answer from Discord: %s", c->why.text);
	return answer;
}

static void check_application(struct checkup *c, const json_t *application)
{
	const char *name = field_text(application, "name");

	checkup_note(c, NULL, "the token is that of the application %s", name ? name : "?");
	if (field_number(application, "flags") & HAS_CONTENT_INTENT)
		checkup_note(c, NULL, "the Message Content intent is on");
	else
		checkup_note(c, INTENT_REMEDY,
		             "the Message Content intent is off, so typed commands need a mention");
	if (field_text(application, "interactions_endpoint_url"))
		checkup_note(
			c,
			"clear Interactions Endpoint URL on the General Information page of the "
			"Developer Portal",
			"buttons and slash commands are sent to a web address, not to the bot");
}

static void check_guilds(struct checkup *c, snowflake application)
{
	json_auto_t *guilds = ask(c, "GET /users/@me/guilds");
	g_autofree char *link = permissions_invite_link(application);
	g_autofree char *remedy = g_strdup_printf("invite it with %s", link);
	const json_t *guild;
	size_t i, well = 0, without_threads = 0;

	if (guilds && json_array_size(guilds) == 0)
		checkup_note(c, remedy, "the bot is in no server");
	json_array_foreach(guilds, i, guild) {
		uint64_t granted = field_id(guild, "permissions");
		g_autofree char *lacking = permissions_named(PERMISSIONS_NEEDED & ~granted);
		const char *name = field_text(guild, "name");

		if (!(granted & (MAY_OPEN_THREADS | MAY_ADMINISTER)))
			without_threads++;
		if (!*lacking || granted & MAY_ADMINISTER)
			well++;
		else
			checkup_note(c, remedy, "in the server %s the bot lacks %s",
			             name ? name : "?", lacking);
	}
	if (well > 0)
		checkup_note(c, NULL, "the bot has its permissions in %zu %s", well,
		             well == 1 ? "server" : "servers");
	if (without_threads > 0)
		checkup_note(
			c, NULL,
			"in %zu %s, Create Public Threads would give a busy channel's further games a thread each; for that, %s",
			without_threads, without_threads == 1 ? "server" : "servers", remedy);
}

struct greeting {
	struct checkup *checkup;
	struct websocket *socket;
};

static void on_hello(void *arg, const char *text, size_t size)
{
	struct greeting *greeting = arg;

	websocket_drop(greeting->socket, 1000);
	checkup_note(greeting->checkup, NULL, "the gateway answers");
	checkup_answered(greeting->checkup);
}

static void on_closed(void *arg, int code, const char *why)
{
	struct greeting *greeting = arg;

	checkup_note(greeting->checkup, NETWORK_REMEDY, "no answer from the gateway: %s", why);
	checkup_answered(greeting->checkup);
}

static void on_silence(void *arg)
{
	struct greeting *greeting = arg;

	websocket_drop(greeting->socket, 1000);
	on_closed(greeting, 0, "no hello came");
}

static void await_hello(struct checkup *c, const char *url)
{
	static const struct websocket_handler handler = { on_hello, on_closed };
	struct greeting greeting = { c };
	struct timer *deadline = timer_new(c->loop, on_silence, &greeting);

	timer_start(deadline, HELLO_WITHIN_MS);
	greeting.socket = gateway_connect(c->loop, url, c->setup.ca_file, &handler, &greeting);
	checkup_await(c);
	timer_free(deadline);
}

static void check_gateway(struct checkup *c)
{
	json_auto_t *info = ask(c, "GET /gateway/bot");
	const json_t *limit = json_object_get(info, "session_start_limit");
	const char *url = field_text(info, "url");
	json_int_t left = field_number(limit, "remaining");

	if (limit)
		checkup_note(
			c, left < FEW_STARTS ? "find out from the log why it keeps starting" : NULL,
			"%lld of today's %lld session starts are left", left,
			field_number(limit, "total"));
	if (info)
		await_hello(c, url ? url : "");
}

static void examine(struct checkup *c)
{
	json_auto_t *application = ask(c, "GET /applications/@me");

	if (!application)
		return;
	check_application(c, application);
	check_guilds(c, field_id(application, "id"));
	if (!c->refused)
		check_gateway(c);
}

void discord_diagnose(const struct operator_job *job)
{
	struct checkup c;

	if (!checkup_open(&c, job->loop, job->settings, job->report, job->arg))
		return;
	examine(&c);
	checkup_close(&c);
}
