/* daemon/play/presets.h: the presets that work in a channel: the operator's, and its own. */
#pragma once

#include "daemon/play/context.h"

/* The context owns the list, which ends with NULL. */
const struct preset **presets_here(const struct context *ctx);
const struct preset *preset_here(const struct context *ctx, const char *name); /* or NULL */
/* What it sets, as `name=value`. */
struct post *preset_contents(const struct narrator *n, const struct preset *preset);
/* Stores the options that `chosen` has FROM_NEW as a preset of the channel. Returns how many. */
int save_preset(struct context *ctx, const char *name, const struct settings *chosen);
