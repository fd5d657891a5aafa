/*
 * engine/players/search.h: looks for the best way through the rest of a turn. It tries the known
 * moves on imagined games, and spends its effort first on those that look best.
 */
#pragma once

#include "engine/players/position.h"

/* A first move, and what it leads up to. */
struct plan {
	struct move first;
	const struct move_rule *aim; /* the first move of the plan that is no trade with the bank */
	bool wins;
};

/* The best plan. Its first move has no rule if something is owed that no known move meets. */
struct plan search_turn(const struct planner *planner);
/* The worth of the best end to the turn, for a seat that has rolled and owes nothing. */
float search_worth(const struct planner *planner, const struct position *from, int effort);
/* What the search knows of a kind of move, or NULL. */
const struct known_move *search_known_move(const struct planner *planner,
                                           const struct move_rule *rule);
