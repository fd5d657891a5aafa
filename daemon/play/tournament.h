/* daemon/play/tournament.h: the tournament of the context's home channel, and its results. */
#pragma once

#include "daemon/play/context.h"
#include "daemon/tournament/ranking.h"
#include "storage/tournaments.h"

#define FOR_EACH_TABLE(each, t) \
	for (struct tournament_table * (each) = (struct tournament_table *)(t)->tables->data; \
	     (each) && (each) < table_at(t, (t)->tables->len); (each)++)

struct tournament *load_tournament(const struct context *ctx); /* the caller's, or NULL */
/* The numbers of players are indices into `entrants`. These return -1 for nobody. */
int player_with_id(const struct tournament *t, int64_t entrant);
int player_of_user(const struct tournament *t, const char *user);
int count_players_left(const struct tournament *t);
#define ENTRANT(blank, entrant) USER_NAME(blank, (entrant)->user, (entrant)->name)

bool is_in_final(const struct tournament *t);
/* Whether it is cancelled, or its final is scored. */
bool tournament_is_over(const struct tournament *t);
/* "Round 2, table 1", or "Final". */
struct post *table_title(const struct narrator *n, const struct tournament *t,
                         const struct tournament_table *table);
/* The numbers of the present round's tables that are not scored. */
struct list *unscored_tables(const struct narrator *n, const struct tournament *t);
/* All the entrants, the best first. The narrator owns the result. */
struct standing *tournament_ranking(const struct narrator *n, const struct tournament *t);

/* Stores the table's result as `game` stands. That may be NULL or a lobby, and then nobody scores.
 */
void score_table(struct context *ctx, const struct tournament *t, struct tournament_table *table,
                 const struct table *game, int winner);
/* A post for the tournament's own channel, also where the context is at one of its tables. */
struct post *post_for_home(struct context *ctx);
/* Says the table's result, and what follows if it was the last of its round. */
void tell_table_result(const struct narrator *n, struct post *post, const struct tournament *t,
                       const struct tournament_table *table);
/* Call it when the context's table ends. A tournament's is scored if it was `decided`. */
void report_to_tournament(struct context *ctx, bool decided);
