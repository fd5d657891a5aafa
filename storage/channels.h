/* storage/channels.h: a channel's settings, locks and presets, and moving all that it has to a new
 * id. */
#pragma once

#include <glib.h>

#include "storage/store.h"

/* A NULL `value` unsets the option. */
void store_set_option(struct store *s, const char *platform, const char *channel,
                      const char *option, const char *value);
/* Calls `found` with each option that is set. */
void store_each_option(struct store *s, const char *platform, const char *channel,
                       void (*found)(void *arg, const char *option, const char *value), void *arg);

/* A NULL `option` means all of them, and replaces what was stored for each. */
void store_set_lock(struct store *s, const char *platform, const char *channel, const char *option,
                    bool locked);
/* Calls `found` with each of those, the one for all options first. */
void store_each_lock(struct store *s, const char *platform, const char *channel,
                     void (*found)(void *arg, const char *option, bool locked), void *arg);

/* A NULL `options` deletes the preset. Returns whether anything was written or deleted. */
bool store_set_preset(struct store *s, const char *platform, const char *channel, const char *name,
                      const char *options);
/* Each preset as its name, a space and its options, by name. The caller frees the list. */
char **store_presets(struct store *s, const char *platform, const char *channel);

/* Gives all that belongs to the channel `from` to `to`, which must have no open game. */
void store_move_channel(struct store *s, const char *platform, const char *from, const char *to);
