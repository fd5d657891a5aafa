/* daemon/commands/shared.h: the commands that every rule set has, if it has their moves. */
#pragma once

#include "daemon/commands/moves.h"

/* In the order of `!help` and the manual. Ends with NULL. */
extern const struct command *const shared_commands[];

extern const struct command command_new, command_join, command_leave, command_colour, command_bot,
	command_options, command_maps, command_start, command_restart, command_rematch;
extern const struct command command_roll, command_settle, command_road, command_city, command_buy,
	command_build, command_discard, command_robber, command_bank, command_special, command_end;
extern const struct command command_play, command_knight, command_roads, command_plenty,
	command_monopoly;
extern const struct command command_offer, command_want, command_accept, command_reject,
	command_counter, command_deal, command_cancel, command_offers;
extern const struct command command_status, command_board, command_hand, command_where,
	command_hint, command_costs, command_log, command_dice, command_review, command_help,
	command_rules, command_tutorial;
extern const struct command command_recap, command_replay;
extern const struct command command_undo, command_pause, command_resume, command_kick, command_sub,
	command_resign, command_abandon, command_shelve, command_vote, command_timer, command_nudge,
	command_queue, command_me, command_games;
extern const struct command command_settings, command_set, command_unset, command_stats,
	command_top, command_results, command_export;
extern const struct command command_lock, command_unlock, command_preset, command_host,
	command_ladder, command_season, command_tournament;
