/* daemon/play/next.h: how a sitting closes: whom the table waits for, hands and the picture. */
#pragma once

#include "daemon/play/sitting.h"

void say_what_is_next(struct sitting *s);
/* Sends the board with `letter`. `marked` may be NULL. */
void show_board(struct sitting *s, struct letter *letter, const struct places *marked);
void show_hand(struct sitting *s, int seat);
