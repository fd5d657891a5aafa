/* tests/bench/percentile.h: the one statistic that the benchmarks report. */
#pragma once

#include <stdlib.h>

static inline int by_value(const void *one, const void *other)
{
	double first = *(const double *)one, second = *(const double *)other;

	return (first > second) - (first < second);
}

/* Leaves `samples` sorted. `percent` is below 100. */
static inline double percentile(double *samples, int count, int percent)
{
	qsort(samples, count, sizeof *samples, by_value);
	return samples[count * percent / 100];
}
