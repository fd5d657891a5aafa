/*
 * engine/games/inca/inca.h: Rise of the Inca (docs/inca.md): its cards, and the moves, duties,
 * events and refusals that it adds to engine/rules/common.h.
 */
#pragma once

#include "engine/games/inca/state.h"
#include "engine/rules/common.h"

/* Each of the eight is both a kind of card and the terrain that yields it. */
enum {
	INCA_WOOD,
	INCA_STONE,
	INCA_WOOL,
	INCA_POTATO,
	INCA_ORE,
	INCA_FISH,
	INCA_COCA,
	INCA_FEATHERS,
	INCA_KINDS,
	INCA_RESOURCES = INCA_FISH, /* the kinds before this are resources, and the rest goods */
	INCA_WATER = INCA_KINDS,
};

enum { TRIBES = 3, POINTS_TO_DECLINE = 4, SWAP_PRICE = 2, MOST_SEA_CARDS = 3 };

extern const struct ruleset ruleset_inca;
extern const struct strategy strategy_inca;
extern const struct network network_inca;
extern const struct option option_priests;
extern const char *const priest_names[PRIESTS];

/* A seat's present tribe, from 1. It has no points between a decline and the founding. */
int inca_tribe(const struct game *g, int seat);
int inca_tribe_points(const struct game *g, int seat);

extern const struct move_rule move_swap; /* give, get: the power of Longest Trade Route */
extern const struct move_rule move_banish; /* the power of Greatest Martial Art */
extern const struct move_rule move_priest; /* priest: takes it */
extern const struct move_rule move_sun; /* dice, which are chosen */
extern const struct move_rule move_moon;
extern const struct move_rule move_earth; /* corner */
extern const struct move_rule move_sea; /* give, get */
extern const struct move_rule move_thunder;
extern const struct move_rule *const priest_moves[PRIESTS]; /* the last five, by priest */

extern const struct duty duty_found; /* answered by move_settle */
extern const struct duty duty_priest;

extern const struct event_type event_built_over; /* seat, corner; other, piece: what went back */
extern const struct event_type event_decline_near; /* seat, tribe */
extern const struct event_type event_declined; /* seat, tribe; the next three tell what it did */
extern const struct event_type
	event_overgrown_removed; /* seat, count: buildings of the tribe before */
extern const struct event_type event_roads_cleared; /* seat, count */
extern const struct event_type event_overgrown; /* seat, count */
extern const struct event_type event_founded; /* seat, tribe, corner */
extern const struct event_type event_second_deck; /* count */
extern const struct event_type event_banished; /* seat, hex: where the robber was */
extern const struct event_type event_priest_taken; /* seat, priest */
extern const struct event_type event_priest_used; /* seat, priest */

extern const struct reason why_one_city;
extern const struct reason why_overgrown; /* corner */
extern const struct reason why_found_on_empty; /* corner */
extern const struct reason why_found_at_road; /* corner, other: whose road */
extern const struct reason why_found_on_own; /* corner */
extern const struct reason why_needs_award; /* award */
extern const struct reason why_power_used; /* award */
extern const struct reason why_two_for_one;
extern const struct reason why_robber_elsewhere;
extern const struct reason why_priest_gone; /* priest */
extern const struct reason why_priest_not_held; /* priest */
extern const struct reason why_no_such_dice;
extern const struct reason why_no_building_there; /* corner */
extern const struct reason why_one_for_one; /* count: the most */
