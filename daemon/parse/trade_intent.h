/*
 * daemon/parse/trade_intent.h: the last step in reading trade talk. Terms can be read from almost
 * any sentence that names cards, so this judges whether the speaker meant them.
 */
#pragma once

#include "daemon/parse/trade_clauses.h"

enum intent {
	INTENT_CLEAR, /* "anyone got ore?" */
	INTENT_IF_EXPECTED, /* "I have ore" is an offer only after a command or a request */
	INTENT_DOUBTFUL, /* "you have so much ore" */
};

/* `terms` are the first that `all` add up to, and `text` is what `words` were read from. */
enum intent judge_intent(const char *text, const struct trade_words *words,
                         const struct mentions *all, const struct terms *terms);
