/* daemon/play/tables.h: a glance at every table where the sender has a seat. */
#pragma once

#include "daemon/play/context.h"

struct glimpse {
	int64_t id;
	char channel_name[NAME_BYTES];
	char prefix[sizeof(struct options){ 0 }.prefix];
	const struct ruleset *rules;
	enum phase phase;
	bool paused, waits_for_sender;
};

/* Of struct glimpse, oldest first. The caller's. */
GArray *tables_of_sender(const struct context *ctx);
