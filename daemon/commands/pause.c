/* `!pause` and `!resume`. */
#include "daemon/commands/shared.h"
#include "daemon/commands/votes.h"

static bool may_pause(struct sitting *s)
{
	return is_playing(s) || s->line->moderator || refuse(s, "vote.players_only");
}

static bool run_pause(struct sitting *s, const char *args)
{
	if (!may_pause(s))
		return false;
	if (s->table->paused)
		return refuse(s, "need.resume");
	s->table->paused = true;
	say_line(&s->voice, s->public, "pause.paused", SENDER(s, "player"));
	return true;
}

const struct command command_pause = {
	.name = "pause",
	.fillers = "the game",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_pause,
};

static bool run_resume(struct sitting *s, const char *args)
{
	if (!may_pause(s))
		return false;
	if (!s->table->paused && !s->table->asleep && !s->ask_again)
		return refuse(s, "pause.not_paused");
	s->table->paused = s->table->asleep = false;
	s->ask_again = true;
	say_line(&s->voice, s->public, "pause.resumed");
	return true;
}

const struct command command_resume = {
	.name = "resume",
	.aliases = "unpause",
	.fillers = "the game",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_resume,
};
