/* daemon/play/routing.h: finds the table that a request is for. */
#pragma once

#include "daemon/play/dispatch.h"

/*
 * A private request goes to the only table where it makes sense, or else to the only one that waits
 * for the sender. Returns false once it has worded a refusal, or has asked which table is meant.
 */
bool find_table(struct context *ctx, const struct request *request);
