/* `!ship`, for the games that have ships. */
#include "daemon/commands/sea.h"
#include "engine/rules/sea.h"

const struct command command_ship = {
	.name = "ship",
	.answer = "edge",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_edge,
	.move = &move_ship,
	.spell = spell_place,
	.where = where_sites,
};
