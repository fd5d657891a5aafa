/* daemon/service/health.h: how each platform of the running daemon is doing. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum platform_state { PLATFORM_CONNECTING, PLATFORM_ONLINE, PLATFORM_STOPPED };

struct health_row {
	char *platform;
	enum platform_state state;
};

struct health {
	GArray *rows;
};

#define health_row(health, i) (&g_array_index((health)->rows, struct health_row, i))

struct health *health_new(void);
void health_free(struct health *health);
/* Returns whether that is news. A platform that has stopped stays stopped. */
bool health_set(struct health *health, const char *platform, enum platform_state state);
/* Whether some platform has not stopped. */
bool health_has_hope(const struct health *health);
/* Such as "discord: online, matrix: connecting". The caller frees it. */
char *health_describe(const struct health *health);
