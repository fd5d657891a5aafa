/*
 * adapters/discord/member_check.h: notices players who have left the server.
 * Discord announces that only under a privileged intent. So when the bot pings someone whom it
 * has not seen for a while, it asks whether they are still a member.
 */
#pragma once

#include "adapters/discord/bot.h"

struct member_check *member_check_new(struct bot *bot);
/* The bot's requests must have been halted. */
void member_check_free(struct member_check *check);

void member_check_saw(struct member_check *check, snowflake channel, snowflake user);
/* `post` has appeared in `channel`. */
void member_check_mentions(struct member_check *check, snowflake channel, const struct post *post);
