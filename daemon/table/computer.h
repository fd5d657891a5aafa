/*
 * daemon/table/computer.h: lets computer players take their seats at a table. They are shown only
 * their seat's view. Nothing here touches anything but the table, so any thread may call it.
 */
#pragma once

#include "daemon/table/table.h"

enum { MAX_PLAN = 200 };

struct plan {
	int count;
	struct move moves[MAX_PLAN];
};

/* Whether a computer is to move. */
bool computer_is_due(const struct table *t);
/* Plays on in `copy` until a person is needed, and lists the moves that it made. */
void computer_plan(struct table *copy, struct plan *out);

/* These are quick enough for the event loop. */
bool computer_takes_offer(const struct table *t, int seat, const struct offer *offer);
/* An offer that some computer makes to the person on turn. */
bool computer_makes_offer(const struct table *t, struct offer *out);
/* The request of some computer for a special building step. Ask just before a turn ends. */
bool computer_asks_special(const struct table *t, struct move *out);
