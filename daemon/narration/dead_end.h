/*
 * daemon/narration/dead_end.h: with many points to win, the board and the deck can run out before
 * anyone has them. Hidden cards may still decide such a game, so the bot only names the way out.
 */
#pragma once

#include "daemon/narration/game_ui.h"

/* For a table that is being opened. It says nothing where there is no such risk. */
void warn_of_dead_end(const struct narrator *n, struct post *post, const struct options *options);
/* Whether nobody can buy a card, or has a place for a settlement or a city. */
bool is_at_dead_end(const struct narrator *n);
void tell_dead_end(const struct narrator *n, struct post *post);
