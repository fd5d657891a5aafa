/*
 * daemon/parse/cards.h: reads cards as people type them. Like every reader, these take folded
 * text, never guess, and word the refusal when they return false.
 */
#pragma once

#include "daemon/play/context.h"

struct typed_cards {
	struct cards cards;
	bool counted; /* some amount was given, in words or by naming a kind twice */
};

/* "nothing" reads as no cards, and so does no text. */
bool read_cards(struct context *ctx, const char *text, struct typed_cards *out);
/* "CARDS for CARDS" */
bool read_swap(struct context *ctx, const char *text, struct typed_cards *give,
               struct typed_cards *get);
bool read_kind(struct context *ctx, const char *text, int *kind);
/* It words no refusal. */
bool begins_with_cards(const struct context *ctx, const char *text);

/*
 * A bit for each of the `count` things that `word` could mean, where the sentence "names.NAME"
 * lists the words for each. A whole word or its plural beats a beginning.
 */
unsigned match_names(const struct narrator *n, const char *word, const char *const names[],
                     int count);
