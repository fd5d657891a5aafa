/*
 * storage/prune.h: deletes what is old, in batches small enough to run between two commands. Each
 * call commits by itself, so no transaction may be open.
 */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

/* Where pruning has got to. Start with all but the two times zeroed. */
struct pruning {
	int64_t games_before; /* games that were won or abandoned before this go; 0 keeps them all
	                       */
	int64_t ids_before;
	char *platform, *id; /* the last id of a line that was looked at */
	bool ids_done;
	int games; /* deleted so far */
};

enum prune_status { PRUNE_MORE, PRUNE_BLOCKED, PRUNE_DONE, PRUNE_FAILED };

/* It is blocked while another program reads, since the log could only grow meanwhile. */
enum prune_status store_prune_batch(struct store *s, struct pruning *pruning, struct error *err);
void pruning_clear(struct pruning *pruning);

/* Deletes as many of `games`, an array of int64_t, as make one batch. Returns how many. */
guint store_delete_batch(struct store *s, const GArray *games);
/* Gives some of the free pages back to the file system. Returns whether any are left. */
bool store_shrink(struct store *s);
/* Moves the log into the database, waiting for nobody. Returns whether all of it was moved. */
bool store_fold_log(struct store *s);
