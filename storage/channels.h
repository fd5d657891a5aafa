/* storage/channels.h: a channel's settings, and moving all that it has to a new id. */
#pragma once

#include "storage/store.h"

/* A NULL `value` unsets the option. */
void store_set_option(struct store *s, const char *platform, const char *channel,
                      const char *option, const char *value);
/* Calls `found` with each option that is set. */
void store_each_option(struct store *s, const char *platform, const char *channel,
                       void (*found)(void *arg, const char *option, const char *value), void *arg);

/* Gives all that belongs to the channel `from` to `to`, which must have no open game. */
void store_move_channel(struct store *s, const char *platform, const char *from, const char *to);
