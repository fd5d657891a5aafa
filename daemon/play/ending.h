/* daemon/play/ending.h: the ways in which a table closes. */
#pragma once

#include "daemon/play/context.h"

/* Tells the result, shows the seed and enters the game in the channel's scores. */
void end_with_a_win(struct context *ctx);
/* The one player who has not resigned wins, if there is one. The record has no winner. */
void end_by_resignation(struct context *ctx);
void end_abandoned(struct context *ctx);
/* Nothing has been played, so nothing is kept. */
void close_lobby(struct context *ctx);
