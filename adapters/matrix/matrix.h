/*
 * adapters/matrix/matrix.h: the adapter for Matrix. A room is a channel, and each player has a
 * private room with the bot.
 *
 *     in:   sync -> gaps -> batch -> message -> sink
 *     out:  send -> private, upload, compose -> api
 *
 * Only batch.c takes events in and only send.c puts them out, so encryption would go there.
 */
#pragma once

#include "adapters/adapter.h"

extern const struct adapter_ops matrix_adapter;
