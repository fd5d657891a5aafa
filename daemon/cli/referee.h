/*
 * daemon/cli/referee.h: what the referee says to each line of a record. The caller owns the answer.
 * NULL is a refusal, which changes nothing.
 */
#pragma once

#include "engine/record.h"

json_t *referee_start(struct game *g, const json_t *header, struct error *err);
/* `line` is a move, or a request for advice. */
json_t *referee_answer(struct game *g, const json_t *line, struct error *err);
