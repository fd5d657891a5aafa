/*
 * adapters/console/mode.h: the two ways in which the console talks: to people, and in JSON.
 * The console takes one line at a time, and asks for the next once that one is settled.
 */
#pragma once

#include <stdio.h>

#include "adapters/adapter.h"

/* Each mode's own struct begins with this. Its functions write to `out`, and do not flush. */
struct console_mode {
	/* Whether the sink heard `text`. If not, it has been answered already. */
	bool (*take)(struct console_mode *, const char *text);
	/* Answers a line that could not be read. */
	void (*refuse)(struct console_mode *, const char *why);
	/* `paths` says where the files of `post` were saved. */
	void (*show)(struct console_mode *, const struct envelope *, const struct post *,
	             char **paths);
	/* All that the last line caused has been shown. */
	void (*end_answer)(struct console_mode *);
	void (*free)(struct console_mode *);

	FILE *out;
	struct chat_sink *sink;
	char *prompt; /* NULL where no person is expected */
};

/* What the terminal can show. */
struct screen {
	enum { COLOURS_NONE, COLOURS_256, COLOURS_ALL } colours;
	int (*width)(void); /* at which to wrap; NULL or 0 for never */
};

/* `out` and `sink` are borrowed. */
struct console_mode *json_mode_new(FILE *out, struct chat_sink *sink);
struct console_mode *plain_mode_new(FILE *out, struct chat_sink *sink, struct screen screen,
                                    const char *user);

/* The channel in which the plain mode begins. */
#define PLAIN_CHANNEL "console"
