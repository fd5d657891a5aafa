/*
 * daemon/service/rewind.h: makes a restored database safe to play on. Players may have seen what
 * its games' seeds were going to give, so every open table gets a new one (docs/fairness.md).
 */
#pragma once

#include <stdint.h>

#include "storage/store.h"

/* Does nothing unless the database was just restored. If it fails, no game may be played. */
bool rewind_if_restored(struct store *store, int64_t now, struct error *err);
