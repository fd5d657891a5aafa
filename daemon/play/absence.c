#include "daemon/play/absence.h"

#include "daemon/play/opening.h"
#include "storage/games.h"

/* Offers and the right to undo were the last player's. */
static void change_hands(struct sitting *s, int seat)
{
	struct table *t = s->table;

	for (int i = t->offers.count - 1; i >= 0; i--) {
		struct offer *offer = &t->offers.open[i];

		offer->takers &= ~seat_bit(seat);
		if (offer->from == seat || offer->to == seat)
			offers_remove(&t->offers, offer);
	}
	t->undoer = NO_SEAT;
	t->roster.seats[seat].misses = 0;
	if (table_waits_for(t) & seat_bit(seat))
		s->ask_again = s->restart_clock = true;
	sitting_refresh(s);
}

void vacate_seat(struct sitting *s, int seat, enum presence presence)
{
	struct table *t = s->table;

	if (t->phase == PHASE_LOBBY) {
		unseat(s, seat);
		return;
	}
	t->roster.seats[seat].presence = presence;
	change_hands(s, seat);
	if (!roster_people(&t->roster))
		announce(s, "absence.nobody_left");
	else
		announce(s,
		         presence == AWAY ? "absence.computer_plays"
		                          : "absence.computer_plays.kicked",
		         SEAT(s, "player", seat));
}

void fill_seat(struct sitting *s, int seat, const char *user, const char *name)
{
	struct table *t = s->table;
	struct seat *taken = &t->roster.seats[seat];

	if (!table_is_lively(t))
		s->ask_again = true;
	/* Votes outlast an owner's mere absence, or stepping away would be a way to end them. */
	if (taken->presence == KICKED || !g_str_equal(taken->user, user))
		motions_forget(&t->motions, seat, user);
	if (!g_str_equal(taken->user, user)) {
		if (taken->user[0])
			store_seat(s->venue->store, t->id, taken->user, false);
		store_seat(s->venue->store, t->id, user, true);
		g_strlcpy(taken->user, user, sizeof taken->user);
		name_clean(taken->name, name);
		taken->habits = 0;
	}
	taken->presence = PRESENT;
	t->asleep = false;
	s->hands_due |= seat_bit(seat);
	change_hands(s, seat);
}

void wake_table(struct sitting *s)
{
	struct table *t = s->table;

	t->unanswered = 0;
	if (!t->asleep)
		return;
	t->asleep = false;
	s->ask_again = true;
}
