#include "daemon/table/votes.h"

#include <glib.h>
#include <string.h>

static void drop(struct votes *all, struct vote *vote)
{
	all->count--;
	memmove(vote, vote + 1, (all->open + all->count - vote) * sizeof *vote);
}

static struct vote *weakest_request(struct votes *all)
{
	struct vote *weakest = NULL;

	for (struct vote *m = all->open; m < all->open + all->count; m++) {
		if (m->type == VOTE_SUB &&
		    (!weakest ||
		     __builtin_popcount(m->in_favour) < __builtin_popcount(weakest->in_favour)))
			weakest = m;
	}
	return weakest;
}

struct vote *votes_open(struct votes *all, const struct vote *wanted)
{
	for (int i = all->count - 1; i >= 0; i--) {
		struct vote *m = &all->open[i];

		if (m->type != wanted->type)
			continue;
		if (m->type == VOTE_SUB && !g_str_equal(m->user, wanted->user))
			continue;
		if (m->seat == wanted->seat)
			return m;
		if (m->type == VOTE_SUB)
			drop(all, m);
	}
	if (all->count == MAX_VOTES)
		drop(all, weakest_request(all));
	all->open[all->count] = *wanted;
	return &all->open[all->count++];
}

void votes_lapse(struct votes *all, int turn_number)
{
	for (int i = all->count - 1; i >= 0; i--) {
		if (all->open[i].turn_number < turn_number)
			drop(all, &all->open[i]);
	}
}

void votes_forget(struct votes *all, int seat, const char *user)
{
	for (int i = all->count - 1; i >= 0; i--) {
		struct vote *m = &all->open[i];

		m->in_favour &= ~seat_bit(seat);
		if (m->seat == seat || g_str_equal(m->user, user))
			drop(all, m);
	}
}
