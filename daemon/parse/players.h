/* daemon/parse/players.h: reads a player: a mention, a colour, a name or a name's beginning. */
#pragma once

#include "daemon/parse/error.h"
#include "daemon/table/roster.h"

/* All of `text` is the player. */
bool parse_player(const struct roster *roster, const char *text, int *seat,
                  struct parse_error *err);
/* A bit for each seat that `text` could mean. */
unsigned match_player(const struct roster *roster, const char *text);
/* The same, but the beginning of a name will not do. */
unsigned match_whole_name(const struct roster *roster, const char *text);
/* What means that seat and no other, whatever the names: mostly its colour. The caller frees it. */
char *player_by_colour(const struct roster *roster, int seat);
/* How well `text` fits one account: 0 for not at all, and more for a better fit. */
int name_fit(const char *text, const char *user, const char *name);
bool parse_colour(const struct ruleset *rules, const char *text, enum colour *colour,
                  struct parse_error *err);
