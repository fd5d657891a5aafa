/* engine/players/summary.h: how each seat stands in a position, and what its next turn may bring.
 */
#pragma once

#include "engine/players/position.h"

/* What is compared between seats. */
enum standing {
	STANDING_POINTS,
	STANDING_POINTS_SOON, /* with those that its next turn is likely to add */
	STANDING_WORTH, /* as the other levels judge it */
	STANDING_INCOME,
	STANDING_PLAYED, /* the cards that count towards its army */
	STANDING_ARMY, /* with those that it is likely to hold */
	STANDING_ROUTE,
	STANDING_ROUTE_SOON, /* with the roads that its next turn is likely to pay for */
	STANDING_ROUTE_AT_BEST, /* with ROADS_AHEAD more */
	STANDINGS
};

struct summary {
	float own[STANDINGS];
	float rivals[STANDINGS]; /* the highest among the others */
	float hand_worth, hand_risk, robbed, awards; /* parts of its worth */
	int wait; /* the turns before its own */
	float blocked[MAX_KINDS]; /* the income that the robber keeps back */
	float hand_soon[MAX_KINDS]; /* on average, after its own next roll */
	/*
	 * The cards that it lacks for each goal, less those that the bank would give it for the
	 * rest. A settlement includes the roads to it.
	 */
	float short_now[GOALS], short_soon[GOALS];
	float to_beat[AWARDS]; /* the score above which it has the award */
	float site_threat; /* from 0 to 1: how ready a rival is to take or spoil its next site */
};

void summarise_seats(const struct planner *planner, const struct position *position,
                     struct summary out[MAX_SEATS]);

static inline float clamp(float value, float least, float most)
{
	return value < least ? least : value > most ? most : value;
}
