#include "daemon/commands/votes.h"

#include "daemon/parse/players.h"

bool is_playing(const struct sitting *s)
{
	return s->seat != NO_SEAT && seat_is_person(&s->table->roster.seats[s->seat]);
}

unsigned voters(const struct sitting *s, int seat)
{
	return roster_people(&s->table->roster) & ~(seat == NO_SEAT ? 0 : seat_bit(seat));
}

struct motion *propose(struct sitting *s, enum motion_type type, int seat)
{
	struct motion wanted = { type, seat, .turn_number = s->table->game.turn_number };

	if (type == MOTION_SUB) {
		g_strlcpy(wanted.user, s->line->user, sizeof wanted.user);
		name_clean(wanted.name, sender_name(s));
	}
	return motions_raise(&s->table->motions, &wanted);
}

static unsigned missing_ayes(const struct sitting *s, const struct motion *motion)
{
	return voters(s, motion->seat) & ~motion->ayes;
}

bool vote(struct sitting *s, struct motion *motion)
{
	motion->ayes |= seat_bit(s->seat);
	return !missing_ayes(s, motion);
}

/* What to type after the command: the seat, or the newcomer if several ask for that seat. */
static const char *motion_word(const struct sitting *s, const struct motion *motion)
{
	const struct motions *all = &s->table->motions;

	for (const struct motion *m = all->open; m < all->open + all->count; m++) {
		if (m != motion && m->type == motion->type && m->seat == motion->seat)
			return motion->name;
	}
	return player_word(&s->voice, MAX(motion->seat, 0));
}

bool tell_vote(struct sitting *s, const char *key, const struct motion *motion)
{
	const struct voice *v = &s->voice;

	say_line(v, s->public, key, SENDER(s, "player"), SEAT(s, "other", MAX(motion->seat, 0)),
	         QUOTED("whom", motion_word(s, motion)),
	         QUOTED("newcomer", stranger_name(v, motion->name)),
	         PHRASE("voters", list_and(seat_list(v, missing_ayes(s, motion)))));
	return true;
}
