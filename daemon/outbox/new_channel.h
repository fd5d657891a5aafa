/* daemon/outbox/new_channel.h: a request for a thread or room, while it waits in the outbox. */
#pragma once

#include <jansson.h>

#include "base/json_writer.h"

/* It owns all that it points to. */
struct new_channel {
	char *placeholder; /* the address of the posts that wait for it */
	char *name;
	char **users; /* to be added or invited */
};

struct new_channel *new_channel_of(const char *placeholder, const char *name, char *const users[]);
/* These two accept NULL. */
struct new_channel *new_channel_copy(const struct new_channel *channel);
void new_channel_free(struct new_channel *channel);

void new_channel_save(struct json_writer *w, const char *key, const struct new_channel *channel);
struct new_channel *new_channel_load(json_t *saved); /* NULL if it is missing or damaged */
