/* The stack of owed decisions, and whom the game waits for. */
#include <assert.h>
#include <string.h>

#include "engine/rule.h"

const struct duty duty_roll = { "roll", WHEN_ROLLING };
const struct duty duty_act = { "act", WHEN_ACTING };

struct owed *owe(struct game *g, const struct duty *duty, int seat)
{
	assert(g->owed_count < MAX_OWED);
	struct owed *owed = &g->owed[g->owed_count++];

	owed->duty = duty;
	owed->seat = seat;
	owed->corner = NO_CORNER;
	return owed;
}

const struct owed *owed_by(const struct game *g, int seat)
{
	for (int i = g->owed_count - 1; i >= 0; i--) {
		const struct owed *owed = &g->owed[i];

		if (owed->duty != g->owed[g->owed_count - 1].duty)
			break;
		if (owed->seat == seat)
			return owed;
		if (!owed->duty->together)
			break;
	}
	return NULL;
}

void owed_done(struct game *g, int seat)
{
	struct owed *done = &g->owed[owed_by(g, seat) - g->owed];
	struct owed *last = &g->owed[--g->owed_count];

	memmove(done, done + 1, (last - done) * sizeof *done);
	memset(last, 0, sizeof *last);
}

void owed_one_done(struct game *g, int seat)
{
	struct owed *owed = &g->owed[owed_by(g, seat) - g->owed];

	if (owed->count > 1)
		owed->count--;
	else
		owed_done(g, seat);
}

const struct duty *game_owed_duty(const struct game *g, int seat)
{
	const struct owed *owed = owed_by(g, seat);

	return owed ? owed->duty : NULL;
}
