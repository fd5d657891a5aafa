#include "base/nearest.h"

#include <glib.h>
#include <string.h>

enum { LONGEST = 32 };

/* The optimal string alignment distance, ignoring ASCII case. */
static int slips_between(const char *a, int a_length, const char *b, int b_length)
{
	int cost[LONGEST + 1][LONGEST + 1] = { { 0 } };

	for (int i = 0; i <= a_length; i++) {
		for (int j = 0; j <= b_length; j++) {
			if (i == 0 || j == 0) {
				cost[i][j] = i + j;
				continue;
			}
			int changed = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
			int least = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;

			least = MIN(least, cost[i - 1][j - 1] + changed);
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				least = MIN(least, cost[i - 2][j - 2] + 1);
			cost[i][j] = least;
		}
	}
	return cost[a_length][b_length];
}

void nearest_consider(struct nearest *n, const char *candidate)
{
	size_t typed = strlen(n->typed), meant = strlen(candidate);

	if (typed > LONGEST || meant > LONGEST)
		return;
	int distance = slips_between(n->typed, typed, candidate, meant);

	if (distance > (meant >= 6 ? 2 : 1) || (n->best && distance >= n->distance))
		return;
	n->best = candidate;
	n->distance = distance;
}
