/*
 * adapters/matrix/crypto/libolm.h: the Olm and Megolm ratchets. Only libolm.c uses the library.
 *
 * Accounts and sessions are strings here, as they are saved. A function that changes one replaces
 * the string, and only if it succeeds. Keys and messages are unpadded Base64. The caller frees
 * every result, which is NULL if any input is NULL or bad.
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* An account is the private keys of one device. */
char *libolm_account_new(void);
/* Its public keys, by the names "curve25519" and "ed25519". */
json_t *libolm_public_keys(const char *account);
char *libolm_sign(const char *account, const char *text);
void libolm_add_one_time_keys(char **account, int count);
/* The one before it stays usable until it is forgotten. */
void libolm_add_fallback_key(char **account);
void libolm_forget_old_fallback_key(char **account);
/* These two give public keys by their ids. */
json_t *libolm_unpublished_one_time_keys(const char *account);
json_t *libolm_unpublished_fallback_keys(const char *account);
void libolm_mark_published(char **account);

/* An Olm session joins two devices. Its messages are pre-key messages until one is answered. */
enum { LIBOLM_PRE_KEY_MESSAGE = 0, LIBOLM_NORMAL_MESSAGE = 1 };

char *libolm_session_start(const char *account, const char *their_key, const char *one_time_key);
/* The session that a pre-key message starts. The account loses the one-time key that it used. */
char *libolm_session_accept(char **account, const char *their_key, const char *message);
char *libolm_encrypt(char **session, const char *text, int *type);
char *libolm_decrypt(char **session, int type, const char *message);

/* A Megolm session has one sender. Whoever has its key can read on from where that was taken. */
char *libolm_megolm_new(void);
char *libolm_megolm_id(const char *outbound);
char *libolm_megolm_key(const char *outbound);
char *libolm_megolm_encrypt(char **outbound, const char *text);
/* The receiving side of the session, if `key` belongs to the session with this `id`. */
char *libolm_megolm_accept(const char *id, const char *key);
char *libolm_megolm_decrypt(const char *inbound, const char *message, uint32_t *index);
