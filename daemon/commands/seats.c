/*
 * `!leave`, `!kick`, `!sub` and `!abandon`. Nobody can take another's seat or end everyone's game
 * alone: it takes the seat's owner, all the other people at the table, or a moderator.
 */
#include "daemon/commands/shared.h"
#include "daemon/reading/players.h"
#include "daemon/reading/tokens.h"
#include "daemon/sitting/absence.h"
#include "daemon/sitting/ending.h"
#include "daemon/sitting/opening.h"

static bool is_playing(const struct sitting *s)
{
	return s->seat != NO_SEAT && seat_is_person(&s->table->roster.seats[s->seat]);
}

/* Those who must agree to something that concerns `seat`, which may be NO_SEAT. */
static unsigned voters(const struct sitting *s, int seat)
{
	return roster_people(&s->table->roster) & ~(seat == NO_SEAT ? 0 : seat_bit(seat));
}

static void propose(struct sitting *s, enum motion_type type, int seat)
{
	s->table->motion = (struct motion){ .type = type,
		                            .seat = seat,
		                            .turn_number = s->table->game.turn_number };
}

/* Adds the sender's aye, and returns those who have not yet given theirs. */
static unsigned vote(struct sitting *s, enum motion_type type, int seat)
{
	struct motion *motion = &s->table->motion;

	if (motion->type != type || motion->seat != seat)
		propose(s, type, seat);
	motion->ayes |= seat_bit(s->seat);
	return voters(s, seat) & ~motion->ayes;
}

static bool tell_vote(struct sitting *s, const char *key, unsigned missing)
{
	const struct motion *motion = &s->table->motion;
	int seat = MAX(motion->seat, 0);

	say_line(&s->voice, s->public, key, SENDER(s, "player"), SEAT(s, "other", seat),
	         TEXT("colour", colour_names[s->table->roster.seats[seat].colour]),
	         QUOTED("newcomer", stranger_name(&s->voice, motion->name)),
	         PHRASE("voters", list_and(seat_list(&s->voice, missing))));
	return true;
}

static bool run_leave(struct sitting *s, const char *args)
{
	if (!is_playing(s))
		return refuse(s, "leave.not_seated", SENDER(s, "player"));
	say_line(&s->voice, s->public, "leave.left", SENDER(s, "player"));
	vacate_seat(s, s->seat, AWAY);
	return true;
}

const struct command command_leave = {
	.name = "leave",
	.aliases = "quit",
	.fillers = "the game table",
	.group = GROUP_STARTING,
	.needs = NEEDS_TABLE,
	.run = run_leave,
};

static bool may_kick(struct sitting *s, int seat)
{
	const struct seat *target = &s->table->roster.seats[seat];
	bool in_lobby = s->table->phase == PHASE_LOBBY;

	if (!in_lobby && (!target->user[0] || target->presence == KICKED))
		return refuse(s, "kick.computer", SEAT(s, "player", seat));
	if (s->line->moderator)
		return true;
	if (!is_playing(s))
		return refuse(s, "vote.players_only");
	if (in_lobby)
		return !target->user[0] || refuse(s, "kick.in_lobby");
	return __builtin_popcount(voters(s, seat)) > 1 || refuse(s, "kick.alone");
}

static bool run_kick(struct sitting *s, const char *args)
{
	int seat;

	if (!*args)
		return refuse_usage(s);
	if (!read_player(s, args, &seat))
		return false;
	if (seat == s->seat)
		return run_leave(s, "");
	if (!may_kick(s, seat))
		return false;
	unsigned missing = s->line->moderator || s->table->phase == PHASE_LOBBY
	                           ? 0
	                           : vote(s, MOTION_KICK, seat);

	if (missing)
		return tell_vote(s, "kick.vote", missing);
	say_line(&s->voice, s->public, "kick.done", SEAT(s, "player", seat));
	vacate_seat(s, seat, KICKED);
	return true;
}

const struct command command_kick = {
	.name = "kick",
	.usage = "PLAYER",
	.example = "bo",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_kick,
};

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

static bool agree_to_sub(struct sitting *s, const char *args)
{
	const struct motion *motion = &s->table->motion;
	bool meant = !*args || name_fit(args, motion->user, motion->name) ||
	             (motion->seat != NO_SEAT &&
	              match_player(s->voice.roster, args) == seat_bit(motion->seat));

	if (motion->type != MOTION_SUB || !meant)
		return refuse(s, "sub.nobody_asked", SENDER(s, "player"));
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
	const struct table *t = s->table;
	const struct motion *motion = &t->motion;
	bool names_newcomer =
		motion->type == MOTION_SUB && name_fit(args, motion->user, motion->name);
	int seat = s->seat;

	if (is_playing(s) || (names_newcomer && s->line->moderator))
		return agree_to_sub(s, args);
	if (seat == NO_SEAT)
		return read_wanted_seat(s, args, &seat) && may_take_a_seat(s) &&
		       ask_for_seat(s, seat);
	if (t->roster.seats[seat].presence == KICKED)
		return ask_for_seat(s, seat);
	if (names_newcomer && motion->seat == seat)
		return agree_to_sub(s, args);
	return substitute(s, seat, s->line->user, t->roster.seats[seat].name);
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

static bool run_abandon(struct sitting *s, const char *args)
{
	bool deserted = !roster_people(&s->table->roster);

	if (!s->line->moderator && !is_playing(s) && !(deserted && s->seat != NO_SEAT))
		return refuse(s, "vote.players_only");
	post_break(s->public);
	if (s->table->phase == PHASE_LOBBY) {
		announce(s, "lobby.abandoned", SENDER(s, "player"));
		close_lobby(s);
		return true;
	}
	unsigned missing = s->line->moderator ? 0 : vote(s, MOTION_ABANDON, NO_SEAT);

	if (missing)
		return tell_vote(s, "abandon.vote", missing);
	end_abandoned(s);
	return true;
}

const struct command command_abandon = {
	.name = "abandon",
	.fillers = "the game",
	.group = GROUP_TABLE,
	.needs = NEEDS_TABLE,
	.run = run_abandon,
};
