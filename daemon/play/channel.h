/* daemon/play/channel.h: a channel's settings, with what its moderators have set and locked. */
#pragma once

#include "daemon/play/context.h"

/* Gives an open table the prefix in `settings`, unless it was opened with one of its own. */
void follow_channel_prefix(struct table *t, const struct settings *settings);
/* Those of the context's channel as they are stored now, over those of its home. */
struct settings channel_settings(const struct context *ctx);
/* The settings for a game of `rules`, without the options that do not fit it. */
struct options channel_rules(const struct context *ctx, const struct ruleset *rules);
/* `options`, but those with a lock of at least that strength have the channel's value. */
struct options with_locked_options(const struct settings *settings, struct options options,
                                   enum lock least);
/* Tells the channel which options its locks keep at `kept`, where `wanted` was asked for. */
void tell_overridden(struct context *ctx, const struct options *wanted, const struct options *kept);

/* `name=value` */
struct post *option_pair(const struct narrator *n, const struct options *options,
                         const struct option *option);
/* The options that differ from their defaults, as such pairs. */
struct list *house_rules(const struct narrator *n, const struct options *options);
