/* daemon/play/recap.h: pictures that look back at a game, from its record. */
#pragma once

#include "daemon/play/context.h"

/* Records are replayed on the loop, so this limits how long one line can hold it up. */
enum { MOST_REPLAYED_LINES = 6000 };

/* A narrator for a view of any table, which need not be the context's. It borrows both. */
struct narrator narrator_at(const struct context *ctx, const struct table *table,
                            const struct view *view);
/* Of what is public in `g`. The caller frees it. */
struct scene *past_scene(const struct context *ctx, const struct game *g,
                         const struct roster *roster);
/* NULL before the first turn, and if the record is too long or damaged. The caller frees it. */
struct scene *recap_scene(struct context *ctx, const struct table *t);
/*
 * The game with that number, or for -1 the running one or else the last. The context owns it. NULL
 * once it has refused, as it does for a game that is too long.
 */
const struct table *game_to_look_back_at(struct context *ctx, int64_t number);
/* Returns whether its first turn has yet to begin. */
bool tell_if_too_early(struct context *ctx, const struct table *t);
/* Reads a number, which is -1 if there is none, and the word for text, in either order. */
bool read_number_and_text(struct context *ctx, const char *args, int64_t *number, bool *in_words);
/* Answers with `heading` and then `scene`, which it takes: as a picture, or else in words. */
void reply_with_scene(struct context *ctx, const struct post *heading, struct scene *scene,
                      bool in_words);
