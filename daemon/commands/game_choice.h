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
/* The same within the locks of `settings`, where all that `args` asks for comes FROM_NEW. */
bool read_settings_choice(struct context *ctx, const char *args, struct settings *settings);
/* Whether `word`, which `next` follows, would be read as the beginning of such a choice. */
bool begins_game_choice(const struct context *ctx, const char *word, const char *next);
