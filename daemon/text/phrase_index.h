/*
 * daemon/text/phrase_index.h: the phrases of a list that never changes, by their first letter, so
 * that a typed line is compared with only a few of them. Only the main loop's thread may use it.
 */
#pragma once

struct phrase_index;

struct indexed_phrase {
	const char *words; /* as skip_phrase() takes them */
	const void *meaning;
};

/* Calls phrase_index_add() for each phrase of `list`. */
typedef void index_fn(struct phrase_index *index, const void *list);

void phrase_index_add(struct phrase_index *index, const char *words, const void *meaning);

/*
 * The phrases of `list` that begin with the same byte as `text`, in their order, and then one whose
 * `words` are NULL. `fill` runs the first time that a list is seen, and the index is kept for good.
 */
const struct indexed_phrase *phrases_like(const char *text, const void *list, index_fn *fill);
