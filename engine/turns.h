/*
 * engine/turns.h: the duties, events and refusals that every game has, whatever its modules.
 * The comment beside each names the facts that it fills. A refusal always has `seat`.
 */
#pragma once

#include "engine/move.h"

extern const struct duty duty_roll;
extern const struct duty duty_act; /* trade, build and end the turn */

extern const struct event_type event_turn_began; /* seat; not in the draft */
extern const struct event_type event_turn_ended; /* seat */
extern const struct event_type event_won; /* seat */

extern const struct reason why_game_over;
extern const struct reason why_not_in_these_rules;
extern const struct reason why_not_your_turn; /* other: whose it is */
extern const struct reason why_owed_first; /* other: who owes a decision, perhaps `seat` */
extern const struct reason why_nothing_owed; /* a discard or robber move that nobody asked for */
extern const struct reason why_roll_first;
extern const struct reason why_already_rolled;
extern const struct reason why_no_such_place;
extern const struct reason why_impossible_chance; /* such dice, card or theft cannot come up */
