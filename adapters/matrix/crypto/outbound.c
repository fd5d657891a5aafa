#include "adapters/matrix/crypto/outbound.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/libolm.h"
#include "adapters/matrix/crypto/olm_sessions.h"
#include "adapters/matrix/crypto/public_keys.h"
#include "adapters/matrix/crypto/room_keys.h"
#include "adapters/matrix/crypto/to_device.h"

enum {
	USUAL_MESSAGES = 100,
	USUAL_PERIOD_MS = 7 * 24 * 60 * 60 * 1000,
	DEVICES_PER_REQUEST = 100,
};

struct outbound *outbound_new(struct crypto *crypto, const struct audience *audience)
{
	struct outbound *outbound = g_rc_box_new0(struct outbound);

	outbound->state = libolm_megolm_new();
	outbound->id = libolm_megolm_id(outbound->state);
	outbound->room_id = g_strdup(audience->room_id);
	outbound->shared_history = audience->shared_history;
	outbound->started_at = g_get_monotonic_time();
	outbound->shared = json_object();
	outbound->withheld = json_object();
	outbound->missed = json_object();

	g_autofree char *key = libolm_megolm_key(outbound->state);

	if (!audience->with_unsigned_devices)
		room_keys_add_own(crypto, outbound->room_id, outbound->id, key);
	return outbound;
}

static void clear(void *data)
{
	struct outbound *outbound = data;

	g_free(outbound->state);
	g_free(outbound->id);
	g_free(outbound->room_id);
	json_decref(outbound->shared);
	json_decref(outbound->withheld);
	json_decref(outbound->missed);
}

void outbound_release(void *outbound)
{
	g_rc_box_release_full(outbound, clear);
}

static json_int_t limit_of(const struct audience *audience, const char *name, json_int_t usual)
{
	json_int_t limit = field_number(audience->settings, name);

	return limit > 0 ? limit : usual;
}

static bool holders_may_read_on(struct crypto *crypto, const struct outbound *outbound,
                                const struct audience *audience)
{
	const char *user, *key;
	json_t *keys, *unused;

	json_object_foreach(outbound->shared, user, keys) {
		if (!array_has_text(audience->users, user))
			return false;
		json_object_foreach(keys, key, unused) {
			const struct device *device = device_find(crypto, user, key);

			if (!device || !device->trusted)
				return false;
		}
	}
	return true;
}

bool outbound_suits(struct crypto *crypto, const struct outbound *outbound,
                    const struct audience *audience)
{
	int64_t age_ms = (g_get_monotonic_time() - outbound->started_at) / G_TIME_SPAN_MILLISECOND;

	return outbound->messages < limit_of(audience, "rotation_period_msgs", USUAL_MESSAGES) &&
	       age_ms < limit_of(audience, "rotation_period_ms", USUAL_PERIOD_MS) &&
	       outbound->shared_history == audience->shared_history &&
	       holders_may_read_on(crypto, outbound, audience);
}

static bool is_marked(const json_t *marks, const char *user, const struct device *device)
{
	return field_flag(json_object_get(marks, user), device->curve_key);
}

static void set_mark(json_t *marks, const char *user, const struct device *device, bool value)
{
	json_object_set_new(object_at(marks, user), device->curve_key, json_boolean(value));
}

static bool may_read(const struct audience *audience, const struct device *device)
{
	return device->trusted || audience->with_unsigned_devices;
}

/* The spec and the Rust SDK spell the flag differently. */
static json_t *room_key_for(const struct outbound *outbound, const char *user)
{
	const char *missed = field_text(outbound->missed, user);
	g_autofree char *key = missed ? g_strdup(missed) : libolm_megolm_key(outbound->state);

	return json_pack("{ss ss ss ss sb sb}", "algorithm", ALGORITHM_MEGOLM, "room_id",
	                 outbound->room_id, "session_id", outbound->id, "session_key", key,
	                 "shared_history", outbound->shared_history, "m.shared_history",
	                 outbound->shared_history);
}

