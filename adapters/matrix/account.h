/*
 * adapters/matrix/account.h: the bot's account: its rooms, and the room requests (join, leave
 * and so on) that it has yet to make. It uses the sink but no network.
 */
#pragma once

#include "adapters/matrix/room.h"
#include "adapters/matrix/settings.h"

struct account {
	char *user;
	struct chat_sink *sink; /* borrowed, as are the settings */
	const struct matrix_settings *settings;
	GHashTable *rooms; /* by id */
	json_t *requests; /* saved, so that an invitation outlasts a crash; see room_requests.h */
	bool server_encrypts; /* every room that the bot creates */
};

struct account *account_new(const char *user, const struct matrix_settings *settings,
                            struct chat_sink *sink);
void account_free(struct account *account); /* accepts NULL */

struct room *account_find(const struct account *account, const char *room_id); /* or NULL */
/* Adds the room if need be, with what was saved of it. */
struct room *account_room(struct account *account, const char *room_id);
/* Saves the room if it has changed. */
void account_save(struct account *account, struct room *room);
/* Frees the room and drops its note. */
void account_forget(struct account *account, struct room *room);
bool account_is_busy_in(const struct account *account, const char *room_id);

/* `user` is whom the request concerns, or NULL. */
void account_add_request(struct account *account, const char *kind, const char *room_id,
                         const char *user);
void account_end_request(struct account *account, const json_t *request);
