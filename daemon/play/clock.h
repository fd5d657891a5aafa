/* daemon/play/clock.h: a table's one deadline: a reminder, a time-out or a lobby's expiry. */
#pragma once

#include "daemon/play/sitting.h"

/* Sets the deadline that the table needs now. */
void wind_clock(struct sitting *s);
/* Does what is due now that the deadline has come. */
void meet_deadline(struct sitting *s);
/* For the decision that the table waits on, or -1 if no time is running. */
int seconds_left(const struct sitting *s);
