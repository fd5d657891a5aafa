/*
 * daemon/table/computer.h: lets computer players take their seats at a table. They are shown only
 * their seat's view. Nothing here touches anything but the table, so any thread may call it.
 */
#pragma once

#include "daemon/table/replay.h"
#include "daemon/table/table.h"

enum { MAX_PLAN = 200 };

struct plan {
	int count;
	struct move moves[MAX_PLAN];
};

/* A decision that a person need not be asked for: it has one answer, or their orders give it. */
typedef bool decide_fn(const struct view *, int orders, struct move *out);

/* Whether a computer is to move. */
bool computer_is_due(const struct table *t);
/* Whether a computer there counts cards, for which it needs the record. */
bool computer_needs_record(const struct table *t);
/*
 * Plays on in `copy` until a person is needed, and lists the moves that it made. Those include what
 * `decide`, which may be NULL, answers for a person in a computer's turn. `record` is the game's,
 * before its first move, and is used up. It may be NULL.
 */
void computer_plan(struct table *copy, struct replay *record, decide_fn *decide, struct plan *out);

/* What `decide` answers for a person who is waited for in a computer's turn. It is quick. */
bool decided_for_person(const struct table *t, decide_fn *decide, struct move *out);
/* A bit for each seat that is a computer's own, rather than an absent person's. */
unsigned computer_seats(const struct table *t);

/* These are quick enough for the event loop. The first is for an offer that is complete. */
bool computer_takes_offer(const struct table *t, int seat, const struct offer *offer);
/* Complete terms that it would take, as near to those of `offer` as it can come. */
bool computer_answers_offer(const struct table *t, int seat, const struct offer *offer,
                            struct offer *out);
/* What a computer gives as its reason to turn the offer down, by what is publicly `known`. */
const char *computer_objection(const struct game *known, const struct offer *offer);
/* An offer that some computer makes to the person on turn. */
bool computer_makes_offer(const struct table *t, struct offer *out);
/* The request of some computer for a special building step. Ask just before a turn ends. */
bool computer_asks_special(const struct table *t, struct move *out);
