#include "daemon/service/roster.h"

struct roster *roster_new(void)
{
	struct roster *roster = g_new(struct roster, 1);

	roster->rows = g_array_new(FALSE, FALSE, sizeof(struct roster_row));
	return roster;
}

void roster_free(struct roster *roster)
{
	for (guint i = 0; i < roster->rows->len; i++)
		g_free(roster_row(roster, i)->platform);
	g_array_unref(roster->rows);
	g_free(roster);
}

bool roster_set(struct roster *roster, const char *platform, enum platform_state state)
{
	for (guint i = 0; i < roster->rows->len; i++) {
		struct roster_row *row = roster_row(roster, i);

		if (!g_str_equal(row->platform, platform))
			continue;
		if (row->state == state || row->state == PLATFORM_STOPPED)
			return false;
		row->state = state;
		return true;
	}
	struct roster_row row = { g_strdup(platform), state };

	g_array_append_val(roster->rows, row);
	return true;
}

bool roster_has_hope(const struct roster *roster)
{
	for (guint i = 0; i < roster->rows->len; i++) {
		if (roster_row(roster, i)->state != PLATFORM_STOPPED)
			return true;
	}
	return false;
}

char *roster_describe(const struct roster *roster)
{
	static const char *const states[] = {
		[PLATFORM_CONNECTING] = "connecting",
		[PLATFORM_ONLINE] = "online",
		[PLATFORM_STOPPED] = "stopped (see the log)",
	};
	GString *text = g_string_new(NULL);

	for (guint i = 0; i < roster->rows->len; i++) {
		const struct roster_row *row = roster_row(roster, i);

		g_string_append_printf(text, "%s%s: %s", i ? ", " : "", row->platform,
		                       states[row->state]);
	}
	return g_string_free(text, FALSE);
}
