/*
 * daemon/play/suggest.h: the next steps that a platform may show as buttons and menus.
 * Each is an ordinary command after "at GAME", so it needs no memory and survives a restart. A move
 * has "at GAME.STAMP", and is stale once the game has moved on. One that has to outlast others'
 * moves, such as a discard, has "at GAME/TURN", and is stale once the turn is over.
 */
#pragma once

#include "daemon/play/command.h"

/* `name` picks the sentence "emoji.NAME", and may be NULL. */
void suggest(struct context *ctx, struct post *post, const char *label, const char *name,
             const char *command);
/* One entry of the menu with that title. */
void suggest_in(struct context *ctx, struct post *post, const char *menu, const char *label,
                const char *command);
/* Commands without arguments, separated by spaces. Their labels are "button.NAME". */
void suggest_commands(struct context *ctx, struct post *post, const char *names);
/*
 * The moves of that kind that `n` shows to be legal for `seat`: a button if the command has no
 * arguments, and otherwise the menu "menu.MOVE" with entries "choice.MOVE", or else their places.
 * Without such a sentence, each is a button. Returns how many.
 */
int suggest_moves(struct context *ctx, struct post *post, const struct narrator *n, int seat,
                  const struct move_rule *rule);
/* One entry of such a menu, for a command that picks and labels the moves itself. */
void suggest_choice(struct context *ctx, struct post *post, const struct move *m,
                    const char *label);
/* What those whom the table waits for may do. It shows nothing of their hands. */
void suggest_next_steps(struct context *ctx, struct post *post);
/*
 * An answer to a button or a slash command pushes the prompt off a phone's screen, so it gets the
 * sender's next steps if it has no others. A hand also gets what it can build.
 */
void suggest_in_private(struct context *ctx);
/* What a menu calls the move. */
const char *choice_label(const struct narrator *n, const struct move *m);
