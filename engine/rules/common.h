/*
 * engine/rules/common.h: the moves, duties, events and refusals of the modules that games share.
 * The comment beside each names the members or facts that it fills. A refusal always has `seat`.
 */
#pragma once

#include "engine/game.h"

extern const struct move_rule move_roll; /* dice */
extern const struct move_rule move_settle; /* corner */
extern const struct move_rule move_city; /* corner */
extern const struct move_rule move_road; /* edge */
extern const struct move_rule move_discard; /* give */
extern const struct move_rule move_robber; /* hex, other, stolen */
extern const struct move_rule move_buy; /* drawn */
extern const struct move_rule move_knight;
extern const struct move_rule move_roads;
extern const struct move_rule move_plenty; /* get */
extern const struct move_rule move_monopoly; /* kind */
extern const struct move_rule move_bank; /* give, get */
extern const struct move_rule move_trade; /* other, give, get */
extern const struct move_rule move_special; /* asks, off turn, for a special building step */
extern const struct move_rule move_end; /* ends a turn or a special building step */

extern const struct duty duty_draft_settle, duty_draft_road;
extern const struct duty duty_discard, duty_robber, duty_free_road, duty_special;

extern const struct event_type event_rolled; /* seat, dice, count: their sum */
extern const struct event_type event_produced; /* seat, get; one for each seat that got any */
extern const struct event_type event_blocked; /* seat, get: what the robber kept back; hex */
extern const struct event_type event_bank_short; /* kind */
extern const struct event_type event_starting_cards; /* seat, get */
/* seat, piece, corner or edge (the other is none); replaced, other: what stood there, and whose */
extern const struct event_type event_built;
extern const struct event_type event_must_discard; /* seat, count */
extern const struct event_type event_discarded; /* seat, give */
extern const struct event_type event_robber_moved; /* seat, hex */
extern const struct event_type event_stole; /* seat, other; secret kind */
extern const struct event_type event_bought; /* seat; secret dev */
extern const struct event_type event_played; /* seat, dev */
extern const struct event_type event_took; /* seat, get: from the bank */
extern const struct event_type event_monopolised; /* seat, other, get; one for each who gave any */
extern const struct event_type event_monopoly_empty; /* seat, kind */
extern const struct event_type event_banked; /* seat, give, get */
extern const struct event_type event_traded; /* seat, other, give, get */
extern const struct event_type event_special_asked; /* seat */
extern const struct event_type event_award_taken; /* seat, award, count; other: who lost it */
extern const struct event_type event_award_lapsed; /* seat: who had it; award */

extern const struct reason why_taken; /* other, piece, corner or edge (the other is none) */
extern const struct reason why_too_close; /* other, piece, corner: the neighbour's */
extern const struct reason why_no_route; /* corner */
extern const struct reason why_not_joined; /* edge */
extern const struct reason why_road_blocked; /* edge, corner, other: whose building is there */
extern const struct reason why_no_road_onward; /* edge, corner: an abandoned building's */
extern const struct reason why_not_at_new_settlement; /* corner: that settlement */
extern const struct reason why_no_settlement_there; /* corner */
extern const struct reason why_out_of_pieces; /* piece */
extern const struct reason why_cannot_pay; /* give: the whole price */
extern const struct reason why_partner_cannot_pay; /* other */
extern const struct reason why_bank_lacks; /* kind, count: what it has */
extern const struct reason why_wrong_discard; /* count: what is owed */
extern const struct reason why_robber_must_move; /* hex */
extern const struct reason why_robber_not_there; /* hex: one that it may never enter */
extern const struct reason why_robber_friendly; /* hex, other: who is spared */
extern const struct reason why_victim_needed; /* hex */
extern const struct reason why_not_a_victim; /* hex, other */
extern const struct reason why_deck_empty;
extern const struct reason why_no_playable_card; /* dev; it may be missing or bought this turn */
extern const struct reason why_one_card_a_turn;
extern const struct reason why_only_knight_before_roll;
extern const struct reason why_no_road_possible;
extern const struct reason why_wrong_plenty; /* count: how many to take */
extern const struct reason why_resource_needed; /* and not a commodity */
extern const struct reason why_wrong_rate; /* give, get */
extern const struct reason why_one_sided;
extern const struct reason why_same_kind; /* kind */
extern const struct reason why_no_partner; /* a trade needs another seat */
extern const struct reason why_no_deals; /* by the option `deals` */
extern const struct reason why_no_paired_deals;
extern const struct reason why_trading_closed; /* by the option `trading` */
extern const struct reason why_building_closed; /* by the option `trading` */
extern const struct reason why_no_special_step; /* too few players, or it is the asker's own turn */
extern const struct reason why_already_asked;
extern const struct reason why_only_building; /* in a special building step */

/* Whether the options and the kind of turn let players trade with each other. */
bool game_allows_deals(const struct game *g);
struct cards bank_resources(const struct game *g); /* without the commodities */
int game_discard_owed(const struct game *g, int seat);
int game_hand_limit(const struct game *g, int seat); /* INT_MAX where there is none */

/* Whether the roll produces or robs at this event. It has the roller's `seat` and the `count`. */
static inline bool is_payout(const struct game *g, const struct event *event)
{
	return event->type == (g->rules->payout ? g->rules->payout : &event_rolled);
}
