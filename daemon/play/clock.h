/*
 * daemon/play/clock.h: the turn timer, and the deadline that it or a lobby needs.
 *
 * Only a move that takes the game further gives the full time again. Whatever else stops the clock,
 * it goes on with the time that was left, since each seat keeps count of what it has used.
 */
#pragma once

#include "daemon/play/context.h"

/* Call it before a change to whom the table waits for. update_clock() starts it again. */
void stop_clock(struct context *ctx);
/* Gives everyone the full time, from when their prompt is delivered. */
void reset_clock(struct context *ctx);
/* For a move that takes the game further. `asks_something_new` is whether it earns new time. */
void clock_after_move(struct context *ctx, bool asks_something_new);
/* Refills the time of those who are waited for, out of a limited reserve for each decision. */
void give_extra_time(struct context *ctx);
/* After a player's time off: they get a little time, even if theirs had nearly run out. */
void leave_time_to_answer(struct context *ctx);
/* Lets a clock that is CLOCK_HELD run, now that the prompt has been delivered. */
void release_clock(struct context *ctx);

/* Sets the deadline that the table needs now. */
void update_clock(struct context *ctx);
/* Does what is due now that the deadline has come. */
void meet_deadline(struct context *ctx);
/* For the decision that the table waits on, or -1 if no time is running. */
int seconds_left(const struct context *ctx);
/* "KEY.countdown", if there is such a sentence and the platform keeps its {when} up to date. */
const char *with_countdown(const struct context *ctx, const char *key);
