/* daemon/parse/exact_terms.h: reads the form "CARDS for CARDS [to PLAYER]", and nothing looser. */
#pragma once

#include "daemon/parse/error.h"
#include "daemon/table/roster.h"
#include "daemon/table/terms.h"

/* `*partner` is NO_SEAT if none is named, or the whole table. */
bool parse_exact_terms(const struct ruleset *rules, const struct roster *roster, const char *text,
                       struct terms *out, int *partner, struct parse_error *err);
/* If the partner is the bank, a copy of the text without it, which the caller frees. Else NULL. */
char *swap_with_bank(const struct ruleset *rules, const struct roster *roster, const char *text);
