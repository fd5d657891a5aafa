/*
 * adapters/matrix/room_send.h: sends one message to a room, encrypted if the room is.
 * Every message of the bot's goes through here.
 */
#pragma once

#include "adapters/matrix/client.h"

struct room_message {
	const char *room_id;
	const char *transaction; /* its id, which makes a second attempt harmless */
	json_t *content;
	int retries; /* as in struct api_request */
	/*
	 * It says why someone cannot read or be read, and holds no secret. So unsigned devices get
	 * its key too, and a bot that cannot encrypt sends it as it is.
	 */
	bool is_notice;
};

/* Everything is copied. `replied` runs exactly once, perhaps before this returns. */
void room_send(struct matrix *matrix, const struct room_message *message, api_reply_fn *replied,
               void *arg);
