/*
 * daemon/narration/deeds.h: tells what one player does in a row in one sentence: "ann buys a
 * development card and builds a road at 12-17." A deed is a phrase without its subject.
 */
#pragma once

#include "daemon/narration/voice.h"

enum { MOST_DEEDS = 4 }; /* in a sentence */

/* The last sentence of deeds in one post. Start it zeroed; assignment copies it. */
struct deeds {
	int doer, count;
	const struct post *phrases[MOST_DEEDS];
	size_t start, end; /* the post's length before and after it */
};

/* Adds `deed` to that sentence if `post` still ends with it, and otherwise begins a new one. */
void say_deed(const struct voice *v, struct post *post, struct deeds *deeds, int doer,
              const struct post *deed);
