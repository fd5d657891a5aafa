/*
 * daemon/cli/referee.h: what the referee says to each line of a record. The caller frees the
 * answer. NULL is a refusal, which changes nothing.
 */
#pragma once

#include "engine/json/record.h"
#include "engine/players/counting.h"

struct referee {
	struct game game;
	struct card_count counts[MAX_SEATS]; /* for the advice of an expert */
};

char *referee_start(struct referee *r, const json_t *header, struct error *err);
/* `line` is a move, or a request for advice. */
char *referee_answer(struct referee *r, const json_t *line, struct error *err);
