/* daemon/games/knights/commands.h: the commands of Cities & Knights, and what they share. */
#pragma once

#include "daemon/commands/moves.h"
#include "engine/games/knights/moves.h"

/* building.c */
extern const struct command command_wall, command_improve, command_barbarians;
/* knight.c */
extern const struct command command_new_knight, command_promote, command_activate, command_ride,
	command_chase;
/* science_cards.c */
extern const struct command command_alchemist, command_crane, command_engineer, command_inventor,
	command_irrigation, command_medicine, command_mining, command_road_building, command_smith;
/* trade_cards.c */
extern const struct command command_commercial, command_visit, command_master, command_merchant,
	command_fleet, command_resource_monopoly, command_trade_monopoly;
/* politics_cards.c */
extern const struct command command_bishop, command_deserter, command_diplomat, command_intrigue,
	command_saboteur, command_spy, command_warlord, command_wedding;
/* owed.c */
extern const struct command command_metropolis, command_knight_retreat, command_lose,
	command_desert, command_aqueduct, command_draw, command_drop, command_gift, command_pick,
	command_take_card, command_skip;

/* A decision that has one answer for all to see, or that the player's standing choice gives. */
bool decide_unasked(const struct view *view, int standing_choice, struct move *out);

/* choosing.c: handlers and spellings for a move that has one thing to choose. */
bool run_at_corner(struct context *ctx, const char *args);
bool run_at_edge(struct context *ctx, const char *args);
bool run_at_hex(struct context *ctx, const char *args);
bool run_against(struct context *ctx, const char *args);
bool run_with_kind(struct context *ctx, const char *args);
bool run_with_track(struct context *ctx, const char *args);
bool run_with_card(struct context *ctx, const char *args);
bool run_with_nothing(struct context *ctx, const char *args);
const char *spell_opponent(const struct narrator *n, const struct move *m);
const char *spell_kind(const struct narrator *n, const struct move *m);
const char *spell_track(const struct narrator *n, const struct move *m);
const char *spell_card(const struct narrator *n, const struct move *m);
const char *label_track(const struct narrator *n, const struct move *m);
const char *label_card(const struct narrator *n, const struct move *m);

/* The present command's move, with nothing chosen yet. */
struct move blank_move(const struct context *ctx);
/* Refuses the command unless it is time for its move, and the sender has the card for it. */
bool may_begin(struct context *ctx);
/* Answers a command that came without arguments: it shows the sender their choices in private. */
bool show_own_choices(struct context *ctx);
/* The progress card that `text` names, or NO_CARD. */
int card_named(const struct narrator *n, const char *text);
