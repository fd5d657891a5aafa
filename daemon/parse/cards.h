/* daemon/parse/cards.h: reads cards as people type them: "2 wood", "wood x2", "a brick and ore". */
#pragma once

#include "daemon/parse/error.h"
#include "engine/ruleset.h"

struct typed_cards {
	struct cards cards;
	bool counted; /* some amount was given, in words or by naming a kind twice */
};

/* "nothing" reads as no cards, and so does no text. */
bool parse_cards(const struct ruleset *rules, const char *text, struct typed_cards *out,
                 struct parse_error *err);
/* "CARDS for CARDS" */
bool parse_swap(const struct ruleset *rules, const char *text, struct typed_cards *give,
                struct typed_cards *get, struct parse_error *err);
bool parse_kind(const struct ruleset *rules, const char *text, int *kind, struct parse_error *err);
bool begins_with_cards(const struct ruleset *rules, const char *text);
/* "two" is 2, and a word that is no number -1. */
int number_in_words(const struct ruleset *rules, const char *word);
/* A bit for each kind of card that `word` could mean. */
unsigned match_kind(const struct ruleset *rules, const char *word);
