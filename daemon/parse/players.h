/* daemon/parse/players.h: reads a player: a mention, a colour, a name or a name's beginning. */
#pragma once

#include "daemon/play/context.h"

/* All of `text` is the player. */
bool read_player(struct context *ctx, const char *text, int *seat);
/* A bit for each seat that `text` could mean. It words no refusal. */
unsigned match_player(const struct roster *roster, const char *text);
/* How well `text` fits one account: 0 for not at all, and more for a better fit. */
int name_fit(const char *text, const char *user, const char *name);
/* What to type for that seat and no other: its name if that is easy, or else its colour. */
const char *player_word(const struct narrator *n, int seat);
bool read_colour(struct context *ctx, const char *text, enum colour *colour);
