/* engine/games/knights/player/player.h: the parts of the computer player for Cities & Knights. */
#pragma once

#include "engine/games/knights/moves.h"
#include "engine/players/planner.h"

/* worth.c: in points, what improvements, knights, walls and progress cards promise a seat. */
float knights_worth(const struct planner *planner, const struct game *g, int seat);
float worth_of_keeping(int card);
void describe_domain(const struct game *g, int seat, float out[OWN_INPUTS]);

/* places.c: the `list` of known moves. Each keeps the few that differ in what matters. */
void list_one_new_knight(const struct game *g, int seat, struct moves *out);
void list_retreats(const struct game *g, int seat, struct moves *out);
void list_useful_knight_moves(const struct game *g, int seat, struct moves *out);
void list_one_wall(const struct game *g, int seat, struct moves *out);
void list_one_activation(const struct game *g, int seat, struct moves *out);
void list_useful_fleets(const struct game *g, int seat, struct moves *out);
/* In how many of 36 rolls a building there gets a card, counting each hex. */
int odds_at(const struct game *g, corner_id corner);

/* cards.c: the cards whose gain the search cannot see, since it comes of others' choices or rolls.
 */
bool choose_card_by_rule(const struct planner *planner, struct advice *out);
/* The best-scoring legal move of one kind. It has no rule if there is none that scores above
 * `least`. */
struct move best_move(const struct planner *planner, const struct move_rule *rule, float least,
                      float (*score)(const struct planner *, const struct move *));
