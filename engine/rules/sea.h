/*
 * engine/rules/sea.h: the moves, duties, events and refusals of the modules for play at sea.
 * The comment beside each names the members or facts that it fills. A refusal always has `seat`.
 */
#pragma once

#include "engine/rules/common.h"

enum { MAX_ISLANDS = 72, NO_ISLAND = 0 }; /* they are numbered from 1 */
enum { TOKEN_NUMBERS = 13 }; /* a token's number indexes a list */

/* What a ship's move has beside its `edge`, and what its event and refusals have. */
struct ship_origin {
	edge_id from;
};

/* How many of each lie face down. They are counts: chance picks one when fog is lifted. */
struct fog_stacks {
	uint8_t terrains[MAX_TERRAINS], tokens[TOKEN_NUMBERS];
};

extern const struct move_rule move_ship; /* edge */
extern const struct move_rule move_move_ship; /* from, edge */
extern const struct move_rule move_pirate; /* hex, other, stolen */
extern const struct move_rule move_gold; /* get */

extern const struct duty duty_gold;

extern const struct event_type event_ship_moved; /* seat, from, edge */
extern const struct event_type event_pirate_moved; /* seat, hex */
extern const struct event_type event_gold_owed; /* seat, count */
extern const struct event_type event_gold_blocked; /* seat, count */
extern const struct event_type event_island_settled; /* seat, count: the bonus */
extern const struct event_type event_fog_lifted; /* seat, hex */

extern const struct reason why_road_at_sea; /* edge */
extern const struct reason why_ship_on_land; /* edge */
extern const struct reason why_corner_at_sea; /* corner */
extern const struct reason why_links_apart; /* edge, corner: where the other kind ends; piece */
extern const struct reason why_no_ship_there; /* edge */
extern const struct reason why_ship_is_new; /* edge */
extern const struct reason why_ship_closed; /* edge */
extern const struct reason why_ship_stays; /* edge */
extern const struct reason why_one_ship_a_turn;
extern const struct reason why_pirate_blocks; /* edge, hex */
extern const struct reason why_pirate_must_move; /* hex */
extern const struct reason why_pirate_not_there; /* hex */
extern const struct reason why_pirate_friendly; /* hex, other: who is spared */
extern const struct reason why_wrong_gold; /* count: how many to take */
extern const struct reason why_not_a_start_island; /* corner */
extern const struct reason why_draft_in_fog; /* corner */

/* Each of these is for a game that has the module in question. */

struct move ship_move(int seat, edge_id from, edge_id to);
/* Whether `seat` may lift the ship on that edge, if it may still move one in this turn. */
struct verdict check_ship_may_leave(const struct game *g, int seat, edge_id edge);
bool has_moved_a_ship(const struct game *g); /* the seat on turn, in this turn */
hex_id pirate_hex(const struct game *g); /* NO_HEX for the frame */
/* A bit for each seat that has a ship on an edge of `hex`, which may be NO_HEX. */
unsigned seats_with_ships_at(const struct game *g, hex_id hex);
int gold_owed(const struct game *g, int seat); /* no more than the bank has */
int island_of_hex(const struct game *g, hex_id hex);
int island_of_corner(const struct game *g, corner_id corner);
bool is_start_island(const struct game *g, int island);
bool has_settled_island(const struct game *g, int seat, int island);
int island_bonus(const struct game *g); /* in points, for each new island */
int new_islands_of(const struct game *g, int seat);
const struct fog_stacks *fog_stacks(const struct game *g);

static inline edge_id ship_origin(const struct move *m)
{
	return OWN_MOVE(struct ship_origin, m)->from;
}

static inline const struct terrain *terrain_at(const struct game *g, hex_id hex)
{
	return &g->rules->terrains[g->board.hexes[hex].terrain];
}

/* The frame, which is NO_HEX, counts as sea. */
static inline bool is_water(const struct game *g, hex_id hex)
{
	return hex == NO_HEX || terrain_at(g, hex)->water;
}

static inline bool is_fog(const struct game *g, hex_id hex)
{
	return hex != NO_HEX && terrain_at(g, hex)->fog;
}

/* How many of the two hexes beside an edge are water. */
static inline int wet_sides(const struct game *g, edge_id edge)
{
	const hex_id *hexes = g->board.edges[edge].hexes;

	return is_water(g, hexes[0]) + is_water(g, hexes[1]);
}

static inline bool touches_no_land(const struct game *g, corner_id corner)
{
	const hex_id *hexes = g->board.corners[corner].hexes;

	return is_water(g, hexes[0]) && is_water(g, hexes[1]) && is_water(g, hexes[2]);
}
