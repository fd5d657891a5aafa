/* adapters/discord/outcome.h: what Discord's answer to a post means for the outbox. */
#pragma once

#include "adapters/discord/rest.h"

/* Discord's own error codes, which say more than the status beside them. */
enum {
	CODE_UNKNOWN_CHANNEL = 10003,
	CODE_UNKNOWN_MEMBER = 10007,
	CODE_UNKNOWN_USER = 10013,
	CODE_EXPLICIT_CONTENT = 20009,
	CODE_OPENING_TOO_FAST = 40003,
	CODE_SENDING_DISABLED = 40004,
	CODE_REQUEST_TOO_LARGE = 40005,
	CODE_ALREADY_ACKNOWLEDGED = 40060,
	CODE_TOO_MANY_FOLLOW_UPS = 40094,
	CODE_MISSING_ACCESS = 50001,
	CODE_CANNOT_MESSAGE_USER = 50007,
	CODE_NOT_A_TEXT_CHANNEL = 50008,
	CODE_MISSING_PERMISSIONS = 50013,
	CODE_INVALID_BODY = 50035,
	CODE_FILE_TOO_LARGE = 50045,
	CODE_THREAD_ARCHIVED = 50083,
	CODE_NO_MUTUAL_GUILDS = 50278,
	CODE_THREAD_EXISTS = 160004,
	CODE_THREAD_LOCKED = 160005,
	CODE_BLOCKED_BY_AUTOMOD = 200000,
};

/* For both, `why` is borrowed from `reply`. */
struct send_result outcome_of(const struct rest_reply *reply, bool had_files);
struct send_result outcome_of_edit(const struct rest_reply *reply, bool had_files);
