/* daemon/tournament/ranking.h: a tournament's ranking, as docs/organising.md defines it. */
#pragma once

#include "daemon/tournament/seating.h"

struct played_table {
	int count;
	int goal; /* in half points */
	struct played_seat {
		int player; /* negative for someone who is not ranked, such as a computer */
		int half_points;
		bool won;
		bool forfeited; /* so its points count for the table's sum, and not for its player
		                 */
	} seats[LARGEST_TABLE];
};

struct standing {
	int player;
	int games, wins, half_points;
	int share; /* of the tables' points, summed up, in hundredths of a percent */
};

/* Fills `out` with all the players, the best first. Of two equals, that is the lower number. */
void rank_players(struct standing out[], int players, const struct played_table tables[],
                  int count);
/* Moves the final's players to the top, in the order of its result, and of their ranks in a tie. */
void rank_by_final(struct standing ranking[], int players, const struct played_table *final);
