#include "adapters/discord/checkup.h"

void checkup_note(struct checkup *c, const char *remedy, const char *format, ...)
{
	g_autofree char *finding = NULL;
	va_list arguments;

	va_start(arguments, format);
	finding = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	c->report(c->arg, g_strdelimit(finding, "\033\r\n", ' '), remedy);
}

void checkup_answered(void *checkup)
{
	struct checkup *c = checkup;

	c->answered = true;
	uv_stop(c->loop);
}

void checkup_await(struct checkup *c)
{
	while (!c->answered)
		uv_run(c->loop, UV_RUN_ONCE);
	c->answered = false;
}

static void on_unauthorized(void *arg)
{
	struct checkup *c = arg;

	c->refused = true;
	checkup_note(c, TOKEN_REMEDY, "Discord does not accept the token");
	checkup_answered(c);
}

static void on_reply(void *arg, const struct rest_reply *reply)
{
	struct checkup *c = arg;

	c->status = reply->status;
	if (reply->ok)
		c->answer = reply->json ? json_deep_copy(reply->json) : json_null();
	else
		error_set(&c->why, "%s", reply->why);
	checkup_answered(c);
}

json_t *checkup_ask(struct checkup *c, const struct rest_request *request)
{
	rest_send(c->rest, request, on_reply, c);
	if (!c->refused)
		checkup_await(c);
	return g_steal_pointer(&c->answer);
}

bool checkup_open(struct checkup *c, uv_loop_t *loop, GHashTable *settings, finding_fn *report,
                  void *arg)
{
	*c = (struct checkup){ .loop = loop, .report = report, .arg = arg };
	if (!discord_setup_read(&c->setup, settings, &c->why)) {
		report(arg, c->why.text, "correct that setting");
		discord_setup_clear(&c->setup);
		return false;
	}
	c->rest = rest_new(loop, &c->setup, on_unauthorized, c);
	return true;
}

void checkup_close(struct checkup *c)
{
	rest_close(c->rest, checkup_answered, c);
	checkup_await(c);
	discord_setup_clear(&c->setup);
}
