/* daemon/play/meaning.h: works out which command one part of a chain stands for. */
#pragma once

#include "daemon/play/command.h"

enum certainty {
	NOT_UNDERSTOOD,
	GUESSED, /* it is only suggested, and never run */
	LOOSE, /* it is run, but from an onlooker the words may well be for someone else */
	EXACT,
};

struct meaning {
	enum certainty certainty;
	const struct command *command; /* NULL if not understood */
	const char *args;
	const char *word; /* for a guess: the name or alias to suggest */
};

/* `text` is folded and has no prefix. The context owns what is returned, and is not changed. */
struct meaning meaning_of(struct context *ctx, const char *text);
/* The name or alias that the first word of `text` is a slip away from, or NULL. */
const char *nearest_command(const struct context *ctx, const char *text);
