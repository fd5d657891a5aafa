#include "daemon/tournament/ranking.h"

#include <glib.h>
#include <stdlib.h>

enum { WHOLE_SHARE = 100 * 100 };

static int capped(const struct played_table *table, const struct played_seat *seat)
{
	return MIN(seat->half_points, table->goal);
}

/* A table of another size counts as one of four with the same average. */
static int share_of(const struct played_table *table, int half_points)
{
	int sum = 0;

	for (int i = 0; i < table->count; i++)
		sum += capped(table, &table->seats[i]);
	sum *= USUAL_TABLE;
	return sum > 0 ? (half_points * table->count * WHOLE_SHARE + sum / 2) / sum : 0;
}

static void add_table(struct standing by_player[], const struct played_table *table)
{
	for (const struct played_seat *seat = table->seats; seat < table->seats + table->count;
	     seat++) {
		if (seat->player < 0)
			continue;
		struct standing *standing = &by_player[seat->player];

		standing->games++;
		if (seat->forfeited)
			continue;
		standing->wins += seat->won;
		standing->half_points += capped(table, seat);
		standing->share += share_of(table, capped(table, seat));
	}
}

static int best_first(const void *one, const void *other)
{
	const struct standing *a = one, *b = other;

	if (a->wins != b->wins)
		return b->wins - a->wins;
	if (a->half_points != b->half_points)
		return b->half_points - a->half_points;
	return a->share != b->share ? b->share - a->share : a->player - b->player;
}

void rank_players(struct standing out[], int players, const struct played_table tables[], int count)
{
	for (int player = 0; player < players; player++)
		out[player] = (struct standing){ player };
	for (int i = 0; i < count; i++)
		add_table(out, &tables[i]);
	qsort(out, players, sizeof *out, best_first);
}

static int merit_in(const struct played_table *final, int player)
{
	for (const struct played_seat *seat = final->seats; seat < final->seats + final->count;
	     seat++) {
		if (seat->player == player)
			return seat->forfeited ? 0 : seat->won ? G_MAXINT : 1 + capped(final, seat);
	}
	return -1;
}

void rank_by_final(struct standing ranking[], int players, const struct played_table *final)
{
	/* An insertion sort, which keeps equals in their order. */
	for (int next = 1; next < players; next++) {
		struct standing moved = ranking[next];
		int at = next;

		for (; at > 0 &&
		       merit_in(final, ranking[at - 1].player) < merit_in(final, moved.player);
		     at--)
			ranking[at] = ranking[at - 1];
		ranking[at] = moved;
	}
}
