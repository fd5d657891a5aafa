/* `!leave`, `!kick` and `!abandon`: giving up a seat, or the whole game. */
#include "daemon/commands/shared.h"
#include "daemon/commands/votes.h"
#include "daemon/parse/players.h"
#include "daemon/play/absence.h"
#include "daemon/play/ending.h"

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
	if (!s->line->moderator && s->table->phase == PHASE_PLAYING) {
		struct motion *motion = propose(s, MOTION_KICK, seat);

		if (!vote(s, motion))
			return tell_vote(s, "kick.vote", motion);
	}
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
	if (!s->line->moderator) {
		struct motion *motion = propose(s, MOTION_ABANDON, NO_SEAT);

		if (!vote(s, motion))
			return tell_vote(s, "abandon.vote", motion);
	}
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
