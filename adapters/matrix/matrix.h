/*
 * adapters/matrix/matrix.h: the adapter for Matrix. A room is a channel, and each player has a
 * private room with the bot.
 *
 *     in:   sync -> gaps -> batch -> incoming -> lines -> sink
 *     out:  send -> private_rooms, upload, compose -> room_send -> api
 *
 * incoming.c decrypts and room_send.c encrypts, both with crypto/. common/ holds what that folder
 * shares with this one.
 */
#pragma once

#include "adapters/adapter.h"

extern const struct adapter_ops matrix_adapter;
