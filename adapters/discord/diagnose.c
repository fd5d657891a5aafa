#include "adapters/discord/diagnose.h"

#include "adapters/discord/gateway.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/rest.h"
#include "adapters/discord/wakeup.h"

#define NETWORK_REMEDY "check this machine's network, and the api and ca-file settings"

enum { HAS_CONTENT_INTENT = 1 << 18 | 1 << 19 }; /* approved, or switched on by a small bot */
enum { HELLO_WITHIN_MS = 20000, FEW_STARTS = 10 };

struct visit {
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
static void note(struct visit *visit, const char *remedy, const char *format, ...)
{
	g_autofree char *finding = NULL;
	va_list arguments;

	va_start(arguments, format);
	finding = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	visit->report(visit->arg, g_strdelimit(finding, "\033\r\n", ' '), remedy);
}

static void on_answered(void *arg)
{
	struct visit *visit = arg;

	visit->answered = true;
	uv_stop(visit->loop);
}

static void await_answer(struct visit *visit)
{
	while (!visit->answered)
		uv_run(visit->loop, UV_RUN_ONCE);
	visit->answered = false;
}

static void on_unauthorized(void *arg)
{
	struct visit *visit = arg;

	visit->refused = true;
	note(visit, TOKEN_REMEDY, "Discord does not accept the token");
	on_answered(visit);
}

static void on_reply(void *arg, const struct rest_reply *reply)
{
	struct visit *visit = arg;

	visit->answer = reply->ok ? json_deep_copy(reply->json) : NULL;
	if (!visit->answer)
		note(visit, NETWORK_REMEDY, "no answer from Discord: %s", reply->why);
	on_answered(visit);
}

/* The caller owns the answer. If there is none, that has been reported. */
static json_t *ask(struct visit *visit, const char *route)
{
	rest_send(visit->rest, &(struct rest_request){ .route = route }, on_reply, visit);
	await_answer(visit);
	return g_steal_pointer(&visit->answer);
}

static void check_application(struct visit *visit, const json_t *application)
{
	const char *name = field_text(application, "name");

	note(visit, NULL, "the token is that of the application %s", name ? name : "?");
	if (field_number(application, "flags") & HAS_CONTENT_INTENT)
		note(visit, NULL, "the Message Content intent is on");
	else
		note(visit, INTENT_REMEDY,
		     "the Message Content intent is off, so typed commands need a mention");
	if (field_text(application, "interactions_endpoint_url"))
		note(visit,
		     "clear Interactions Endpoint URL on the General Information page of the "
		     "Developer Portal",
		     "buttons and slash commands are sent to a web address, not to the bot");
}

static void check_guilds(struct visit *visit, snowflake application)
{
	json_auto_t *guilds = ask(visit, "GET /users/@me/guilds");
	g_autofree char *link = permissions_invite_link(application);
	g_autofree char *remedy = g_strdup_printf("invite it with %s", link);
	const json_t *guild;
	size_t i, well = 0;

	if (guilds && json_array_size(guilds) == 0)
		note(visit, remedy, "the bot is in no server");
	json_array_foreach(guilds, i, guild) {
		uint64_t granted = field_id(guild, "permissions");
		g_autofree char *lacking = permissions_named(PERMISSIONS_NEEDED & ~granted);
		const char *name = field_text(guild, "name");

		if (!*lacking || granted & MAY_ADMINISTER)
			well++;
		else
			note(visit, remedy, "in the server %s the bot lacks %s", name ? name : "?",
			     lacking);
	}
	if (well > 0)
		note(visit, NULL, "the bot has its permissions in %zu %s", well,
		     well == 1 ? "server" : "servers");
}

static void on_hello(void *arg, const char *text, size_t size)
{
	struct visit *visit = arg;

	websocket_drop(g_steal_pointer(&visit->socket), 1000);
	note(visit, NULL, "the gateway answers");
	on_answered(visit);
}

static void on_closed(void *arg, int code, const char *why)
{
	struct visit *visit = arg;

	visit->socket = NULL;
	note(visit, NETWORK_REMEDY, "no answer from the gateway: %s", why);
	on_answered(visit);
}

static void on_silence(void *arg)
{
	struct visit *visit = arg;

	websocket_drop(visit->socket, 1000);
	on_closed(visit, 0, "no hello came");
}

static void await_hello(struct visit *visit, const char *url)
{
	static const struct websocket_handler handler = { on_hello, on_closed };
	g_autofree char *address = gateway_address(url);
	struct error err;
	struct websockets *sockets = websockets_new(visit->loop, visit->setup.ca_file, &err);
	struct wakeup *deadline;

	if (!sockets) {
		note(visit, "install that package", "%s", err.text);
		return;
	}
	deadline = wakeup_new(visit->loop, on_silence, visit);
	wakeup_in(deadline, HELLO_WITHIN_MS);
	visit->socket = websocket_open(sockets, address, &handler, visit);
	await_answer(visit);
	wakeup_free(deadline);
	websockets_close(sockets, on_answered, visit);
	await_answer(visit);
}

static void check_gateway(struct visit *visit)
{
	json_auto_t *advice = ask(visit, "GET /gateway/bot");
	const json_t *limit = json_object_get(advice, "session_start_limit");
	const char *url = field_text(advice, "url");
	json_int_t left = field_number(limit, "remaining");

	if (limit)
		note(visit,
		     left < FEW_STARTS ? "find out from the log why it keeps starting" : NULL,
		     "%lld of today's %lld session starts are left", left,
		     field_number(limit, "total"));
	if (advice)
		await_hello(visit, url ? url : "");
}

static void examine(struct visit *visit)
{
	json_auto_t *application = ask(visit, "GET /applications/@me");

	if (!application)
		return;
	check_application(visit, application);
	check_guilds(visit, field_id(application, "id"));
	if (!visit->refused)
		check_gateway(visit);
}

void discord_diagnose(uv_loop_t *loop, GHashTable *settings, finding_fn *report, void *arg)
{
	struct visit visit = { .loop = loop, .report = report, .arg = arg };
	struct error err;

	if (discord_setup_read(&visit.setup, settings, &err)) {
		visit.rest = rest_new(loop, &visit.setup, on_unauthorized, &visit);
		examine(&visit);
		rest_close(visit.rest, on_answered, &visit);
		await_answer(&visit);
	} else {
		report(arg, err.text, "correct that setting");
	}
	discord_setup_clear(&visit.setup);
}
