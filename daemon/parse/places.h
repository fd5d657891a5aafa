/*
 * daemon/parse/places.h: reads corners, edges and hexes, by their labels or by their tokens.
 *
 * Where the words fit one legal place, that is meant. Where they fit only places that are not
 * legal, a parser takes one of those, so that the rules can say what is wrong with it. With no
 * words, it takes the only legal place.
 */
#pragma once

#include "daemon/parse/error.h"
#include "daemon/table/roster.h"

struct place_query {
	const struct view *view; /* of whoever typed the words */
	const struct roster *roster;
	struct move move; /* its rule and seat say which places are legal; it gets the place */
	struct moves *candidates; /* the caller's room for the places of PARSE_PLACE_UNCLEAR */
};

bool parse_corner(struct place_query *q, const char *text, struct parse_error *err);
bool parse_edge(struct place_query *q, const char *text, struct parse_error *err);
/* Moves `*text` past the hex, since a player may follow it. */
bool parse_hex(struct place_query *q, const char **text, struct parse_error *err);
/* Whether one of `moves` is at the corner, edge or hex of `place`. */
bool has_place(const struct moves *moves, const struct move *place);
