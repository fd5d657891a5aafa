/*
 * daemon/commands/options.h: reads options and presets, for `!new` and `!set`.
 * Those that return a bool word the refusal when they return false.
 */
#pragma once

#include "daemon/play/sitting.h"

bool read_option(struct sitting *s, const char *name, const struct option **out);
bool apply_option(struct sitting *s, struct settings *settings, const struct option *option,
                  const char *value, enum origin origin);
bool refuse_value(struct sitting *s, const struct option *option);
bool apply_preset(struct sitting *s, struct settings *settings, const char *name,
                  enum origin origin);
struct list *preset_names(struct sitting *s);
/* Cuts a sentence's closing marks off `word`, unless it is nothing else. Returns `word`. */
char *without_full_stop(char *word);
