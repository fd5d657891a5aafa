/*
 * adapters/matrix/account.h: the bot's account: its rooms, and the room requests (join, leave
 * and so on) that it has yet to make. It uses the sink but no network.
 */
#pragma once

#include "adapters/matrix/crypto/crypto.h"
#include "adapters/matrix/room.h"
#include "adapters/matrix/settings.h"

struct account {
	char *user;
	struct chat_sink *sink; /* borrowed, as are the settings and the crypto */
	const struct matrix_settings *settings;
	struct crypto *crypto;
	GHashTable *rooms; /* by id */
	json_t *requests; /* saved, so that an invitation outlasts a crash; see room_requests.h */
	json_t *held; /* incoming.c */
	json_t *clocks; /* clocks.c */
	bool server_encrypts; /* every room that the bot creates, while the bot cannot */
};

struct account *account_new(const char *user, const struct matrix_settings *settings,
                            struct chat_sink *sink, struct crypto *crypto);
void account_free(struct account *account); /* accepts NULL */
bool account_can_encrypt(const struct account *account);
void account_note_server_encrypts(struct account *account);

struct room *account_find(const struct account *account, const char *room_id); /* or NULL */
/* Adds the room if need be, with what was saved of it. */
struct room *account_room(struct account *account, const char *room_id);
/* Saves the room if it has changed. */
void account_save(struct account *account, struct room *room);
/* Saves how far each room has been read. */
void account_save_positions(struct account *account);
/* Frees the room and drops its note. */
void account_forget(struct account *account, struct room *room);
bool account_is_busy_in(const struct account *account, const char *room_id);

/* `user` is whom the request concerns, or NULL. */
void account_add_request(struct account *account, const char *kind, const char *room_id,
                         const char *user);
/*
 * Posts the catalogue's sentence `key`, about `user` if that is set, so that even those can read it
 * who cannot read the bot's other posts in that room. It must hold no secret.
 */
void account_add_notice(struct account *account, const char *room_id, const char *key,
                        const char *user);
void account_end_request(struct account *account, const json_t *request);
