/* daemon/play/channel.h: a channel's settings, with what its moderators have set. */
#pragma once

#include "daemon/play/context.h"

/* Either `channel` or its `parent` may be NULL. */
struct settings channel_settings(const struct environment *env, const char *channel,
                                 const char *parent);
/* The options that differ from their defaults, as `name=value`. */
struct list *house_rules(const struct narrator *n, const struct options *options);
