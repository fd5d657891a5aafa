/*
 * adapters/matrix/gaps.h: fetches what a limited timeline leaves out, page by page, and puts it
 * into the batch. The batch can then be read in one go, and so be committed as a whole.
 */
#pragma once

#include "adapters/matrix/account.h"

/*
 * `done` runs once, perhaps before this returns. Its `failure` is NULL once the batch is whole.
 * `batch` and `since` are borrowed until then.
 */
void gaps_fill(struct api *api, struct account *account, json_t *batch, const char *since,
               void (*done)(void *arg, const struct api_reply *failure), void *arg);
