#include "adapters/discord/outcome.h"

enum { OPENING_PAUSE_MS = 30000, OLD_EDITS_PAUSE_MS = 60000 };

static enum send_outcome judge(const struct rest_reply *reply, bool had_files)
{
	if (reply->ok)
		return SEND_DELIVERED;
	if (reply->status == 429)
		return reply->global ? SEND_ALL_LIMITED : SEND_LIMITED;
	if (reply->temporary)
		return SEND_UNSURE;

	switch (reply->code) {
	case CODE_OPENING_TOO_FAST:
		return SEND_LIMITED;
	case CODE_BLOCKED_BY_AUTOMOD:
		return SEND_REJECTED;
	case CODE_EXPLICIT_CONTENT:
	case CODE_REQUEST_TOO_LARGE:
	case CODE_FILE_TOO_LARGE:
		return had_files ? SEND_FILES_REFUSED : SEND_REJECTED;
	case CODE_MISSING_PERMISSIONS: /* which does not say what is missing */
		return had_files ? SEND_FILES_REFUSED : SEND_UNREACHABLE;
	case CODE_MISSING_ACCESS:
	case CODE_SENDING_DISABLED:
	case CODE_CANNOT_MESSAGE_USER:
	case CODE_NOT_A_TEXT_CHANNEL:
	case CODE_THREAD_ARCHIVED:
	case CODE_NO_MUTUAL_GUILDS:
	case CODE_THREAD_LOCKED:
		return SEND_UNREACHABLE;
	default:
		break;
	}
	/* A server may limit uploads with a code that we do not know, so the words get a try. */
	if (reply->status == 404 || (reply->status == 403 && !had_files))
		return SEND_UNREACHABLE;
	return had_files ? SEND_FILES_REFUSED : SEND_REJECTED;
}

struct send_result outcome_of(const struct rest_reply *reply, bool had_files)
{
	return (struct send_result){
		.outcome = judge(reply, had_files),
		.wait_ms = reply->code == CODE_OPENING_TOO_FAST
		                   ? MAX(reply->wait_ms, OPENING_PAUSE_MS)
		                   : reply->wait_ms,
		.why = reply->ok ? NULL : reply->why,
	};
}

/* Whatever else is wrong, a new message will either mend it or show what it is. */
struct send_result outcome_of_edit(const struct rest_reply *reply, bool had_files)
{
	struct send_result result = outcome_of(reply, had_files);

	if (reply->code == CODE_TOO_MANY_OLD_EDITS) {
		result.outcome = SEND_NOT_EDITABLE;
		result.wait_ms = reply->wait_ms ? reply->wait_ms : OLD_EDITS_PAUSE_MS;
	} else if (result.outcome == SEND_REJECTED || result.outcome == SEND_UNREACHABLE ||
	           reply->status == 401 || reply->code == CODE_INVALID_BODY) {
		result.outcome = SEND_NOT_EDITABLE;
	}
	return result;
}
