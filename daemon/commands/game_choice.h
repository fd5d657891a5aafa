/*
 * daemon/commands/game_choice.h: reads how one game is to be played: a game's name, presets, and
 * options as `name=value` or in words, as in "quick, 2 minute timer, friendly robber".
 */
#pragma once

#include "daemon/play/context.h"

/*
 * Changes `options` as `args` asks, within the channel's locks, and tells the channel of whatever
 * it had to leave out. Returns false once it has refused.
 */
bool read_game_choice(struct context *ctx, const char *args, struct options *options);
