/* daemon/play/ladder.h: the ladder on which a channel's games count, and which of them do. */
#pragma once

#include "daemon/play/context.h"
#include "storage/scores.h"

/* These borrow from the context. */
struct ladder own_ladder(const struct context *ctx);
/* The one that the settings name, whether or not the channel may use it. */
struct ladder named_ladder(const struct context *ctx);
/* The channel's role there. It keeps its own ladder, and one that the operator has put it on. */
enum ladder_role role_on_ladder(const struct context *ctx);
/* The named one if the channel is admitted there, and else its own. */
struct ladder ladder_in_force(const struct context *ctx);
/* On that ladder, in this season, for every rule set, and among people. */
struct scoreboard main_board(const struct context *ctx);

/* Founds the ladder that a moderator has just set, or asks to share it, and says which. */
void enter_ladder(struct context *ctx);

/* Decides how the lobby's game will count, by how its rules compare with the channel's. */
void judge_rules(struct context *ctx);
/* Says so if it will not be rated. */
void tell_if_unrated(struct context *ctx);
