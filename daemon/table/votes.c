#include "daemon/table/votes.h"

#include <glib.h>
#include <string.h>

const char *const vote_type_names[VOTE_TYPES] = { "abandon", "kick",    "sub",
	                                          "timer",   "restart", "shelve" };

void votes_remove(struct votes *all, struct vote *vote)
{
	all->count--;
	memmove(vote, vote + 1, (all->open + all->count - vote) * sizeof *vote);
}

static struct vote *weakest_request(struct votes *all)
{
	struct vote *weakest = NULL;

	for (struct vote *vote = all->open; vote < all->open + all->count; vote++) {
		if (vote->user[0] && (!weakest || __builtin_popcount(vote->in_favour) <
		                                          __builtin_popcount(weakest->in_favour)))
			weakest = vote;
	}
	return weakest;
}

struct vote *votes_open(struct votes *all, const struct vote *wanted)
{
	for (int i = all->count - 1; i >= 0; i--) {
		struct vote *vote = &all->open[i];

		if (!g_str_equal(vote->user, wanted->user))
			continue;
		if (vote->type == wanted->type && vote->seat == wanted->seat)
			return vote;
		if (vote->user[0])
			votes_remove(all, vote);
	}
	if (all->count == MAX_VOTES)
		votes_remove(all, weakest_request(all));
	all->open[all->count] = *wanted;
	return &all->open[all->count++];
}

void votes_lapse(struct votes *all, int turn_number)
{
	for (int i = all->count - 1; i >= 0; i--) {
		if (all->open[i].turn_number < turn_number)
			votes_remove(all, &all->open[i]);
	}
}

void votes_forget(struct votes *all, int seat, const char *user)
{
	for (int i = all->count - 1; i >= 0; i--) {
		struct vote *vote = &all->open[i];

		vote->in_favour &= ~seat_bit(seat);
		if (vote->seat == seat || g_str_equal(vote->user, user))
			votes_remove(all, vote);
	}
}
