#include "daemon/table/motions.h"

#include <glib.h>
#include <string.h>

static void drop(struct motions *all, struct motion *motion)
{
	all->count--;
	memmove(motion, motion + 1, (all->open + all->count - motion) * sizeof *motion);
}

static struct motion *weakest_request(struct motions *all)
{
	struct motion *weakest = NULL;

	for (struct motion *m = all->open; m < all->open + all->count; m++) {
		if (m->type == MOTION_SUB &&
		    (!weakest || __builtin_popcount(m->ayes) < __builtin_popcount(weakest->ayes)))
			weakest = m;
	}
	return weakest;
}

struct motion *motions_raise(struct motions *all, const struct motion *wanted)
{
	for (int i = all->count - 1; i >= 0; i--) {
		struct motion *m = &all->open[i];

		if (m->type != wanted->type)
			continue;
		if (m->type == MOTION_SUB && !g_str_equal(m->user, wanted->user))
			continue;
		if (m->seat == wanted->seat)
			return m;
		if (m->type == MOTION_SUB)
			drop(all, m);
	}
	if (all->count == MAX_MOTIONS)
		drop(all, weakest_request(all));
	all->open[all->count] = *wanted;
	return &all->open[all->count++];
}

void motions_lapse(struct motions *all, int turn_number)
{
	for (int i = all->count - 1; i >= 0; i--) {
		if (all->open[i].turn_number < turn_number)
			drop(all, &all->open[i]);
	}
}

void motions_forget(struct motions *all, int seat, const char *user)
{
	for (int i = all->count - 1; i >= 0; i--) {
		struct motion *m = &all->open[i];

		m->ayes &= ~seat_bit(seat);
		if (m->seat == seat || g_str_equal(m->user, user))
			drop(all, m);
	}
}
