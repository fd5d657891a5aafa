/*
 * daemon/play/sections.h: marks what each stretch of the channel's post is about. Where messages
 * can be edited, layout.h then gives each subject its own message. Elsewhere the marks do nothing.
 */
#pragma once

#include "daemon/play/context.h"

enum subject {
	ABOUT_TABLE,
	ABOUT_NEXT_STEP, /* whom the table waits for */
	ABOUT_VOTE,
	ABOUT_OFFER,
	ABOUT_ANSWERING, /* what to do about an offer, and who is to do it */
	ABOUT_DEAL, /* said only where messages are edited: the offer has led to one */
};

struct section {
	enum subject subject;
	int offer; /* its number, or 0 */
	size_t start; /* in the post's text */
	guint first_suggestion;
	struct post
		*buttons; /* those that were suggested in it, unless they stay with the table's */
	const struct section *previous;
};

/* What is said from here on is about that, until the next call or the end of the command. */
void begin_section(struct context *ctx, enum subject subject);
void begin_offer_section(struct context *ctx, enum subject subject, int number);

typedef bool section_test(struct context *ctx, const struct section *section, int number);
/* The text of the sections that pass the test, which is given `number`. The narrator owns it. */
struct post *text_of_sections(struct context *ctx, section_test *test, int number);
