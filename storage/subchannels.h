/*
 * storage/subchannels.h: the threads and rooms that the bot opens, and the channel of each.
 * Until the platform has made one, it goes by a placeholder, which is never used again.
 */
#pragma once

#include "storage/store.h"

/* Returns the placeholder, which the caller frees. */
char *store_add_subchannel(struct store *s, const char *platform, const char *parent);
/* Notes one that already has its id. */
void store_note_subchannel(struct store *s, const char *platform, const char *channel,
                           const char *parent);
void store_delete_subchannel(struct store *s, const char *platform, const char *channel);
/* NULL if `channel` is none of these. The caller frees it. */
char *store_parent_of(struct store *s, const char *platform, const char *channel);
bool is_placeholder(const char *channel);
