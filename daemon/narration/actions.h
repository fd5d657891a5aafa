/*
 * daemon/narration/actions.h: tells what one player does in a row in one sentence: "ann buys a
 * development card and builds a road at 12-17." An action is a phrase without its subject.
 */
#pragma once

#include "daemon/narration/narrator.h"

enum { MOST_ACTIONS = 4 }; /* in a sentence */

/* The last sentence of actions in one post. Start it zeroed; assignment copies it. */
struct actions {
	int doer, count;
	const struct post *phrases[MOST_ACTIONS];
	size_t start, end; /* the post's length before and after it */
};

/* Adds `action` to that sentence if `post` still ends with it, and otherwise begins a new one. */
void say_action(const struct narrator *n, struct post *post, struct actions *actions, int doer,
                const struct post *action);
