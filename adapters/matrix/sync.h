/*
 * adapters/matrix/sync.h: the long poll that brings everything in. It goes on from the saved
 * position, and tells the daemon whether the bot is online.
 */
#pragma once

#include "adapters/matrix/client.h"

struct sync *sync_start(struct matrix *matrix);
void sync_free(struct sync *sync); /* after api_close(); accepts NULL */
