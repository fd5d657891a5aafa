/*
 * engine/players/board_value.h: what the pieces on the board promise each player. This is the slow
 * part of judging a position, and it holds until a piece moves.
 */
#pragma once

#include "engine/players/economy.h"
#include "engine/players/exposure.h"
#include "engine/players/routes.h"

enum { MAX_REACH = 3 }; /* a site that needs more roads than this is out of reach */

enum { FAR = UINT8_MAX };

/* The corners that a player's roads, or else ships, could get to. */
struct reach {
	uint8_t roads[MAX_CORNERS]; /* or ships, still to build; or FAR */
	bool by_ship[MAX_CORNERS]; /* only a strategy's spread_reach() sets these */
	corner_id corners[MAX_CORNERS];
	int count;
};

static inline void reach_add(struct reach *reach, corner_id corner, int roads)
{
	if (reach->roads[corner] != FAR)
		return;
	reach->roads[corner] = roads;
	reach->corners[reach->count++] = corner;
}

/* The best site in a seat's reach, once the roads to it are allowed for. */
struct next_site {
	corner_id corner; /* or NO_CORNER */
	int roads; /* still to build; more than MAX_REACH if there is no site */
	float race_share; /* what is left of it once the rivals' roads are allowed for */
};

/* What one seat's pieces bring in, and what it could build next. */
struct seat_value {
	struct economy economy;
	float delays[MAX_KINDS];
	float worth; /* of its income and the sites in its reach */
	float site_worth; /* of those sites alone */
	float best_sites[SITES_THAT_COUNT]; /* what each is worth by itself */
	int site_count, corners_in_reach;
	struct next_site next_site;
	corner_id next_city; /* or NO_CORNER */
	/* What its best next building would add; 0 where it can have none. */
	float city_gain;
	float settlement_gain[MAX_REACH + 1]; /* by the roads still to build */
	bool by_ship[MAX_REACH + 1]; /* those are ships */
};

struct board_value {
	struct seat_value of[MAX_SEATS];
	/* These are found only for a network. */
	struct exposure exposure[MAX_SEATS];
	struct longer_routes routes[MAX_SEATS];
};

/* Whether a settlement on `taken` leaves no room for one on `site`. */
static inline bool rules_out(const struct board *board, corner_id taken, corner_id site)
{
	const corner_id *beside = board->corners[taken].neighbours;

	return site == taken || site == beside[0] || site == beside[1] || site == beside[2];
}

void value_board(const struct planner *planner, const struct game *g, struct board_value *out);
/* Whether the robber stands beside a building of `seat`. */
bool is_robbed(const struct game *g, int seat);
