/* daemon/play/channel.h: a channel's settings, with what its moderators have set. */
#pragma once

#include "daemon/play/context.h"

/* Gives an open table the prefix in `settings`, unless it was opened with one of its own. */
void follow_channel_prefix(struct table *t, const struct settings *settings);
/* Either `channel` or its `parent` may be NULL. */
struct settings channel_settings(const struct environment *env, const char *channel,
                                 const char *parent);
/* `options`, but for those that are locked in `settings`, which have the value there. */
struct options with_locked_options(const struct settings *settings, struct options options);
/* The options that differ from their defaults, as `name=value`. */
struct list *house_rules(const struct narrator *n, const struct options *options);
