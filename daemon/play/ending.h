/* daemon/play/ending.h: the ways in which a table closes. */
#pragma once

#include "daemon/play/sitting.h"

/* Tells the result, shows the seed and enters the game in the channel's scores. */
void end_with_a_win(struct sitting *s);
void end_abandoned(struct sitting *s);
/* Nothing has been played, so nothing is kept. */
void close_lobby(struct sitting *s);
