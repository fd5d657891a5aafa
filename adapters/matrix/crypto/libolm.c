#include "adapters/matrix/crypto/libolm.h"

#include <glib.h>
#include <olm/olm.h>
#include <sodium.h>
#include <string.h>

/* libolm encrypts what it saves. A secret key would only lie beside it in the same database. */
static const char NO_KEY[] = "";

/* libolm decodes its input in place, so each call gets a copy. */
static void *scratch(const char *text)
{
	return g_strdup(text);
}

static void *random_bytes(size_t size)
{
	void *bytes = g_malloc(size + 1);

	randombytes_buf(bytes, size);
	return bytes;
}

/* Takes `buffer`, into which a call wrote `length` bytes. Padding may follow them. */
static char *as_text(void *buffer, size_t length)
{
	char *text = length == olm_error() ? NULL : g_strndup(buffer, length);

	g_free(buffer);
	return text;
}

/* Sets `text` to what `write` gives, in a buffer of the size that `measure` asks for. */
#define READ_OUT(text, object, measure, write) \
	size_t text##_size = measure(object); \
	void *text##_buffer = g_malloc(text##_size + 1); \
	char *(text) = as_text(text##_buffer, write(object, text##_buffer, text##_size))

/* libolm has the same functions for each of its four types. This defines new_, load_ and save_. */
#define DEFINE_OBJECT(Type, name) \
	typedef Type name##_object; \
	static void free_##name(name##_object *object) \
	{ \
		olm_clear_##name(object); \
		g_free(object); \
	} \
	G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, free_##name) \
	static name##_object *new_##name(void) \
	{ \
		return olm_##name(g_malloc(olm_##name##_size())); \
	} \
	static name##_object *load_##name(const char *saved) \
	{ \
		g_autoptr(Type) object = new_##name(); \
		g_autofree void *copy = scratch(saved); \
		if (!copy || \
		    olm_unpickle_##name(object, NO_KEY, 0, copy, strlen(copy)) == olm_error()) \
			return NULL; \
		return g_steal_pointer(&object); \
	} \
	static char *save_##name(name##_object *object) \
	{ \
		size_t size = olm_pickle_##name##_length(object); \
		void *saved = g_malloc(size); \
		return as_text(saved, olm_pickle_##name(object, NO_KEY, 0, saved, size)); \
	}

DEFINE_OBJECT(OlmAccount, account)
DEFINE_OBJECT(OlmSession, session)
DEFINE_OBJECT(OlmOutboundGroupSession, outbound_group_session)
DEFINE_OBJECT(OlmInboundGroupSession, inbound_group_session)

static void replace(char **old, char *new)
{
	g_free(*old);
	*old = new;
}

/* Takes `text`. */
static json_t *parsed(char *text)
{
	json_t *json = text ? json_loads(text, 0, NULL) : NULL;

	g_free(text);
	return json;
}

char *libolm_account_new(void)
{
	g_autoptr(OlmAccount) account = new_account();
	size_t size = olm_create_account_random_length(account);
	g_autofree void *random = random_bytes(size);

	olm_create_account(account, random, size);
	return save_account(account);
}

json_t *libolm_public_keys(const char *account)
{
	g_autoptr(OlmAccount) a = load_account(account);

	if (!a)
		return NULL;
	READ_OUT(keys, a, olm_account_identity_keys_length, olm_account_identity_keys);
	return parsed(keys);
}

char *libolm_sign(const char *account, const char *text)
{
	g_autoptr(OlmAccount) a = load_account(account);

	if (!a || !text)
		return NULL;
	size_t size = olm_account_signature_length(a);
	void *signature = g_malloc(size);

	return as_text(signature, olm_account_sign(a, text, strlen(text), signature, size));
}

void libolm_add_one_time_keys(char **account, int count)
{
	g_autoptr(OlmAccount) a = load_account(*account);

	if (!a || count <= 0)
		return;
	size_t size = olm_account_generate_one_time_keys_random_length(a, count);
	g_autofree void *random = random_bytes(size);

	olm_account_generate_one_time_keys(a, count, random, size);
	replace(account, save_account(a));
}

void libolm_add_fallback_key(char **account)
{
	g_autoptr(OlmAccount) a = load_account(*account);

	if (!a)
		return;
	size_t size = olm_account_generate_fallback_key_random_length(a);
	g_autofree void *random = random_bytes(size);

	olm_account_generate_fallback_key(a, random, size);
	replace(account, save_account(a));
}

void libolm_forget_old_fallback_key(char **account)
{
	g_autoptr(OlmAccount) a = load_account(*account);

	if (!a)
		return;
	olm_account_forget_old_fallback_key(a);
	replace(account, save_account(a));
}

/* Takes `text`. */
static json_t *keys_in(char *text)
{
	json_auto_t *by_algorithm = parsed(text);

	return json_incref(json_object_get(by_algorithm, "curve25519"));
}

json_t *libolm_unpublished_one_time_keys(const char *account)
{
	g_autoptr(OlmAccount) a = load_account(account);

	if (!a)
		return NULL;
	READ_OUT(keys, a, olm_account_one_time_keys_length, olm_account_one_time_keys);
	return keys_in(keys);
}

json_t *libolm_unpublished_fallback_keys(const char *account)
{
	g_autoptr(OlmAccount) a = load_account(account);

	if (!a)
		return NULL;
	READ_OUT(keys, a, olm_account_unpublished_fallback_key_length,
	         olm_account_unpublished_fallback_key);
	return keys_in(keys);
}

void libolm_mark_published(char **account)
{
	g_autoptr(OlmAccount) a = load_account(*account);

	if (!a)
		return;
	olm_account_mark_keys_as_published(a);
	replace(account, save_account(a));
}

char *libolm_session_start(const char *account, const char *their_key, const char *one_time_key)
{
	g_autoptr(OlmAccount) a = load_account(account);
	g_autoptr(OlmSession) s = new_session();
	size_t size = olm_create_outbound_session_random_length(s);
	g_autofree void *random = random_bytes(size);

	if (!a || !their_key || !one_time_key ||
	    olm_create_outbound_session(s, a, their_key, strlen(their_key), one_time_key,
	                                strlen(one_time_key), random, size) == olm_error())
		return NULL;
	return save_session(s);
}

char *libolm_session_accept(char **account, const char *their_key, const char *message)
{
	g_autoptr(OlmAccount) a = load_account(*account);
	g_autoptr(OlmSession) s = new_session();
	g_autofree void *copy = scratch(message);

	if (!a || !their_key || !copy ||
	    olm_create_inbound_session_from(s, a, their_key, strlen(their_key), copy,
	                                    strlen(copy)) == olm_error())
		return NULL;
	olm_remove_one_time_keys(a, s);
	replace(account, save_account(a));
	return save_session(s);
}

char *libolm_encrypt(char **session, const char *text, int *type)
{
	g_autoptr(OlmSession) s = load_session(*session);

	if (!s || !text)
		return NULL;
	size_t random_size = olm_encrypt_random_length(s);
	size_t size = olm_encrypt_message_length(s, strlen(text));
	g_autofree void *random = random_bytes(random_size);
	void *buffer = g_malloc(size);

	*type = (int)olm_encrypt_message_type(s);

	char *message = as_text(
		buffer, olm_encrypt(s, text, strlen(text), random, random_size, buffer, size));

	if (message)
		replace(session, save_session(s));
	return message;
}

/* Here and below: a text is shorter than its message. */
char *libolm_decrypt(char **session, int type, const char *message)
{
	g_autoptr(OlmSession) s = load_session(*session);
	g_autofree void *copy = scratch(message);

	if (!s || !copy)
		return NULL;
	size_t size = strlen(copy);
	void *buffer = g_malloc(size + 1);
	char *text = as_text(buffer, olm_decrypt(s, type, copy, size, buffer, size));

	if (text)
		replace(session, save_session(s));
	return text;
}

char *libolm_megolm_new(void)
{
	g_autoptr(OlmOutboundGroupSession) s = new_outbound_group_session();
	size_t size = olm_init_outbound_group_session_random_length(s);
	g_autofree void *random = random_bytes(size);

	olm_init_outbound_group_session(s, random, size);
	return save_outbound_group_session(s);
}

char *libolm_megolm_id(const char *outbound)
{
	g_autoptr(OlmOutboundGroupSession) s = load_outbound_group_session(outbound);

	if (!s)
		return NULL;
	READ_OUT(id, s, olm_outbound_group_session_id_length, olm_outbound_group_session_id);
	return id;
}

char *libolm_megolm_key(const char *outbound)
{
	g_autoptr(OlmOutboundGroupSession) s = load_outbound_group_session(outbound);

	if (!s)
		return NULL;
	READ_OUT(key, s, olm_outbound_group_session_key_length, olm_outbound_group_session_key);
	return key;
}

char *libolm_megolm_encrypt(char **outbound, const char *text)
{
	g_autoptr(OlmOutboundGroupSession) s = load_outbound_group_session(*outbound);

	if (!s || !text)
		return NULL;
	size_t size = olm_group_encrypt_message_length(s, strlen(text));
	void *buffer = g_malloc(size);
	char *message = as_text(
		buffer, olm_group_encrypt(s, (const uint8_t *)text, strlen(text), buffer, size));

	if (message)
		replace(outbound, save_outbound_group_session(s));
	return message;
}

char *libolm_megolm_accept(const char *id, const char *key)
{
	g_autoptr(OlmInboundGroupSession) s = new_inbound_group_session();

	if (!id || !key ||
	    olm_init_inbound_group_session(s, (const uint8_t *)key, strlen(key)) == olm_error())
		return NULL;
	READ_OUT(own_id, s, olm_inbound_group_session_id_length, olm_inbound_group_session_id);
	bool belongs = g_strcmp0(own_id, id) == 0;

	g_free(own_id);
	return belongs ? save_inbound_group_session(s) : NULL;
}

char *libolm_megolm_decrypt(const char *inbound, const char *message, uint32_t *index)
{
	g_autoptr(OlmInboundGroupSession) s = load_inbound_group_session(inbound);
	g_autofree void *copy = scratch(message);

	if (!s || !copy)
		return NULL;
	size_t size = strlen(copy);
	void *buffer = g_malloc(size + 1);

	return as_text(buffer, olm_group_decrypt(s, copy, size, buffer, size, index));
}
