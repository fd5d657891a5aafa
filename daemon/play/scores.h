/* daemon/play/scores.h: a channel's games, wins and ratings. */
#pragma once

#include "daemon/play/context.h"

/* Enters the game that has just been won. Those in which a computer had a seat are kept apart. */
void enter_scores(struct context *ctx);
