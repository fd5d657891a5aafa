/*
 * engine/players/player.h: computer players. They see one seat's view and nothing else, and the
 * same view with the same chance gives the same choice.
 */
#pragma once

#include "engine/players/counting.h"
#include "engine/players/network.h"
#include "engine/rules/common.h"

struct skill; /* engine/players/planner.h */

enum level { LEVEL_RANDOM, LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD, LEVEL_EXPERT, LEVELS };

extern const char *const level_names[LEVELS];

/* Returns false if no level has exactly that name. */
bool level_named(const char *name, enum level *out);

struct advice {
	struct move move; /* an allowed decision, without its chance */
	const char *motive; /* the catalogue words it as "motive.NAME"; or NULL */
};

/* What a player has beside its view. Each may be NULL, and only an expert uses the first two. */
struct aids {
	const struct card_count *count; /* that its seat has kept through the whole game */
	/* In place of its own, in training and in tests. */
	const struct network *network;
	const struct skill *skill;
};

/* Returns false if the view's seat is not waited for, or has no move. May take a while. */
bool player_choose(const struct view *view, enum level level, struct chance *chance,
                   struct advice *out);
bool player_choose_with(const struct view *view, enum level level, const struct aids *aids,
                        struct chance *chance, struct advice *out);
/* The least committing move, for someone whose time has run out. Quick. */
bool player_choose_idle(const struct view *view, struct move *out);
/* A starting piece for `draft=auto`, placed so that all seats start as evenly as can be. Quick. */
bool player_choose_even_draft(const struct view *view, struct move *out);
/* Whether it would give `give` to `partner` for `get`; never if it lacks the cards. Quick. */
bool player_would_trade(const struct view *view, enum level level, int partner,
                        const struct cards *give, const struct cards *get);

/* What a player is asked to make terms of. A side that is NULL is left to it. */
struct request_for_terms {
	int partner;
	const struct cards *give, *get;
	struct cards shown; /* that the partner is known to hold */
};

struct bargain {
	struct cards give, get;
};

/* Terms that player_would_trade() takes, and that the partner can most likely pay. Quick. */
bool player_name_terms(const struct view *view, enum level level,
                       const struct request_for_terms *request, struct bargain *out);
/* Why it says no, which the catalogue words as "objection.NAME". It reads only what is public. */
const char *player_objection(const struct game *known, int partner, bool asks_more_than_it_gives);
/* Its one offer now, if any: to the table in its own turn, else to the seat on turn. Quick. */
bool player_propose(const struct view *view, enum level level, struct cards *give,
                    struct cards *get);

enum { MAX_DEALS = 24 };

/*
 * The trades that it would ask for in its own turn, in which it has `made` so many, the best first.
 * The first that its partner agrees to is meant. May take a while.
 */
int player_list_deals(const struct view *view, enum level level, const struct aids *aids, int made,
                      struct move out[MAX_DEALS]);
/* Whether it would now ask for a special building step (C24), and may. Quick. */
bool player_wants_special(const struct view *view);

/* LEVEL_RANDOM's choice. It reads only what `seat` may know, so a whole game does for a view. */
bool player_choose_random(const struct game *g, int seat, struct chance *chance, struct move *out);

/* Of the seats that the game waits for, the first from the one on turn; or NO_SEAT. */
static inline int first_awaited_seat(const struct game *g)
{
	for (int steps = 0, seat = g->turn; steps < g->player_count; steps++) {
		if (game_duty(g, seat))
			return seat;
		seat = seat + 1 < g->player_count ? seat + 1 : 0;
	}
	return NO_SEAT;
}
