#include "adapters/discord/diagnose.h"

#include "adapters/discord/gateway.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/rest.h"
#include "adapters/net/timer.h"

#define NETWORK_REMEDY "check this machine's network, and the api and ca-file settings"

enum { HAS_CONTENT_INTENT = 1 << 18 | 1 << 19 }; /* approved, or switched on by a small bot */
enum { HELLO_WITHIN_MS = 20000, FEW_STARTS = 10 };

struct diagnosis {
	uv_loop_t *loop;
	struct discord_setup setup;
	struct rest *rest;
	finding_fn *report;
	void *arg;
	bool refused; /* the token, so no request will be answered */

	/* Of the question under way. */
	bool answered;
	json_t *answer;
	struct websocket *socket;
};

G_GNUC_PRINTF(3, 4)
static void note(struct diagnosis *d, const char *remedy, const char *format, ...)
{
	g_autofree char *finding = NULL;
	va_list arguments;

	va_start(arguments, format);
	finding = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	d->report(d->arg, g_strdelimit(finding, "\033\r\n", ' '), remedy);
}

static void on_answered(void *arg)
{
	struct diagnosis *d = arg;

	d->answered = true;
	uv_stop(d->loop);
}

static void await_answer(struct diagnosis *d)
{
	while (!d->answered)
		uv_run(d->loop, UV_RUN_ONCE);
	d->answered = false;
}

static void on_unauthorized(void *arg)
{
	struct diagnosis *d = arg;

	d->refused = true;
	note(d, TOKEN_REMEDY, "Discord does not accept the token");
	on_answered(d);
}

static void on_reply(void *arg, const struct rest_reply *reply)
{
	struct diagnosis *d = arg;

	d->answer = reply->ok ? json_deep_copy(reply->json) : NULL;
	if (!d->answer)
		note(d, NETWORK_REMEDY, "no answer from Discord: %s", reply->why);
	on_answered(d);
}

/* The caller owns the answer. If there is none, that has been reported. */
static json_t *ask(struct diagnosis *d, const char *route)
{
	rest_send(d->rest, &(struct rest_request){ .route = route }, on_reply, d);
	await_answer(d);
	return g_steal_pointer(&d->answer);
}

static void check_application(struct diagnosis *d, const json_t *application)
{
	const char *name = field_text(application, "name");

	note(d, NULL, "the token is that of the application %s", name ? name : "?");
	if (field_number(application, "flags") & HAS_CONTENT_INTENT)
		note(d, NULL, "the Message Content intent is on");
	else
		note(d, INTENT_REMEDY,
		     "the Message Content intent is off, so typed commands need a mention");
	if (field_text(application, "interactions_endpoint_url"))
		note(d,
		     "clear Interactions Endpoint URL on the General Information page of the "
		     "Developer Portal",
		     "buttons and slash commands are sent to a web address, not to the bot");
}

static void check_guilds(struct diagnosis *d, snowflake application)
{
	json_auto_t *guilds = ask(d, "GET /users/@me/guilds");
	g_autofree char *link = permissions_invite_link(application);
	g_autofree char *remedy = g_strdup_printf("invite it with %s", link);
	const json_t *guild;
	size_t i, well = 0;

	if (guilds && json_array_size(guilds) == 0)
		note(d, remedy, "the bot is in no server");
	json_array_foreach(guilds, i, guild) {
		uint64_t granted = field_id(guild, "permissions");
		g_autofree char *lacking = permissions_named(PERMISSIONS_NEEDED & ~granted);
		const char *name = field_text(guild, "name");

		if (!*lacking || granted & MAY_ADMINISTER)
			well++;
		else
			note(d, remedy, "in the server %s the bot lacks %s", name ? name : "?",
			     lacking);
	}
	if (well > 0)
		note(d, NULL, "the bot has its permissions in %zu %s", well,
		     well == 1 ? "server" : "servers");
}

static void on_hello(void *arg, const char *text, size_t size)
{
	struct diagnosis *d = arg;

	websocket_drop(g_steal_pointer(&d->socket), 1000);
	note(d, NULL, "the gateway answers");
	on_answered(d);
}

static void on_closed(void *arg, int code, const char *why)
{
	struct diagnosis *d = arg;

	d->socket = NULL;
	note(d, NETWORK_REMEDY, "no answer from the gateway: %s", why);
	on_answered(d);
}

static void on_silence(void *arg)
{
	struct diagnosis *d = arg;

	websocket_drop(d->socket, 1000);
	on_closed(d, 0, "no hello came");
}

static void await_hello(struct diagnosis *d, const char *url)
{
	static const struct websocket_handler handler = { on_hello, on_closed };
	struct timer *deadline = timer_new(d->loop, on_silence, d);

	timer_start(deadline, HELLO_WITHIN_MS);
	d->socket = gateway_connect(d->loop, url, d->setup.ca_file, &handler, d);
	await_answer(d);
	timer_free(deadline);
}

static void check_gateway(struct diagnosis *d)
{
	json_auto_t *info = ask(d, "GET /gateway/bot");
	const json_t *limit = json_object_get(info, "session_start_limit");
	const char *url = field_text(info, "url");
	json_int_t left = field_number(limit, "remaining");

	if (limit)
		note(d, left < FEW_STARTS ? "find out from the log why it keeps starting" : NULL,
		     "%lld of today's %lld session starts are left", left,
		     field_number(limit, "total"));
	if (info)
		await_hello(d, url ? url : "");
}

static void examine(struct diagnosis *d)
{
	json_auto_t *application = ask(d, "GET /applications/@me");

	if (!application)
		return;
	check_application(d, application);
	check_guilds(d, field_id(application, "id"));
	if (!d->refused)
		check_gateway(d);
}

void discord_diagnose(uv_loop_t *loop, GHashTable *settings, finding_fn *report, void *arg)
{
	struct diagnosis d = { .loop = loop, .report = report, .arg = arg };
	struct error err;

	if (discord_setup_read(&d.setup, settings, &err)) {
		d.rest = rest_new(loop, &d.setup, on_unauthorized, &d);
		examine(&d);
		rest_close(d.rest, on_answered, &d);
		await_answer(&d);
	} else {
		report(arg, err.text, "correct that setting");
	}
	discord_setup_clear(&d.setup);
}
