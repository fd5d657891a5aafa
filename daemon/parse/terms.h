/*
 * daemon/parse/terms.h: reads the terms of a trade, from "2 wood for ore to bo" to "anyone got
 * wheat? I can give sheep or ore". The exact form is tried first (exact_terms.h). Other talk is
 * read in steps: its words (trade_words.h), its runs of cards (trade_sides.h), what each clause
 * says of them (trade_clauses.h), here the terms that all of that adds up to, and whether they
 * were meant as an offer (trade_intent.h).
 */
#pragma once

#include "daemon/parse/trade_intent.h"

enum { MAX_TERMS = MAX_MENTIONS / 2 };

struct typed_terms {
	int count; /* 0 if no cards are asked for or offered */
	struct terms terms[MAX_TERMS]; /* "wood for ore, sheep for wheat" is two */
	int partner; /* NO_SEAT unless just one other player is named */

	bool loose; /* it took more than the plain forms to read them */
	bool bare; /* only cards are named, and they stand in `give` unless they are asked for */
	bool unclear; /* the first terms may be the wrong way round */
	bool declines; /* it has a "no" or the like */
	enum intent intent;
	bool is_trade_talk; /* it would be taken for that even without a command before it */
	int unknown_words;
	bool only_odd_words; /* it is plain but for those */
};

struct terms_query {
	const struct ruleset *rules;
	const struct roster *roster;
	int speaker;
	enum way lead; /* of cards that come first, if the command says so */
};

bool parse_terms(const struct terms_query *query, const char *text, struct typed_terms *out,
                 struct parse_error *err);
