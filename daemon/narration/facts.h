/*
 * daemon/narration/facts.h: fills a sentence from the facts of an event, a refusal or a move.
 * The sentence takes the blanks that it wants:
 *
 *     {player} {other}               names
 *     {corner} {edge} {hex} {place}  described: "23 (wood 6, ore 9)"; {place} is whichever is set
 *     {at}                           the bare label of {place}
 *     {piece} {pieces} {kind} {dev} {award} {give} {get}
 *     {count} {die} {other_die}      numbers
 */
#pragma once

#include "daemon/narration/nouns.h"

/* Further blanks may follow the key; they beat those above. */
#define say_facts(n, post, facts, ...) \
	say_post(post, facts_phrase(n, facts, KEY_AND_BLANKS(__VA_ARGS__)))
struct post *facts_phrase(const struct narrator *n, const struct facts *facts, const char *key,
                          const struct blank more[]);

struct facts facts_of_move(const struct move *m);
