/* A command for each progress card of the politics deck that can be played. */
#include "daemon/games/knights/commands.h"

const struct command command_bishop = {
	.name = "bishop",
	.answer = "hex",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_at_hex,
	.move = &move_bishop,
	.spell = spell_place,
};

const struct command command_deserter = {
	.name = "deserter",
	.answer = "player",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_against,
	.move = &move_deserter,
	.spell = spell_opponent,
};

const struct command command_diplomat = {
	.name = "diplomat",
	.answer = "edge",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_at_edge,
	.move = &move_diplomat,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_intrigue = {
	.name = "intrigue",
	.answer = "corner",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_intrigue,
	.spell = spell_place,
};

const struct command command_saboteur = {
	.name = "saboteur",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_nothing,
	.move = &move_saboteur,
};

const struct command command_spy = {
	.name = "spy",
	.answer = "player",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_against,
	.move = &move_spy,
	.spell = spell_opponent,
};

const struct command command_warlord = {
	.name = "warlord",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_nothing,
	.move = &move_warlord,
};

const struct command command_wedding = {
	.name = "wedding",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_nothing,
	.move = &move_wedding,
};
