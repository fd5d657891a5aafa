/* daemon/commands/hint.h: the second half of `!hint`, once a worker has looked for a move. */
#pragma once

#include "daemon/play/context.h"

struct hint_search {
	int stamp, seat; /* of the table and the player that it is about */
	struct view view;
	struct quick_chance random;
	bool found;
	struct advice advice;
};

/* Copies what the search needs, for a context that has `hint_due`. */
void hint_search_prepare(struct hint_search *search, const struct context *ctx);
/* Any thread may call it. */
void hint_search_run(struct hint_search *search);
/* Answers the context's sender. If that needs a newer search, it sets `hint_due` instead. */
void give_hint(struct context *ctx, const struct hint_search *search); /* accepts NULL */
/* Searches on this thread, for a context that has `hint_due`, and answers. */
void give_hint_at_once(struct context *ctx);
