/*
 * daemon/play/lessons.h: what a tutorial explains, each thing once and when it first matters.
 * The words are in daemon/text/tutorial.txt.
 */
#pragma once

#include "daemon/play/context.h"

/* Gives the lessons that are due to `seat`, for whom the tutorial waits. */
void teach(struct context *ctx, int seat);
/* Explains again the decision that `seat` has to make now, if it has one. */
void teach_again(struct context *ctx, int seat);
/* Says how to go on, once the tutorial is won or abandoned. */
void close_tutorial(struct context *ctx);
