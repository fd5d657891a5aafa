#include "daemon/games/armed/ui.h"

#include "daemon/commands/sea.h"
#include "daemon/commands/shared.h"
#include "daemon/games/armed/art.h"
#include "daemon/games/armed/commands.h"
#include "daemon/games/armed/wording.h"
#include "engine/games/armed/armed.h"

static const struct command *const commands[] = {
	&command_arrange, &command_ship,   &command_recruit, &command_reinforce,
	&command_march,   &command_attack, &command_fire,    &command_hold,
	&command_retreat, &command_hits,   &command_capture, &command_soldier,
	&command_units,   &command_odds,   &command_orders,  NULL,
};

const struct game_ui game_ui_armed = {
	.rules = &ruleset_armed,
	.art = &art_armed,
	.wordings = (const char *const[]){ "ships", NULL },
	.commands = commands,
	.shared_commands = shared_commands,
	.events = armed_event_wordings,
	.refusals = armed_refusal_wordings,
	.prompts = armed_prompts,
	.list_seat = armed_list_seat,
	.tell_status = armed_tell_status,
	.tell_board = armed_tell_board,
	.tell_hand = armed_tell_hand,
	.tell_costs = armed_tell_costs,
	.decide_for = decide_by_orders,
};
