/* daemon/service/roster.h: how each platform of the running daemon is doing. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum platform_state { PLATFORM_CONNECTING, PLATFORM_ONLINE, PLATFORM_STOPPED };

struct roster_row {
	char *platform;
	enum platform_state state;
};

struct roster {
	GArray *rows;
};

#define roster_row(roster, i) (&g_array_index((roster)->rows, struct roster_row, i))

struct roster *roster_new(void);
void roster_free(struct roster *roster);
/* Returns whether that is news. A platform that has stopped stays stopped. */
bool roster_set(struct roster *roster, const char *platform, enum platform_state state);
/* Whether some platform has not stopped. */
bool roster_has_hope(const struct roster *roster);
/* Such as "discord: online, matrix: connecting". The caller frees it. */
char *roster_describe(const struct roster *roster);
