/* storage/hints.h: the hints that were asked for and not yet given, so that a crash loses none. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

void store_add_hint(struct store *s, int64_t game, const char *user);
void store_remove_hint(struct store *s, int64_t game, const char *user);
/* The caller frees what these return. The games are int64_t. */
GArray *store_games_with_hints(struct store *s, const char *platform);
char **store_hint_users(struct store *s, int64_t game);
