/*
 * engine/players/strategy.h: what a rule set adds to the shared computer player. That player
 * knows the moves of engine/rules/common.h, and judges them by the rule set's kinds, prices and
 * terrains. All but the network may be left out. A rule set points to its strategy.
 */
#pragma once

#include "engine/players/player.h"
#include "engine/players/weights.h"

struct planner; /* engine/players/planner.h */
struct reach; /* engine/players/board_value.h */

enum { OWN_INPUTS = 8 }; /* of a network, which the rule set fills */

/* A kind of move that the search tries wherever it is allowed. */
struct known_move {
	const struct move_rule *rule;
	const char *motive;
	bool first_only; /* it is as good first as later, so plans need not try it further down */
	/* Whether it is worth a thought before the roll, and not only after. NULL for never. */
	bool (*before_roll)(const struct game *g, int seat);
	/* The allowed moves to try, in place of those that game_legal_of() lists. May be NULL. */
	void (*list)(const struct game *g, int seat, struct moves *out);
};

/* One seat's units, in a game whose strategy moves them by itself. */
struct forces {
	int strength; /* of all of them together */
	float worth; /* in points, with the means to buy more */
};

/* One game's part of the computer player. */
struct strategy {
	const struct weights *weights; /* NULL for weights_default */
	const struct network *network; /* for the expert, and for the chances of winning */
	const struct known_move *moves; /* beyond the shared ones; ends with an empty row */

	/* Adds to a new planner what the shared one cannot read from the board. */
	void (*prepare)(struct planner *planner);
	/*
	 * Makes every decision in place of choose_by_search(), which it may call for those that it
	 * leaves to the shared player. A duty that no known move meets must be met here.
	 */
	void (*choose)(const struct planner *planner, struct advice *out);
	/* What `seat` has that the shared player overlooks, in points, in any position. */
	float (*worth)(const struct planner *planner, const struct game *g, int seat);
	/* Tells the network what else matters about `seat`, in numbers near 1 that start as 0. */
	void (*describe)(const struct game *g, int seat, float out[OWN_INPUTS]);
	/* What `worth` leaves out. With this, a review can weigh the moves of units too. */
	struct forces (*forces)(const struct game *g, int seat);
	/* What a settlement on `corner` brings beyond cards and harbors, in points. */
	float (*site_worth)(const struct planner *planner, const struct game *g, corner_id corner);
	/* What a new settlement there brings to `seat` alone, in points. */
	float (*settler_worth)(const struct planner *planner, const struct game *g, int seat,
	                       corner_id corner);
	/* Extends `reach`, which has the corners that the seat's pieces touch, by other rules than
	 * C10. */
	void (*spread_reach)(const struct game *g, int seat, struct reach *reach);

	/* Limits beyond those of the shared rules, which plans for later turns should allow for. */
	bool (*may_settle)(const struct game *g, int seat, corner_id corner);
	bool (*may_upgrade)(const struct game *g, int seat, corner_id own_settlement);
};
