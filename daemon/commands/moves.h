/* daemon/commands/moves.h: handlers that the commands of many moves share. */
#pragma once

#include "daemon/play/command.h"

/* Handlers for a move that has no arguments, and for one that has only a corner or an edge. */
bool run_bare_move(struct context *ctx, const char *args);
bool run_on_corner(struct context *ctx, const char *args);
bool run_on_edge(struct context *ctx, const char *args);
/*
 * For a move that chooses `owed` cards into `chosen`, which is a member of `m`. With no cards, or
 * too few from a button, it calls `ask_for_more`.
 */
bool run_on_owed_cards(struct context *ctx, const char *args, struct move *m, struct cards *chosen,
                       int owed, bool (*ask_for_more)(struct context *, const struct move *, int));
/* Refuses a move that no arguments could save: out of turn, before the roll and the like. */
bool is_time_for(struct context *ctx, const struct move_rule *rule);
/* Places the free roads or ships that `args` name, which may be none. */
bool place_free_links(struct context *ctx, const char *args);
/* Lists the sites of the command's move, for `where`. */
bool where_sites(struct context *ctx, const char *args, struct places *marked);
