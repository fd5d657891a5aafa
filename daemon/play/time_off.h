/*
 * daemon/play/time_off.h: the times at which a person has said that they will not play: away time,
 * and quiet hours in their own time zone. These are preferences (preferences.h).
 */
#pragma once

#include "daemon/play/context.h"

/* When the user's present time off ends, or 0 if they have none now. */
int64_t time_off_ends(const struct context *ctx, const char *user);

/* For struct preference. What is stored is like "1767225600000", "22:00-07:00" and "Europe/Berlin".
 */
const char *read_away_time(struct context *ctx, const char *text);
const char *read_quiet_hours(struct context *ctx, const char *text);
const char *read_time_zone(struct context *ctx, const char *text);
/* How long the stored away time still lasts, or NULL if it is over. */
const char *show_away_time(const struct context *ctx, const char *stored);
