/*
 * engine/games/armed/armed.h: the pieces, moves, duties, events and refusals of Armed Settlers
 * (docs/armed.md). The comment beside each names the members or facts that it fills. Its cards
 * are classic's.
 */
#pragma once

#include "engine/games/armed/state.h"
#include "engine/games/classic/classic.h"
#include "engine/rules/sea.h"

/* The terrains after the five that yield cards. A homeland is bare until it is revealed. */
enum { TERRAIN_GOLD = CLASSIC_KINDS, TERRAIN_SEA, TERRAIN_BARE };
enum capture_choice { CAPTURE_REPLACE, CAPTURE_REMOVE, CAPTURE_CHOICES }; /* of a captured piece */
enum { UNIT_PRICE = 2, STEP_PRICE = 1 }; /* in gold */

extern const struct ruleset ruleset_armed;
extern const struct strategy strategy_armed;
extern const struct network network_armed;
extern const char *const capture_choice_names[CAPTURE_CHOICES];

extern const struct move_rule move_arrange; /* homeland */
extern const struct move_rule move_recruit; /* type, hex */
extern const struct move_rule move_reinforce; /* unit */
extern const struct move_rule move_soldier; /* makes the next of the two above free */
extern const struct move_rule move_march; /* unit, hex */
extern const struct move_rule move_attack; /* hex */
extern const struct move_rule move_fire; /* target, dice */
extern const struct move_rule move_hold;
extern const struct move_rule move_retreat; /* hex */
extern const struct move_rule move_hits; /* hits */
extern const struct move_rule move_capture; /* corner or edge, capture_choice */

extern const struct duty duty_arrange, duty_soldier;
extern const struct duty duty_fire; /* or retreat */
extern const struct duty duty_hold; /* or retreat: a defenceless unit's slot */
extern const struct duty duty_hits, duty_retreat;

extern const struct event_type event_arranged; /* seat */
extern const struct event_type event_revealed; /* seat: whose homeland */
extern const struct event_type event_gold; /* seat, count */
extern const struct event_type event_recruited; /* seat, unit, hex */
extern const struct event_type event_reinforced; /* seat, unit, hex, strength */
extern const struct event_type event_marched; /* seat, unit, hex, from */
extern const struct event_type event_battle_began; /* seat, other: the defender; hex */
extern const struct event_type event_round_began; /* count */
extern const struct event_type event_fired; /* seat, unit, target, dice, hits_on, count: hits */
extern const struct event_type event_held; /* seat, unit */
extern const struct event_type event_weakened; /* seat, unit, strength */
extern const struct event_type event_cornered; /* seat, unit: it must retreat and cannot */
extern const struct event_type event_unit_lost; /* seat, unit, hex; other: the captor */
extern const struct event_type event_retreated; /* seat, unit, hex, from */
extern const struct event_type event_battle_ended; /* seat: who is left; hex */
extern const struct event_type event_piece_replaced; /* seat, other, piece, corner or edge */
extern const struct event_type event_piece_removed; /* the same */

extern const struct reason why_revealed;
extern const struct reason why_wrong_homeland;
extern const struct reason why_wrong_start_hex; /* type */
extern const struct reason why_homeland_closed; /* corner */
extern const struct reason why_hindered; /* corner or edge; hex, other: where the enemy stands */
extern const struct reason why_no_gold; /* count: the price */
extern const struct reason why_no_reserve; /* type */
extern const struct reason why_no_base; /* hex, type */
extern const struct reason why_wrong_ground; /* hex, type */
extern const struct reason why_enemy_there; /* hex, other */
extern const struct reason why_hex_full; /* hex */
extern const struct reason why_no_such_unit;
extern const struct reason why_off_the_map; /* unit */
extern const struct reason why_full_strength; /* unit */
extern const struct reason why_no_use_for_soldier;
extern const struct reason why_moved_already; /* unit */
extern const struct reason why_there_already; /* unit, hex */
extern const struct reason why_no_ship; /* unit, hex */
extern const struct reason why_no_way; /* unit, hex */
extern const struct reason why_too_far; /* unit, hex, count: the steps that it takes */
extern const struct reason why_way_blocked; /* unit, hex, other; from: where the enemy stands */
extern const struct reason why_canal_closed; /* unit, hex, other */
extern const struct reason why_no_battle_there; /* hex */
extern const struct reason why_battle_waits; /* hex */
extern const struct reason why_no_such_target; /* unit */
extern const struct reason why_no_retreat_there; /* unit, hex */
extern const struct reason why_wrong_hits; /* count, target */
extern const struct reason why_nothing_to_capture; /* corner or edge */
extern const struct reason why_not_surrounded; /* corner or edge; hex: one that is not held */
extern const struct reason why_no_replacement; /* corner or edge, piece */
