/* daemon/play/channel.h: a channel's settings, with what its moderators have set. */
#pragma once

#include "daemon/play/sitting.h"

/* Either `channel` or its `parent` may be NULL. */
struct settings channel_settings(const struct venue *venue, const char *channel,
                                 const char *parent);
/* The options that differ from their defaults, as `name=value`. */
struct list *house_rules(const struct voice *v, const struct options *options);
