/*
 * engine/players/review/outlook.h: how a position looks for one seat. Two estimates judge it, and
 * plain counts, which a player can check on the board, explain them.
 */
#pragma once

#include "engine/players/position.h"

enum measure {
	MEASURE_CHANCE, /* of winning, by win_chances() */
	MEASURE_WORTH, /* in points, as a computer player judges it */

	/* The counts, in the order in which they are worth telling. */
	MEASURE_WON, /* 100 if the seat has won */
	MEASURE_LOST, /* 100 if another has */
	MEASURE_HALF_POINTS,
	MEASURE_RIVAL_HALF_POINTS, /* those that the best rival shows */
	MEASURE_STRENGTH, /* of its units, less that of its rivals' */
	MEASURE_INCOME, /* cards in 36 rolls, the robber aside */
	MEASURE_KINDS, /* that the seat produces */
	MEASURE_BLOCKED, /* the seat's cards that the robber keeps back in 36 rolls */
	MEASURE_LEADER_BLOCKED, /* the same for the rivals with the most points */
	MEASURE_RIVALS_BLOCKED, /* and for all rivals */
	MEASURE_AT_RISK, /* the cards that a 7 would take */
	MEASURE_LINKS_TO_SITE, /* roads or ships still to build before the seat can settle */
	MEASURE_ROUTE,
	MEASURE_SHORT_OF_CITY, /* cards */
	MEASURE_SHORT_OF_SETTLEMENT,
	MEASURE_CARDS,
	MEASURES
};

struct outlook {
	float of[MEASURES];
};

/* A count that speaks for one position against another. */
struct contrast {
	enum measure measure;
	const char *name; /* the catalogue words it as "review.why.NAME" */
	int better, worse;
};

/*
 * For the planner's seat, in a game that it imagines. If the turn can end, it ends there. The
 * counts are taken in `counted`, which is the same game or an earlier moment of it.
 */
struct outlook outlook_of(const struct planner *planner, const struct game *imagined,
                          const struct game *counted);
/* Up to `most` counts that speak for `better`. Returns how many there are. */
int outlook_contrasts(const struct outlook *better, const struct outlook *worse,
                      struct contrast out[], int most);
