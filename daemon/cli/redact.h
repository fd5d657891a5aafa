/*
 * daemon/cli/redact.h: takes a user out of saved tables and unsent posts that are not theirs alone.
 * It edits the JSON and keeps its form, so that whichever version wrote it can still read it.
 */
#pragma once

#include <glib.h>

struct redaction {
	const char *user;
	GHashTable *names; /* a set of the display names that they are known by */
};

/* These are a rewrite_fn (storage/erase.h), and `redaction` is a struct redaction. */

/* Changes nothing, but adds to the names those that the JSON gives for the user. */
char *collect_names(void *redaction, const char *saved);
/* Drops what the user has asked for at a table, such as a seat. A damaged save is deleted. */
char *redact_table(void *redaction, const char *saved);
/* Puts "someone" in place of their name, and drops files that name them. */
char *redact_post(void *redaction, const char *saved);
