#include "adapters/matrix/crypto/olm_sessions.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/libolm.h"
#include "adapters/matrix/crypto/own_device.h"
#include "adapters/matrix/crypto/public_keys.h"
#include "adapters/matrix/crypto/signatures.h"
#include "base/log.h"

/*
 * The note is an array, with the session that was last started or heard on first. Each has its
 * `state`, the other device's `key`, the bot's `device`, and the `run` in which it was started.
 */
#define NOTE "olm sessions"

enum { MOST_PER_DEVICE = 6, MOST_PER_USER = 240 };
#define CLAIM_AGAIN_AFTER (30 * G_TIME_SPAN_SECOND)

static json_t *load_sessions(struct crypto *crypto, const char *user)
{
	return user_note_read_array(crypto->setup.sink, NOTE, user);
}

static void save_sessions(struct crypto *crypto, const char *user, const json_t *sessions)
{
	user_note_write(crypto->setup.sink, NOTE, user, sessions);
}

/* Takes `session`, and makes room for it. */
static void put_first(json_t *sessions, json_t *session)
{
	int same_device = 0;

	for (size_t i = 0; i < json_array_size(sessions); i++) {
		const json_t *other = json_array_get(sessions, i);

		if (other == session || i + 1 >= MOST_PER_USER ||
		    (field_is(other, "key", field_text(session, "key")) &&
		     ++same_device >= MOST_PER_DEVICE))
			json_array_remove(sessions, i--);
	}
	json_array_insert_new(sessions, 0, session);
}

static void add_session(struct crypto *crypto, json_t *sessions, const char *key, const char *state)
{
	put_first(sessions, json_pack("{ss ss ss ss}", "state", state, "key", key, "device",
	                              crypto->device.id, "run", crypto->run));
}

static json_t *session_with(const json_t *sessions, const struct device *device, const char *field,
                            const char *value)
{
	for (size_t i = 0; i < json_array_size(sessions); i++) {
		json_t *session = json_array_get(sessions, i);

		if (field_is(session, "key", device->curve_key) && field_is(session, field, value))
			return session;
	}
	return NULL;
}

void olm_retire_sessions(struct crypto *crypto, const char *user, struct device *device)
{
	json_auto_t *sessions = load_sessions(crypto, user);

	for (json_t *session; (session = session_with(sessions, device, "run", crypto->run));)
		json_object_del(session, "run");
	save_sessions(crypto, user, sessions);
	device->claimed_at = 0;
}

static bool needs_claim(struct crypto *crypto, const json_t *sessions, const struct device *device)
{
	return !session_with(sessions, device, "run", crypto->run) &&
	       (!device->claimed_at ||
	        g_get_monotonic_time() > device->claimed_at + CLAIM_AGAIN_AFTER);
}

static json_t *wish_for_keys(struct crypto *crypto, const char *user)
{
	const GPtrArray *devices = devices_of(crypto, user);
	json_auto_t *sessions = load_sessions(crypto, user), *wish = json_object();

	for (guint i = 0; i < devices->len; i++) {
		const struct device *device = devices->pdata[i];

		if (needs_claim(crypto, sessions, device))
			json_object_set_new(wish, device->id, json_string(ALGORITHM_ONE_TIME_KEY));
	}
	return json_object_size(wish) > 0 ? json_incref(wish) : NULL;
}

static char *start_session(struct crypto *crypto, const char *user, const struct device *device,
                           json_t *claimed)
{
	const json_t *key = json_object_iter_value(json_object_iter(claimed));

	if (!is_signed_by(key, user, device->id, device->signing_key))
		return NULL;
	return libolm_session_start(crypto->device.account, device->curve_key,
	                            field_text(key, "key"));
}

static void take_keys(struct crypto *crypto, const char *user, const json_t *wish,
                      const json_t *reply)
{
	const json_t *claimed = json_object_get(json_object_get(reply, "one_time_keys"), user);
	const GPtrArray *devices = devices_of(crypto, user);
	json_auto_t *sessions = load_sessions(crypto, user);

	for (guint i = 0; i < devices->len; i++) {
		struct device *device = devices->pdata[i];
		g_autofree char *state =
			start_session(crypto, user, device, json_object_get(claimed, device->id));

		if (json_object_get(wish, device->id))
			device->claimed_at = g_get_monotonic_time();
		if (state)
			add_session(crypto, sessions, device->curve_key, state);
	}
	if (json_object_size(claimed) > 0)
		save_sessions(crypto, user, sessions);
}

const struct key_request_kind one_time_key_claims = {
	.endpoint = "claim",
	.field = "one_time_keys",
	.wish = wish_for_keys,
	.take = take_keys,
};

