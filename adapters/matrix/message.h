/* adapters/matrix/message.h: what a person meant by an event. Pure functions, for any JSON. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

struct message {
	char *text; /* the caller frees it */
	const char *thread_root; /* borrowed from the event; or NULL */
	bool addressed; /* it began by naming the bot */
};

/*
 * Reads the content of an m.room.message. False unless it is text that a person typed: edits,
 * notices, pictures and redacted events are not. `bot_name` may be NULL.
 */
bool message_read(const json_t *content, const char *bot_id, const char *bot_name,
                  struct message *out);

/* The id of the event that begins the thread which `content` is in, or NULL. */
const char *message_thread_root(const json_t *content);
/* The emoji without skin tone or variation selector, as keyboards differ. The caller frees it. */
char *emoji_plain(const char *emoji);
