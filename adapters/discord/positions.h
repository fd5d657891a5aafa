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

/* Notes that a user's private channel is in use, and, if it is new, that all up to `id` is read. */
void positions_use_private(struct positions *positions, snowflake channel, snowflake user,
                           snowflake id);
/* The ids of the private channels that were used last. It is borrowed. */
const GArray *positions_private_channels(const struct positions *positions);

/* Takes the user's private channel out of the notes, as `erase_from_notes` in struct adapter_ops.
 */
void positions_erase_user(GHashTable *notes, const char *user);
/* Drops all that is held in memory, and reads the notes again. */
void positions_reload(struct positions *positions);
