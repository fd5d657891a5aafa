/* engine/games/knights/modules.h: the game's modules, and what they need of each other. */
#pragma once

#include "engine/games/knights/moves.h"
#include "engine/rules/modules.h"

extern const struct rule_module module_knights_state; /* list it first of these */
extern const struct rule_module module_cities; /* K10 to K14, K26 */
extern const struct rule_module module_knights; /* K15 to K17 */
extern const struct rule_module module_knight_actions; /* K18 to K21 */
extern const struct rule_module module_barbarians; /* K8, K22 to K27; before module_discards */
extern const struct rule_module module_event_die; /* K5, K6, K12 */
extern const struct rule_module module_progress; /* K28 to K31 */
extern const struct rule_module module_card_effects; /* K32 */
extern const struct rule_module module_science_cards, module_trade_cards; /* K33, K34, K36 */
extern const struct rule_module module_politics_cards, module_diplomat; /* K35, K37, K43, K46 */

#define MOVE_AT(member) OWN_AT(struct move, struct knights_move, member)
/* The members that most moves of progress cards have alike. */
#define CARD_MOVE(its_name, its_check, its_apply) \
	.name = (its_name), .when = WHEN_ACTING, .check = (its_check), \
	.check_means = check_card_held, .apply = (its_apply)
#define OWN(...) .own = OWN_FACTS_OF(struct knights_facts, __VA_ARGS__)

static inline struct knights_state *state_of(struct game *g)
{
	return OWN_STATE(struct knights_state, g);
}

/* The seat that is `steps` after the player on turn. */
static inline int seat_in_order(const struct game *g, int steps)
{
	return (g->turn + steps) % g->player_count;
}

static inline bool is_point_card(int card)
{
	return !progress_kinds[card].move;
}

/* state.c: the keys and the `list` of several moves. */
extern const struct field fields_track[], fields_card[], fields_kind[], fields_victim[];
void list_tracks(const struct game *g, struct move *m, struct moves *out);
void list_cards(const struct game *g, struct move *m, struct moves *out);
void list_kinds(const struct game *g, struct move *m, struct moves *out);
void list_hexes(const struct game *g, struct move *m, struct moves *out);
void list_opponents(const struct game *g, struct move *m, struct moves *out);
/* The corners at the ends of the seat's roads and ships. */
void list_reached(const struct game *g, struct move *m, struct moves *out);
/* Whether any corner passes the checks of such a move, whatever the turn and the price. */
bool has_corner_for(const struct game *g, struct move m);

/* cities.c */
struct verdict check_plain_city(const struct game *g, const struct move *m);
struct verdict check_wall(const struct game *g, const struct move *m);
void build_wall(struct game *g, const struct move *m, struct events *out);
void remove_wall(struct game *g, corner_id corner);
struct verdict check_level(const struct game *g, const struct move *m, int discount);
void buy_level(struct game *g, const struct move *m, int discount, struct events *out);

/* army.c */
struct verdict check_own_knight(const struct game *g, int seat, corner_id corner);
int knight_index(const struct game *g, corner_id corner); /* in its owner's army */
void place_knight(struct game *g, int seat, corner_id corner, int strength, bool active);
void remove_knight(struct game *g, corner_id corner);
struct verdict check_promotion(const struct game *g, const struct move *m);
void promote(struct game *g, const struct move *m, struct events *out);
void activate(struct game *g, corner_id corner, struct events *out);

/* actions.c */
/* Has the knight at `corner` retreat. The one at `from`, if that is a corner, takes its place. */
void displace(struct game *g, int seat, corner_id corner, corner_id from, struct events *out);
/* Whether some knight would lose its way to all its owner's buildings without that edge's piece. */
bool holds_a_knight(const struct game *g, edge_id edge);

/* barbarians.c */
void advance_barbarians(struct game *g, struct events *out);

/* decks.c */
void owe_draws(struct game *g, seat_set seats, int deck); /* NO_TRACK lets each choose */
void put_under(struct decks *decks, int card);
bool has_gap_below(const struct decks *decks); /* as only a damaged save has */

/* progress.c */
void owe_drops(struct game *g);
void put_dropped_cards_under(struct game *g);
/* The `check_means` of a move that plays a card, and the start of its `apply`. */
struct verdict check_card_held(const struct game *g, const struct move *m);
void spend_card(struct game *g, const struct move *m, struct events *out);
/* An event whose card only `seat` and `other` see. */
void emit_secret_card(const struct game *g, const struct event_type *type, int seat, int other,
                      int card, struct events *out);

/* card_effects.c */
/* ALLOWED, or the refusal of a card that anyone could see to do nothing (K32). */
struct verdict check_effect(const struct move *m, bool has_effect);
/* The same for a card that names an opponent among `fit`. */
struct verdict check_opponent(const struct game *g, const struct move *m, seat_set fit);
/* The opponents with at least so many cards, and at least `lead` points more than `seat`. */
seat_set opponents_holding(const struct game *g, int seat, int cards);
seat_set opponents_leading(const struct game *g, int seat, int lead);
/* Moves cards between two hands. Only those two see which. */
void hand_over(struct game *g, int from, int to, struct cards cards, struct events *out);
/* `seat` has to give or take two of the cards of `holder`, or their only one. */
void owe_two_cards(struct game *g, const struct duty *duty, int seat, int holder);
/* Tries `m` with each way to make `picked`, which is one of its members, one or two cards. */
void list_picks(const struct game *g, struct move *m, struct cards *picked, struct moves *out);
