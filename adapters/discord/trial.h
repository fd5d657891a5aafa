/*
 * adapters/discord/trial.h: `settlerd doctor --channel`, which sends, edits and deletes one of each
 * kind of message. Its requests are made by the same code as a game's.
 */
#pragma once

#include "adapters/adapter.h"

/* As `try_channel` in struct adapter_ops. */
void discord_try_channel(uv_loop_t *loop, GHashTable *settings, const char *channel, GBytes *png,
                         finding_fn *report, void *arg);
