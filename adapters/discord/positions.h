/*
 * adapters/discord/positions.h: how far each channel has been read, kept in the adapter's notes.
 * A position is committed with the command that it points at, so after a crash whatever follows it
 * is exactly what has not been played.
 */
#pragma once

#include "adapters/discord/bot.h"

struct positions *positions_new(struct chat_sink *sink);
void positions_free(struct positions *positions);

/* 0 if no command was ever heard there. */
snowflake positions_find(struct positions *positions, snowflake channel);
void positions_after_command(struct positions *positions, snowflake channel, snowflake id);
/* Other talk is noted only now and then, as each note costs a commit. */
void positions_after_talk(struct positions *positions, snowflake channel, snowflake id);

/* Notes that a private channel is in use, and that nothing up to `id` is unread if it is new. */
void positions_use_private(struct positions *positions, snowflake channel, snowflake id);
/* The ids of the private channels that were used last. It is borrowed. */
const GArray *positions_private_channels(const struct positions *positions);
