/*
 * daemon/play/cost.h: what a line costs its sender, for the flood guard. A command costs one, and
 * long answers, pictures, files, hints, reviews and replays cost more.
 */
#pragma once

#include "daemon/play/command.h"

/* Of all that the context has done so far. */
int line_cost(const struct context *ctx);
/* Call it before the first of these commands runs. */
void survey_chain(struct context *ctx, char *const chain[]);
/* Returns false if the allowance is used up, unless the command is a move. */
bool pay_for_command(struct context *ctx, const struct command *c); /* accepts NULL */
/* Notes a command that is about to run. Returns true for a look that this line has just had. */
bool repeats_a_look(struct context *ctx, const struct command *c, const char *args);
/* Tells the outbox whether the item may be overtaken, or left out as a repeat. */
void set_priority(const struct context *ctx, struct outbox_item *item);
