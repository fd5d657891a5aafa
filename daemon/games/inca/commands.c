/* `!found` and `!banish`. */
#include "daemon/games/inca/commands.h"

#include "daemon/parse/places.h"
#include "daemon/play/play.h"
#include "engine/games/inca/inca.h"

bool power_is_ready(struct sitting *s)
{
	struct move blank = move_of(s->command->move, s->seat);
	const struct reason *why = game_check(&s->table->game, &blank).why;

	if (why == &why_needs_award || why == &why_power_used || why == &why_priest_not_held)
		return may_play(s, &blank);
	return is_time_for(s, blank.rule);
}

/* `!settle` does the same, but this one never turns into a settlement that is paid for. */
static bool run_found(struct sitting *s, const char *args)
{
	struct move m = move_of(&move_settle, s->seat);

	if (game_duty(&s->table->game, s->seat) != &duty_found)
		return refuse(s, "found.not_now");
	return read_corner(s, args, &m) && play(s, m);
}

const struct command command_found = {
	.name = "found",
	.usage = "CORNER",
	.example = "23",
	.fillers = "a my new tribe",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_found,
};

const struct command command_banish = {
	.name = "banish",
	.aliases = "martial art",
	.verb = "play",
	.fillers = "the robber",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_banish,
};
