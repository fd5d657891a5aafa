/* adapters/discord/permissions.h: who may do what in a channel, by Discord's rules. */
#pragma once

#include "adapters/discord/guilds.h"
#include "adapters/discord/inbound.h"

#define MAY_ADMINISTER (UINT64_C(1) << 3)
#define MAY_MANAGE_CHANNELS (UINT64_C(1) << 4)
#define MAY_VIEW (UINT64_C(1) << 10)
#define MAY_SEND (UINT64_C(1) << 11)
#define MAY_ATTACH (UINT64_C(1) << 15)
#define MAY_READ_HISTORY (UINT64_C(1) << 16)
#define MAY_MANAGE_THREADS (UINT64_C(1) << 34)
#define MAY_OPEN_THREADS (UINT64_C(1) << 35)
#define MAY_SEND_IN_THREADS (UINT64_C(1) << 38)

#define PERMISSIONS_NEEDED \
	(MAY_VIEW | MAY_SEND | MAY_SEND_IN_THREADS | MAY_ATTACH | MAY_READ_HISTORY)
#define PERMISSIONS_ASKED (PERMISSIONS_NEEDED | MAY_OPEN_THREADS)

/* Those of `wanted` that the bot surely lacks. Where we know too little, it lacks none. */
uint64_t permissions_lacking(const struct guilds *guilds, snowflake channel, snowflake bot,
                             uint64_t wanted);
/* Whether the sender has Manage Channels there, or one of `roles`: ids or case-folded names. */
bool permissions_moderate(const struct guilds *guilds, const struct inbound *inbound,
                          char *const *roles);

/* Both give text that the caller frees: "View Channel, Attach Files", and a link. */
char *permissions_named(uint64_t permissions);
char *permissions_invite_link(snowflake application);
