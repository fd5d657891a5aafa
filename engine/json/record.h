/*
 * engine/json/record.h: games as JSON Lines, with every chance outcome written out
 * (docs/records.md). Writers return a line, which the caller frees. Readers leave `out` undefined
 * when they refuse.
 */
#pragma once

#include <jansson.h>

#include "engine/game.h"

char *record_write_header(const struct setup *setup, const char *const names[]);
/* `games` is the list of rule sets that it may name. */
bool record_read_header(const struct ruleset *const *games, const json_t *line, struct setup *out,
                        struct error *err);

/* Outcomes that `m` does not have yet are left out. */
char *record_write_move(const struct game *g, const struct move *m);
bool record_read_seat(const struct game *g, const json_t *line, int *out, struct error *err);
bool record_read_move(const struct game *g, const json_t *line, struct move *out,
                      struct error *err);
