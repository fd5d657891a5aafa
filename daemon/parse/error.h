/*
 * daemon/parse/error.h: why typed words could not be read.
 * Every parser takes folded text (daemon/text/tokens.h), never guesses, and fills in one of these
 * when it returns false. daemon/narration/parse_errors.h words it.
 */
#pragma once

#include "daemon/text/tokens.h"
#include "engine/move.h"

enum parse_fault {
	PARSE_MALFORMED, /* the words are not of the form that was asked for */
	PARSE_KIND_UNKNOWN, /* word */
	PARSE_KIND_UNCLEAR, /* word, candidates */
	PARSE_AMOUNT_UNCLEAR,
	PARSE_AMOUNT_TOO_LARGE,
	PARSE_ALTERNATIVES, /* "wood or brick" */
	PARSE_TOO_MANY_CHOICES,
	PARSE_PLAYER_UNKNOWN,
	PARSE_PLAYER_UNCLEAR, /* candidates */
	PARSE_COLOUR_UNKNOWN,
	PARSE_PLACE_NEEDED, /* none was named, and there is not just one */
	PARSE_PLACE_UNCLEAR, /* the parser's list of places has those that could be meant */
	PARSE_CORNER_UNKNOWN,
	PARSE_TOKENS_UNKNOWN, /* no corner has such tokens */
	PARSE_NOT_NEIGHBOURS, /* from, to */
	PARSE_HEX_UNKNOWN,
};

/* The comment beside each fault names the members that it fills. */
struct parse_error {
	enum parse_fault fault;
	char word[TOKEN_BYTES];
	unsigned candidates; /* a bit for each kind of card, or each seat, that could be meant */
	corner_id from, to;
};

/* Returns false, so that a parser can end with `return parse_fail(...)`. */
static inline bool parse_fail(struct parse_error *err, enum parse_fault fault)
{
	*err = (struct parse_error){ fault };
	return false;
}
