/*
 * engine/games/knights/moves.h: the moves, duties, events and refusals of Cities & Knights.
 * The comment beside each names the members or facts that it fills. A refusal always has `seat`.
 */
#pragma once

#include "engine/games/knights/knights.h"

/* What a move has beside the shared members. knights_move() leaves all of it blank. */
struct knights_move {
	corner_id from;
	hex_id second_hex;
	int8_t track, card;
	uint8_t strength;
	int8_t stolen[KNIGHTS_SEATS]; /* from each seat */
};

/* The same for facts. A progress card is in `dev`, which may be an event's secret. */
struct knights_facts {
	corner_id from;
	hex_id second_hex;
	int8_t track;
	int16_t defence;
};

struct move knights_move(const struct move_rule *rule, int seat);
#define KNIGHTS_MOVE(m) OWN_MOVE(struct knights_move, m)
#define KNIGHTS_FACTS(f) OWN_FACTS(struct knights_facts, f)

extern const struct move_rule move_wall; /* corner */
extern const struct move_rule move_improve; /* track */
extern const struct move_rule move_metropolis; /* corner */
extern const struct move_rule move_new_knight; /* corner; strength, after a Deserter */
extern const struct move_rule move_promote, move_activate, move_chase; /* corner */
extern const struct move_rule move_move_knight; /* from, corner; it may displace */
extern const struct move_rule move_knight_retreat; /* corner */
extern const struct move_rule move_lose_city; /* corner */
extern const struct move_rule move_aqueduct; /* kind */
extern const struct move_rule move_draw; /* track, card */
extern const struct move_rule move_drop; /* card */
extern const struct move_rule move_pass; /* declines what a progress card has left to choose */

/* Those that play a progress card. */
extern const struct move_rule move_alchemist; /* dice, face */
extern const struct move_rule move_crane; /* track */
extern const struct move_rule move_engineer, move_medicine, move_smith, move_intrigue; /* corner */
extern const struct move_rule move_inventor; /* hex, second_hex */
extern const struct move_rule move_merchant; /* hex */
extern const struct move_rule move_bishop; /* hex, stolen */
extern const struct move_rule move_fleet, move_resource_monopoly, move_trade_monopoly; /* kind */
extern const struct move_rule move_master_merchant, move_deserter, move_spy; /* other */
extern const struct move_rule move_diplomat; /* edge */
extern const struct move_rule move_irrigation, move_mining, move_road_building, move_harbor;
extern const struct move_rule move_saboteur, move_warlord, move_wedding;

/* Those that follow from one. */
extern const struct move_rule move_visit; /* other, kind: by a Commercial Harbor */
extern const struct move_rule move_give; /* give: for a Wedding or a Commercial Harbor */
extern const struct move_rule move_take; /* get: by a Master Merchant */
extern const struct move_rule move_take_card; /* card: by a Spy */
extern const struct move_rule move_desert; /* corner */

extern const struct duty duty_draw, duty_reward, duty_drop, duty_lose_city, duty_aqueduct;
extern const struct duty duty_metropolis, duty_knight_retreat, duty_smith, duty_commodity;
extern const struct duty duty_take, duty_desert, duty_deserter, duty_diplomat, duty_spy, duty_gift;

extern const struct event_type event_barbarians_neared; /* count: the steps that are left */
extern const struct event_type event_gate; /* track, count: the red die */
extern const struct event_type event_barbarians_beaten; /* count: their strength; defence */
extern const struct event_type event_barbarians_won; /* the same */
extern const struct event_type event_first_attack;
extern const struct event_type event_defender; /* seat */
extern const struct event_type event_city_lost; /* seat, corner, piece: what stands there now */
extern const struct event_type event_roll_pays; /* seat, count: the sum of the dice */
extern const struct event_type event_aqueduct; /* seat, get */
extern const struct event_type event_wall_built; /* seat, corner */
extern const struct event_type event_improved; /* seat, track, count: the level */
extern const struct event_type event_metropolis; /* seat, track, corner; other: who had it */
extern const struct event_type event_knight_placed, event_promoted; /* seat, corner, piece */
extern const struct event_type event_activated, event_chased; /* the same */
extern const struct event_type event_knight_moved; /* seat, from, corner, piece */
extern const struct event_type event_displaced; /* seat, corner; other, piece: whose and which */
extern const struct event_type event_knight_retreated; /* seat, corner, piece */
extern const struct event_type event_knight_lost, event_deserted; /* seat, corner, piece */
extern const struct event_type event_drew; /* seat, track; secret dev */
extern const struct event_type event_drew_point; /* seat, dev */
extern const struct event_type event_dropped; /* seat, track; secret dev */
extern const struct event_type event_progress_played; /* seat, dev, other */
extern const struct event_type event_passed; /* seat */
extern const struct event_type event_tokens_swapped; /* seat, hex, second_hex */
extern const struct event_type event_merchant_placed; /* seat, hex; other: who had it */
extern const struct event_type event_fleet; /* seat, kind */
extern const struct event_type event_visited, event_no_commodity; /* seat, other */
extern const struct event_type event_handed; /* seat, other, count: the cards that go to `other` */
extern const struct event_type event_gave; /* the same for each of those; secret kind */
extern const struct event_type event_took_card; /* seat, other, track; secret dev */
extern const struct event_type event_link_lifted; /* seat, edge, piece; other: whose it was */

extern const struct reason why_no_city_there; /* corner */
extern const struct reason why_walled, why_has_metropolis; /* corner */
extern const struct reason why_out_of_walls;
extern const struct reason why_top_level; /* track */
extern const struct reason why_needs_city, why_needs_plain_city;
extern const struct reason why_ruin_first; /* corner: a ruin */
extern const struct reason why_no_knight_there; /* corner */
extern const struct reason why_knight_at_sea, why_knight_off_road; /* corner */
extern const struct reason why_mighty_already, why_promoted_already,
	why_needs_fortress; /* corner */
extern const struct reason why_active_already, why_not_active, why_just_activated; /* corner */
extern const struct reason why_out_of_reach, why_not_weaker; /* corner */
extern const struct reason why_wrong_strength; /* count: the most */
extern const struct reason why_nothing_to_chase; /* corner */
extern const struct reason why_chase_the_other; /* corner */
extern const struct reason why_before_first_attack;
extern const struct reason why_cuts_off_knight, why_not_open, why_nothing_there; /* edge */
extern const struct reason why_same_edge, why_same_piece; /* edge; piece: what was lifted */
extern const struct reason why_no_such_card; /* dev */
extern const struct reason why_too_many_cards, why_few_enough_cards;
extern const struct reason why_wrong_deck, why_deck_is_empty; /* track */
extern const struct reason why_no_effect; /* dev */
extern const struct reason why_wrong_victim; /* dev, other */
extern const struct reason why_wrong_dice, why_wrong_tokens;
extern const struct reason why_wrong_merchant_hex; /* hex */
extern const struct reason why_commodity_needed;
extern const struct reason why_no_visit_left; /* other */
extern const struct reason why_wrong_count; /* count */
extern const struct reason why_not_shown;
