#include "daemon/commands/votes.h"

#include "daemon/reading/players.h"

bool is_playing(const struct sitting *s)
{
	return s->seat != NO_SEAT && seat_is_person(&s->table->roster.seats[s->seat]);
}

unsigned voters(const struct sitting *s, int seat)
{
	return roster_people(&s->table->roster) & ~(seat == NO_SEAT ? 0 : seat_bit(seat));
}

void propose(struct sitting *s, enum motion_type type, int seat)
{
	s->table->motion = (struct motion){ .type = type,
		                            .seat = seat,
		                            .turn_number = s->table->game.turn_number };
}

unsigned vote(struct sitting *s, enum motion_type type, int seat)
{
	struct motion *motion = &s->table->motion;

	if (motion->type != type || motion->seat != seat)
		propose(s, type, seat);
	motion->ayes |= seat_bit(s->seat);
	return voters(s, seat) & ~motion->ayes;
}

bool tell_vote(struct sitting *s, const char *key, unsigned missing)
{
	const struct motion *motion = &s->table->motion;
	int seat = MAX(motion->seat, 0);

	say_line(&s->voice, s->public, key, SENDER(s, "player"), SEAT(s, "other", seat),
	         TEXT("whom", player_word(&s->voice, seat)),
	         QUOTED("newcomer", stranger_name(&s->voice, motion->name)),
	         PHRASE("voters", list_and(seat_list(&s->voice, missing))));
	return true;
}