static char *payload_for(const struct crypto *crypto, const char *user, const struct device *device,
                         const char *type, json_t *content)
{
	const struct own_device *own = &crypto->device;
	json_auto_t *payload =
		json_pack("{ss sO ss ss sO s{ss} ss s{ss}}", "type", type, "content", content,
	                  "sender", crypto->user, "sender_device", own->id, "sender_device_keys",
	                  own->keys, "keys", "ed25519", device_key(own->keys, "ed25519"),
	                  "recipient", user, "recipient_keys", "ed25519", device->signing_key);

	return canonical_text(payload);
}

json_t *olm_send(struct crypto *crypto, const char *user, const struct device *device,
                 const char *type, json_t *content)
{
	json_auto_t *sessions = load_sessions(crypto, user);
	json_t *session = session_with(sessions, device, "run", crypto->run);

	/* An older session serves only a device that has run out of one-time keys. */
	if (!session)
		session = session_with(sessions, device, "device", crypto->device.id);

	int message_type;
	g_autofree char *state = g_strdup(field_text(session, "state"));
	g_autofree char *payload = payload_for(crypto, user, device, type, content);
	g_autofree char *message = libolm_encrypt(&state, payload, &message_type);

	if (!message)
		return NULL;
	json_object_set_new(session, "state", json_string(state));
	save_sessions(crypto, user, sessions);
	return json_pack("{ss ss s{s{si ss}}}", "algorithm", ALGORITHM_OLM, "sender_key",
	                 device_key(crypto->device.keys, "curve25519"), "ciphertext",
	                 device->curve_key, "type", message_type, "body", message);
}

static char *decrypt_in_known_session(json_t *sessions, const char *key, int type, const char *body)
{
	for (size_t i = 0; i < json_array_size(sessions); i++) {
		json_t *session = json_array_get(sessions, i);
		g_autofree char *state = g_strdup(field_text(session, "state"));
		char *text =
			field_is(session, "key", key) ? libolm_decrypt(&state, type, body) : NULL;

		if (text) {
			json_object_set_new(session, "state", json_string(state));
			put_first(sessions, json_incref(session));
			return text;
		}
	}
	return NULL;
}

/* The one-time key is spent only if the message turns out to be sound. */
static char *decrypt_in_new_session(struct crypto *crypto, json_t *sessions, const char *key,
                                    const char *body)
{
	g_autofree char *account = g_strdup(crypto->device.account);
	g_autofree char *state = libolm_session_accept(&account, key, body);
	char *text = libolm_decrypt(&state, LIBOLM_PRE_KEY_MESSAGE, body);

	if (text) {
		add_session(crypto, sessions, key, state);
		g_free(crypto->device.account);
		crypto->device.account = g_steal_pointer(&account);
		own_device_save(crypto);
	}
	return text;
}

static bool payload_is_sound(const struct crypto *crypto, const char *sender, const char *curve_key,
                             const json_t *payload)
{
	const char *signing_key = field_text(json_object_get(payload, "keys"), "ed25519");
	const json_t *device = json_object_get(payload, "sender_device_keys");

	if (device && (!device_is_valid(device, sender) ||
	               strcmp(device_key(device, "curve25519"), curve_key) != 0 ||
	               g_strcmp0(device_key(device, "ed25519"), signing_key) != 0))
		return false;
	return signing_key && field_is(payload, "sender", sender) &&
	       field_is(payload, "recipient", crypto->user) &&
	       field_is(json_object_get(payload, "recipient_keys"), "ed25519",
	                device_key(crypto->device.keys, "ed25519"));
}

json_t *olm_receive(struct crypto *crypto, const char *sender, const json_t *content, bool *broken)
{
	const json_t *message = json_object_get(json_object_get(content, "ciphertext"),
	                                        device_key(crypto->device.keys, "curve25519"));
	const char *key = field_text(content, "sender_key"), *body = field_text(message, "body");
	int type = field_number(message, "type") ? LIBOLM_NORMAL_MESSAGE : LIBOLM_PRE_KEY_MESSAGE;

	*broken = false;
	if (!field_is(content, "algorithm", ALGORITHM_OLM) || !key || !body)
		return NULL;
	json_auto_t *sessions = load_sessions(crypto, sender);
	g_autofree char *text = decrypt_in_known_session(sessions, key, type, body);

	if (!text && type == LIBOLM_PRE_KEY_MESSAGE)
		text = decrypt_in_new_session(crypto, sessions, key, body);
	*broken = !text;
	if (!text)
		return NULL;
	save_sessions(crypto, sender, sessions);

	json_auto_t *payload = json_from_network(text, strlen(text));

	if (payload_is_sound(crypto, sender, key, payload))
		return json_incref(payload);
	log_info("matrix: ignoring a message from %s that names the wrong user or device", sender);
	return NULL;
}
