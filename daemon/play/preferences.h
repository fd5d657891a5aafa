/*
 * daemon/play/preferences.h: what a person has chosen with `!me`, for all their tables.
 * A preference is one row of `preferences`, with its words in daemon/text/preferences.txt.
 */
#pragma once

#include "daemon/play/context.h"

struct preference {
	const char *name; /* it is stored, so it never changes */
	const char *const
		*values; /* the default comes first, and NULL last; these are stored too */
	/*
	 * For one that also takes short text: what to store for the folded `text`, or NULL once it
	 * has worded a refusal. The context owns the result.
	 */
	const char *(*read)(struct context *, const char *text);
	/* How to show such a value, or NULL if it has expired. Without this it is shown as stored.
	 */
	const char *(*show)(const struct context *, const char *stored);
};

extern const struct preference preferences[]; /* ends with a zeroed row */

/* The user's value of the preference `name`, or else its default. The context owns it. */
const char *preference_of(const struct context *ctx, const char *user, const char *name);
/* Whether that value is "on". */
bool prefers(const struct context *ctx, const char *user, const char *name);
void set_preference(const struct context *ctx, const char *user, const char *name,
                    const char *value);
