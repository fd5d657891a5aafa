#include "daemon/play/preferences.h"

#include "daemon/play/time_off.h"
#include "storage/platforms.h"

#define VALUES(...) ((const char *const[]){ __VA_ARGS__, NULL })

const struct preference preferences[] = {
	{ "autoroll", VALUES("off", "on") },
	{ "autopass", VALUES("off", "on") },
	{ "offers", VALUES("on", "off") },
	{ "pings", VALUES("on", "off") },
	{ "reminders", VALUES("off", "on") },
	{ "away", VALUES("off"), read_away_time, show_away_time },
	{ "quiet", VALUES("off"), read_quiet_hours },
	{ "timezone", VALUES("UTC"), read_time_zone },
	{ 0 },
};

static const char *default_of(const char *name)
{
	const struct preference *p = preferences;

	while (!g_str_equal(p->name, name))
		p++;
	return p->values[0];
}

const char *preference_of(const struct context *ctx, const char *user, const char *name)
{
	char *stored = store_preference(ctx->env->store, ctx->env->platform, user, name);

	return stored ? arena_own(&ctx->narrator, stored) : default_of(name);
}

bool prefers(const struct context *ctx, const char *user, const char *name)
{
	return g_str_equal(preference_of(ctx, user, name), "on");
}

void set_preference(const struct context *ctx, const char *user, const char *name,
                    const char *value)
{
	store_set_preference(ctx->env->store, ctx->env->platform, user, name,
	                     g_str_equal(value, default_of(name)) ? NULL : value);
}
