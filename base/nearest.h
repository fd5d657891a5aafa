/* base/nearest.h: finds the word that a slip of the fingers was meant to be. */
#pragma once

struct nearest {
	const char *typed;
	const char *best; /* NULL while no candidate was close enough */
	int distance;
};

/*
 * Start with `struct nearest n = { .typed = word }` and show it each candidate. Close enough is
 * one slip (a letter added, lost, changed or swapped), or two in a word of six letters or more.
 */
void nearest_consider(struct nearest *n, const char *candidate);
