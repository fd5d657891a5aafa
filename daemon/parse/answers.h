/* daemon/parse/answers.h: tells an answer to a question from other talk. */
#pragma once

#include "daemon/table/roster.h"

/*
 * Whether all of `text` is an answer of that kind, whether or not the rules allow it. The kinds are
 * those of daemon/play/questions.h. `view` and `roster` may be NULL.
 */
bool is_answer(const struct ruleset *rules, const struct view *view, const struct roster *roster,
               const char *kind, const char *text);
