/* daemon/parse/answers.h: tells an answer to a question from other talk. */
#pragma once

#include "daemon/table/table.h"

/*
 * Whether all of `text` is an answer of that kind, whether or not the rules allow it. The kinds are
 * those of daemon/play/questions.h, and "=WORDS" for just those words. It reads only what is public
 * of `t`, which may be NULL.
 */
bool is_answer(const struct table *t, const char *kind, const char *text);
