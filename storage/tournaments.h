/* storage/tournaments.h: each channel's latest tournament, with its entrants and tables. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

enum { TOURNAMENT_SEATS = 5 };

struct entrant {
	int64_t id; /* never used again; 0 until it is stored */
	char *user, *name;
	bool dropped;
};

struct tournament_table {
	int round, number; /* both from 1 */
	int64_t game; /* 0 while its round is only planned */
	bool scored;
	int goal; /* in half points */
	int count;
	struct tournament_seat {
		int64_t entrant; /* 0 for a computer; one who was erased has no row any more */
		int half_points;
		bool won, forfeited;
	} seats[TOURNAMENT_SEATS]; /* in playing order */
};

struct tournament {
	int64_t id;
	char *options;
	int rounds; /* before the final */
	int round; /* 0 while players join, and `rounds` + 1 for the final */
	bool cancelled;
	GArray *entrants; /* of struct entrant, in the order of joining */
	GArray *tables; /* of struct tournament_table, by round and number */
};

#define entrant_at(t, i) (&g_array_index((t)->entrants, struct entrant, i))
#define table_at(t, i) (&g_array_index((t)->tables, struct tournament_table, i))

/* It takes the place of the channel's last one. */
void store_add_tournament(struct store *s, const char *platform, const char *channel,
                          const char *options, int rounds);
/* NULL if the channel has none. The caller owns the result. */
struct tournament *store_load_tournament(struct store *s, const char *platform,
                                         const char *channel);
void tournament_free(struct tournament *t); /* accepts NULL */
typedef struct tournament tournament;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tournament, tournament_free)

/* Saves `round` and `cancelled`. */
void store_save_progress(struct store *s, const struct tournament *t);
/* Adds the entrant, or changes the one with that user. */
void store_set_entrant(struct store *s, const struct tournament *t, const struct entrant *entrant);
void store_delete_entrant(struct store *s, const struct entrant *entrant);
void store_set_tournament_table(struct store *s, const struct tournament *t,
                                const struct tournament_table *table);
/* Deletes the tables of the rounds after the present one, from `t` too. */
void store_forget_plan(struct store *s, struct tournament *t);
