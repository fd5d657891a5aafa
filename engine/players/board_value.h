/*
 * engine/players/board_value.h: what the pieces on the board promise each player. This is the slow
 * part of judging a position, and it holds until a piece moves.
 */
#pragma once

#include "engine/players/economy.h"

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

/* What one seat's pieces bring in, and what it could build next. */
struct seat_value {
	struct economy economy;
	float delays[MAX_KINDS];
	float worth; /* of its income and the sites in its reach */
	float site_worth; /* of those sites alone */
	int site_count;
	float best_hex; /* the most cards a roll that one hex pays it; only for a network */
	/* What its best next building would add; 0 where it can have none. */
	float city_gain;
	float settlement_gain[MAX_REACH + 1]; /* by the roads still to build */
	bool by_ship[MAX_REACH + 1]; /* those are ships */
};

struct board_value {
	struct seat_value of[MAX_SEATS];
};

void value_board(const struct planner *planner, const struct game *g, struct board_value *out);
/* Whether the robber stands beside a building of `seat`. */
bool is_robbed(const struct game *g, int seat);
