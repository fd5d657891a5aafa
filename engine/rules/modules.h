/*
 * engine/rules/modules.h: the modules that rule sets share, and the parts of them from which a rule
 * set may make moves of its own.
 */
#pragma once

#include "engine/pieces.h"
#include "engine/rule.h"
#include "engine/rules/sea.h"

extern const struct rule_module module_draft; /* C6 */
extern const struct rule_module module_turn; /* C7 */
extern const struct rule_module module_production; /* C8 */
extern const struct rule_module module_robber; /* C9, and the knight; list it before the next */
extern const struct rule_module module_discards; /* C9 */
extern const struct rule_module module_building; /* C10 to C13 */
extern const struct rule_module module_trading; /* C14, C15 */
extern const struct rule_module module_dev_cards; /* C16 to C18, but for the knight */
extern const struct rule_module module_route_award; /* C19, C20 */
extern const struct rule_module module_army_award; /* C21 */
extern const struct rule_module module_special_step; /* C24 */
extern const struct rule_module module_ships; /* S6, S8, A8 */
extern const struct rule_module module_trade_route; /* S7, S13 */
extern const struct rule_module module_pirate; /* S15 to S17 */
extern const struct rule_module module_gold_fields; /* S18, S19; after the draft and production */
extern const struct rule_module module_islands; /* S4, S20, S24 */
extern const struct rule_module module_fog; /* S21 to S23 */
extern const struct rule_module module_moving_ships; /* S10 to S12, S14; list it last */

/* Record fields that several moves have. */
extern const struct field fields_at_corner[], fields_at_edge[], fields_dice[], fields_give_get[];

/* turn.c */
bool are_dice(const uint8_t dice[2]);
/* The turn's roll shows `dice`, however they came about. */
void take_roll(struct game *g, const uint8_t dice[2], struct events *out);

/* production.c: what `count` cards from each producing hex at `corner` come to, as the bank can. */
struct cards harvest_at(const struct game *g, corner_id corner, int count);
void take_from_bank(struct game *g, int seat, struct cards cards, struct events *out);

/* building.c: the members of a move_rule for any `piece`, and for any piece on an edge. */
struct verdict check_piece_means(const struct game *g, const struct move *m);
struct verdict check_link(const struct game *g, const struct move *m);
void apply_build(struct game *g, const struct move *m, struct events *out);
void list_links(const struct game *g, struct move *m, struct moves *out);
void list_own_buildings(const struct game *g, struct move *m, struct moves *out);
/* Whether `seat` may lay a piece on an edge that starts at `corner` (C10). */
bool may_lay_from(const struct game *g, int seat, corner_id corner);
/* Whether `seat` has a piece for an edge in stock, and somewhere to lay it. */
bool can_lay_any(const struct game *g, int seat);

/* trading.c: paying for what is built or bought, which the option `trading` may have closed. */
static inline struct verdict check_purchase(const struct game *g, int seat,
                                            const struct cards *price)
{
	if (g->options.trading == TRADING_AROUND_BUILD && g->traded_since_building)
		return REFUSED_FOR(why_building_closed);
	if (!cards_cover(&g->players[seat].hand, price))
		return REFUSED(why_cannot_pay, .give = *price);
	return ALLOWED;
}

void purchase(struct game *g, int seat, const struct cards *price);
/* What every exchange of `give` for `get` with the bank needs, whatever its rate. */
struct verdict check_trading_open(const struct game *g, const struct move *m);
struct verdict check_exchange(const struct game *g, const struct move *m);
void apply_exchange(struct game *g, const struct move *m, struct events *out);
struct verdict check_bank_has(const struct game *g, const struct cards *cards);
/* Tries `m` with each way to add `count` cards, of kinds from `first` on, to what it gets. */
void list_gets(const struct game *g, struct move *m, int count, int first, struct moves *out);

/* robber.c: for any move to a hex that robs one of `opponents`, which has a bit for each seat. */
extern const struct field fields_theft[];
struct verdict check_victim(const struct game *g, const struct move *m, unsigned opponents);
bool draw_theft(const struct game *g, struct move *m, struct chance *chance);
bool check_theft(const struct game *g, const struct move *m);
void apply_theft(struct game *g, const struct move *m, struct events *out);
void list_victims(const struct game *g, struct move *m, unsigned opponents, struct moves *out);
/* Whether the robber may go to the move's hex, whoever is robbed there. */
struct verdict check_robber_hex(const struct game *g, const struct move *m);
/* One whom a friendly robber spares, or NO_SEAT. */
int spared_among(const struct game *g, unsigned opponents);

/* discards.c */
void owe_half_the_hand(struct game *g, int seat, struct events *out);

/* dev_cards.c */
struct verdict check_playable(const struct game *g, int seat, enum dev_card dev);
void play_card(struct game *g, int seat, enum dev_card dev, struct events *out);
/* The `check` of a move that grants free roads, and the grant. */
struct verdict check_road_possible(const struct game *g, const struct move *m);
void grant_free_roads(struct game *g, int seat);
/* The reaction that a module with such a move needs. */
void end_free_roads_without_a_place(struct game *g, const struct event *event, struct events *out);
/* Each opponent gives the mover up to `most` cards of the move's kind. */
void monopolise(struct game *g, const struct move *m, int most, struct events *out);
void deck_add_under(struct deck *deck, const uint8_t cards[DEV_CARDS]);

/* awards.c: gives an award to whom C20 says, by a score for each seat. */
void decide_award(struct game *g, int award, const int *scores, struct events *out);
void decide_route_award(struct game *g, struct events *out);

/* open_links.c: whether the road or ship on `edge` is open (S11, S12, K37). */
bool link_is_open(const struct game *g, edge_id edge);

/* pirate.c, gold_fields.c */
struct verdict check_clear_of_pirate(const struct game *g, edge_id edge);
void put_pirate(struct game *g, hex_id hex);
void owe_gold(struct game *g, int seat, int count, struct events *out);

/* For a rule set's take_map(): each keeps what its module needs. */
void pirate_take_map(struct setup *setup, const struct map_extras *map);
void islands_take_map(struct setup *setup, const struct map_extras *map);
void fog_take_map(struct setup *setup, const struct map_extras *map);
