/* storage/erase.h: forgets one user, on every platform that knows them by that id. */
#pragma once

#include "storage/store.h"

struct erased {
	int games;
	int others; /* scores, preferences, private posts and the adapters' notes */
};

/*
 * Deletes all that names `user`, with every game at which they have sat, and commits. It refuses if
 * one of those games is not over, unless `even_open`, which is safe only while no daemon runs.
 */
bool store_erase_user(struct store *s, const char *user, bool even_open, struct erased *out,
                      struct error *err);
