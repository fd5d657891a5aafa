/* `!sub`: coming back to one's seat, asking for another's, and agreeing to such a request. */
#include "daemon/commands/shared.h"
#include "daemon/commands/votes.h"
#include "daemon/reading/players.h"
#include "daemon/reading/tokens.h"
#include "daemon/sitting/absence.h"
#include "daemon/sitting/opening.h"

static bool substitute(struct sitting *s, int seat, const char *user, const char *name)
{
	const struct voice *v = &s->voice;
	bool returning = g_str_equal(s->table->roster.seats[seat].user, user);

	say_line(v, s->public, returning ? "sub.back" : "sub.done",
	         QUOTED("newcomer", stranger_name(v, name)), SEAT(s, "player", seat));
	fill_seat(s, seat, keep(v, g_strdup(user)), keep(v, g_strdup(name)));
	return true;
}

/* One player and a friend of theirs are not enough to unseat someone who is still playing. */
static bool others_may_decide(const struct sitting *s, int seat)
{
	return __builtin_popcount(voters(s, seat)) >=
	       (seat_is_person(&s->table->roster.seats[seat]) ? 2 : 1);
}

/* Whether someone else's request is open, and `args` names them or the seat that they want. */
static bool names_request(const struct sitting *s, const char *args)
{
	const struct motion *motion = &s->table->motion;

	if (motion->type != MOTION_SUB || g_str_equal(motion->user, s->line->user))
		return false;
	if (text_is_blank(args) && is_playing(s))
		return true;
	return name_fit(args, motion->user, motion->name) ||
	       match_player(s->voice.roster, args) == seat_bit(motion->seat);
}

static bool agree(struct sitting *s)
{
	const struct motion *motion = &s->table->motion;

	if (s->line->moderator || s->seat == motion->seat)
		return substitute(s, motion->seat, motion->user, motion->name);
	if (!others_may_decide(s, motion->seat))
		return refuse(s, "sub.owner_only", SEAT(s, "player", motion->seat));
	unsigned missing = vote(s, MOTION_SUB, motion->seat);

	return missing ? tell_vote(s, "sub.vote", missing)
	               : substitute(s, motion->seat, motion->user, motion->name);
}

static bool ask_for_seat(struct sitting *s, int seat)
{
	struct table *t = s->table;
	const struct seat *wanted = &t->roster.seats[seat];
	bool owner_decides = wanted->user[0] && wanted->presence != KICKED;
	const char *key = "sub.asked.moderator";

	if (s->line->moderator)
		return substitute(s, seat, s->line->user, sender_name(s));
	propose(s, MOTION_SUB, seat);
	g_strlcpy(t->motion.user, s->line->user, sizeof t->motion.user);
	name_clean(t->motion.name, sender_name(s));
	if (others_may_decide(s, seat))
		key = owner_decides ? "sub.asked.owner_or_table" : "sub.asked.table";
	else if (owner_decides)
		key = "sub.asked.owner";
	return tell_vote(s, key, voters(s, seat));
}

static bool read_wanted_seat(struct sitting *s, const char *args, int *seat)
{
	const struct roster *roster = &s->table->roster;
	unsigned vacant = (seat_bit(roster->count) - 1) & ~roster_people(roster);

	if (!text_is_blank(args) || match_player(roster, args))
		return read_player(s, args, seat);
	*seat = g_bit_nth_lsf(vacant, -1);
	return __builtin_popcount(vacant) == 1 ||
	       refuse(s, "sub.which_seat",
	              PHRASE("players", list_or(seat_list(&s->voice, vacant ? vacant : ~0U))));
}

static bool run_sub(struct sitting *s, const char *args)
{
	const struct seat *seats = s->table->roster.seats;
	int seat = s->seat;
	bool is_owner = seat != NO_SEAT && seats[seat].presence != KICKED;
	bool has_a_say =
		s->line->moderator || is_playing(s) || (is_owner && seat == s->table->motion.seat);

	if (has_a_say && names_request(s, args))
		return agree(s);
	if (is_playing(s))
		return refuse(s, "sub.nobody_asked", SENDER(s, "player"));
	if (is_owner)
		return substitute(s, seat, s->line->user, seats[seat].name);
	if (seat == NO_SEAT && (!read_wanted_seat(s, args, &seat) || !may_take_a_seat(s)))
		return false;
	return ask_for_seat(s, seat);
}

const struct command command_sub = {
	.name = "sub",
	.aliases = "substitute",
	.usage = "[PLAYER]",
	.example = "bo",
	.fillers = "in for",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_sub,
};