json_t *outbound_share(struct crypto *crypto, struct outbound *outbound,
                       const struct audience *audience, json_t *sent)
{
	json_t *messages = json_object();
	int count = 0;

	for (size_t u = 0; u < json_array_size(audience->users) && count < DEVICES_PER_REQUEST;
	     u++) {
		const char *user = json_string_value(json_array_get(audience->users, u));
		const GPtrArray *devices = devices_of(crypto, user);

		for (guint d = 0; d < devices->len; d++) {
			struct device *device = devices->pdata[d];

			if (!may_read(audience, device) ||
			    is_marked(outbound->shared, user, device))
				continue;
			json_auto_t *key = room_key_for(outbound, user);
			json_t *message = olm_send(crypto, user, device, "m.room_key", key);

			if (!message)
				continue;
			to_device_add(messages, user, device, message);
			set_mark(outbound->shared, user, device, false);
			set_mark(sent, user, device, true);
			device->told_no_olm = false;
			count++;
		}
	}
	return messages;
}

/* m.no_olm is about every room and session, so it names none. */
static json_t *withheld_content(const struct crypto *crypto, const struct outbound *session,
                                const char *code)
{
	return json_pack("{ss ss ss ss ss* ss*}", "algorithm", ALGORITHM_MEGOLM, "code", code,
	                 "sender_key", device_key(crypto->device.keys, "curve25519"), "from_device",
	                 crypto->device.id, "room_id", session ? session->room_id : NULL,
	                 "session_id", session ? session->id : NULL);
}

/* Returns whether every device that may read has the key. */
static bool withhold_from(struct crypto *crypto, struct outbound *outbound, const char *user,
                          const struct audience *audience, json_t *messages)
{
	const GPtrArray *devices = devices_of(crypto, user);
	bool all_served = devices_are_known(crypto, user);

	for (guint i = 0; i < devices->len; i++) {
		struct device *device = devices->pdata[i];

		if (may_read(audience, device) && !is_marked(outbound->shared, user, device)) {
			if (!device->told_no_olm)
				to_device_add(messages, user, device,
				              withheld_content(crypto, NULL, "m.no_olm"));
			device->told_no_olm = true;
			all_served = false;
		} else if (!may_read(audience, device) &&
		           !is_marked(outbound->withheld, user, device)) {
			to_device_add(messages, user, device,
			              withheld_content(crypto, outbound, "m.unverified"));
			set_mark(outbound->withheld, user, device, true);
		}
	}
	return all_served;
}

json_t *outbound_withhold(struct crypto *crypto, struct outbound *outbound,
                          const struct audience *audience)
{
	json_t *messages = json_object();
	g_autofree char *key = libolm_megolm_key(outbound->state);

	for (size_t i = 0; i < json_array_size(audience->users); i++) {
		const char *user = json_string_value(json_array_get(audience->users, i));

		if (withhold_from(crypto, outbound, user, audience, messages))
			json_object_del(outbound->missed, user);
		else if (!json_object_get(outbound->missed, user))
			json_object_set_new(outbound->missed, user, json_string(key));
	}
	return messages;
}

json_t *outbound_encrypt(struct crypto *crypto, struct outbound *outbound, const char *type,
                         const json_t *content)
{
	json_auto_t *payload = json_pack("{ss sO ss}", "type", type, "content", content, "room_id",
	                                 outbound->room_id);
	g_autofree char *text = canonical_text(payload);
	g_autofree char *message = libolm_megolm_encrypt(&outbound->state, text);

	outbound->messages++;
	return json_pack("{ss ss ss ss ss sO*}", "algorithm", ALGORITHM_MEGOLM, "sender_key",
	                 device_key(crypto->device.keys, "curve25519"), "device_id",
	                 crypto->device.id, "session_id", outbound->id, "ciphertext", message,
	                 "m.relates_to", json_object_get(content, "m.relates_to"));
}
