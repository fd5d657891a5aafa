/*
 * adapters/discord/rollcall.h: notices players who have left the server.
 * Discord announces that only under a privileged intent. So when the bot pings someone whom it
 * has not seen for a while, it asks whether they are still a member.
 */
#pragma once

#include "adapters/discord/bot.h"

struct rollcall *rollcall_new(struct bot *bot);
/* The bot's requests must have been halted. */
void rollcall_free(struct rollcall *rollcall);

void rollcall_saw(struct rollcall *rollcall, snowflake channel, snowflake user);
/* `post` has appeared in `channel`. */
void rollcall_check(struct rollcall *rollcall, snowflake channel, const struct post *post);
