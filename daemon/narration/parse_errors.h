/* daemon/narration/parse_errors.h: tells a player why their words could not be read. */
#pragma once

#include "daemon/narration/narrator.h"
#include "daemon/parse/places.h"

/* PARSE_MALFORMED is left to the caller, who knows what form was asked for. */
void tell_parse_error(const struct narrator *n, struct post *post, const struct parse_error *err);
/* The same for a place, and with PARSE_MALFORMED too. */
void tell_place_error(const struct narrator *n, struct post *post, const struct place_query *q,
                      const struct parse_error *err);
