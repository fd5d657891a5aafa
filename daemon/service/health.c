#include "daemon/service/health.h"

struct health *health_new(void)
{
	struct health *health = g_new(struct health, 1);

	health->rows = g_array_new(FALSE, FALSE, sizeof(struct health_row));
	return health;
}

void health_free(struct health *health)
{
	for (guint i = 0; i < health->rows->len; i++)
		g_free(health_row(health, i)->platform);
	g_array_unref(health->rows);
	g_free(health);
}

bool health_set(struct health *health, const char *platform, enum platform_state state)
{
	for (guint i = 0; i < health->rows->len; i++) {
		struct health_row *row = health_row(health, i);

		if (!g_str_equal(row->platform, platform))
			continue;
		if (row->state == state || row->state == PLATFORM_STOPPED)
			return false;
		row->state = state;
		return true;
	}
	struct health_row row = { g_strdup(platform), state };

	g_array_append_val(health->rows, row);
	return true;
}

bool health_has_hope(const struct health *health)
{
	for (guint i = 0; i < health->rows->len; i++) {
		if (health_row(health, i)->state != PLATFORM_STOPPED)
			return true;
	}
	return false;
}

char *health_describe(const struct health *health)
{
	static const char *const states[] = {
		[PLATFORM_CONNECTING] = "connecting",
		[PLATFORM_ONLINE] = "online",
		[PLATFORM_STOPPED] = "stopped (see the log)",
	};
	GString *text = g_string_new(NULL);

	for (guint i = 0; i < health->rows->len; i++) {
		const struct health_row *row = health_row(health, i);

		g_string_append_printf(text, "%s%s: %s", i ? ", " : "", row->platform,
		                       states[row->state]);
	}
	return g_string_free(text, FALSE);
}
