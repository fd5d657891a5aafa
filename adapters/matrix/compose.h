/*
 * adapters/matrix/compose.h: turns a post into the content of Matrix events. Pure functions, whose
 * results the caller owns.
 */
#pragma once

#include "adapters/post.h"

/*
 * The post's words, as a plain and an HTML body. `footer`, if set, goes below them.
 *
 * Under the default push rules a notice alerts nobody, not even whom it mentions. So a post is a
 * notice unless it has a mention.
 */
json_t *compose_text(const struct post *post, const char *footer);
/* A name that a user chose, changed so that no client makes a link or a mention of it. */
char *compose_name(const char *text);
/* `place` is what upload() gave, and `caption` what compose_text() gave, or NULL. */
json_t *compose_file(const struct attachment *file, json_t *place, const json_t *caption);
/* The reactions that stand for commands, such as "🎲 Roll · ✅ End"; NULL if there are none. */
char *compose_reaction_list(const struct post *post);
/* Those commands by their emoji; NULL if there are none. */
json_t *compose_reactions(const struct post *post);
void compose_into_thread(json_t *content, const char *root);

bool compose_fits(const struct post *post);
