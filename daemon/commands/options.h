/*
 * daemon/commands/options.h: reads options and presets, for `!new` and `!set`.
 * Those that return a bool word the refusal when they return false.
 */
#pragma once

#include "daemon/play/context.h"

bool read_option(struct context *ctx, const char *name, const struct option **out);
bool apply_option(struct context *ctx, struct settings *settings, const struct option *option,
                  const char *value, enum origin origin);
/* The values that it takes, such as "4 to 30, off". */
struct post *option_values(const struct narrator *n, const struct options *options,
                           const struct option *option);
bool refuse_value(struct context *ctx, const struct option *option);
bool refuse_unknown_map(struct context *ctx, const char *name);
bool apply_preset(struct context *ctx, struct settings *settings, const char *name,
                  enum origin origin);
struct list *preset_names(struct context *ctx);
/* Cuts a sentence's closing marks off `word`, unless it is nothing else. Returns `word`. */
char *without_full_stop(char *word);
