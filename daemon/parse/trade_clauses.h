/*
 * daemon/parse/trade_clauses.h: the third step in reading trade talk. It finds the cards that are
 * mentioned, and what each one's own clause says of the way that they would go.
 */
#pragma once

#include "daemon/parse/trade_sides.h"

/* As the speaker sees it. */
enum way {
	WAY_UNSAID,
	WAY_GIVEN,
	WAY_WANTED,
	WAY_UNCLEAR, /* something was said, but it can be taken both ways */
};

/* How far a clause's verb goes toward an offer. */
enum force {
	FORCE_NONE, /* it has no verb */
	FORCE_REPORTS, /* "bo has ore", "I get ore" */
	FORCE_OWNS, /* "I have ore" */
	FORCE_PROPOSES, /* "I need ore", "give me ore" */
};

enum { MAX_MENTIONS = 8 };

struct mention {
	struct trade_side side;
	bool counted;
	enum way way;
	enum force force;
	enum way leaning; /* where nothing else tells: "for wheat", "sheep in return" */
	bool is_asked; /* it makes a question all by itself */
	bool lists_a_hand; /* "I have wood and sheep" */
	bool is_price; /* a "for" ties it to the mention before */
};

struct mentions {
	int count;
	struct mention items[MAX_MENTIONS];
	bool has_negation;
	bool ends_in_denial; /* "I have wood but no brick" */
	bool denies_of_others; /* "you have no brick" */
	bool corrected; /* earlier cards were taken back, and are left out */
	unsigned excepted; /* the kinds after "anything but" */
};

/* `lead` is the way that the command itself has said, as `!want` does. */
bool find_mentions(const struct trade_word *words, enum way lead, struct mentions *out,
                   struct parse_error *err);

static inline bool way_is_known(enum way way)
{
	return way == WAY_GIVEN || way == WAY_WANTED;
}

static inline enum way opposite_way(enum way way)
{
	if (!way_is_known(way))
		return way;
	return way == WAY_GIVEN ? WAY_WANTED : WAY_GIVEN;
}
