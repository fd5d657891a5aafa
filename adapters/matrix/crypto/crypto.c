#include "adapters/matrix/crypto/crypto.h"

#include <sodium.h>
#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/crypto/key_requests.h"
#include "adapters/matrix/crypto/megolm.h"
#include "adapters/matrix/crypto/olm_sessions.h"
#include "adapters/matrix/crypto/one_time_keys.h"
#include "adapters/matrix/crypto/own_device.h"
#include "adapters/matrix/crypto/room_keys.h"
#include "adapters/matrix/crypto/to_device.h"
#include "base/log.h"

struct crypto *crypto_new(const char *user, const struct crypto_setup *setup)
{
	struct crypto *crypto = g_new(struct crypto, 1);

	if (sodium_init() < 0)
		g_error("there is no source of random numbers");
	*crypto = (struct crypto){
		.setup = *setup,
		.user = g_strdup(user),
		.device.backoff = { .first_ms = 500, .most_ms = 60 * 1000 },
		.device_lists = device_lists_new(),
		.queries = key_requests_new(crypto, &device_queries),
		.claims = key_requests_new(crypto, &one_time_key_claims),
		.outbound = megolm_sessions_new(),
		.withheld = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};
	return crypto;
}

void crypto_free(struct crypto *crypto)
{
	if (!crypto)
		return;
	g_hash_table_unref(crypto->device_lists);
	key_requests_free(crypto->queries);
	key_requests_free(crypto->claims);
	g_hash_table_unref(crypto->outbound);
	g_hash_table_unref(crypto->withheld);
	own_device_clear(&crypto->device);
	g_free(crypto->run);
	g_free(crypto->user);
	g_free(crypto);
}

void crypto_use_device(struct crypto *crypto, const char *device_id)
{
	g_free(crypto->run);
	crypto->run = g_uuid_string_random();
	crypto->state = CRYPTO_STARTING;
	g_hash_table_remove_all(crypto->device_lists);
	g_hash_table_remove_all(crypto->outbound);
	own_device_load(crypto, device_id);
	own_device_check(crypto);
}

void crypto_forget_user(struct crypto *crypto, const char *user)
{
	devices_forget(crypto, user);
	megolm_discard_shared_with(crypto, user);
}

static void read_device_changes(struct crypto *crypto, const json_t *users)
{
	for (size_t i = 0; i < json_array_size(users); i++) {
		const char *user = json_string_value(json_array_get(users, i));

		if (!is_user_id(user))
			continue;
		if (strcmp(user, crypto->user) == 0)
			own_device_check(crypto);
		else
			devices_mark_outdated(crypto, user);
	}
}

void crypto_read_device_changes(struct crypto *crypto, const json_t *batch)
{
	const json_t *lists = json_object_get(batch, "device_lists");

	if (crypto->state == CRYPTO_OFF)
		return;
	read_device_changes(crypto, json_object_get(lists, "changed"));
	read_device_changes(crypto, json_object_get(lists, "left"));
}

/* m.dummy says that a device may have missed keys. The next post there brings it new ones. */
static void read_olm_event(struct crypto *crypto, const char *sender, const json_t *content)
{
	const char *sender_key = field_text(content, "sender_key");
	bool broken;
	json_auto_t *payload = olm_receive(crypto, sender, content, &broken);

	if (broken) {
		log_info("matrix: cannot decrypt a message from a device of %s", sender);
		repair_olm_sessions(crypto, sender, sender_key);
	} else if (field_is(payload, "type", "m.room_key")) {
		room_keys_add(crypto, sender, sender_key, payload);
	} else if (field_is(payload, "type", "m.dummy")) {
		megolm_discard_shared_with(crypto, sender);
	}
}

static void read_device_event(struct crypto *crypto, const json_t *event)
{
	const char *sender = field_text(event, "sender");
	const json_t *content = event_content(event);

	if (!is_user_id(sender) || strcmp(sender, crypto->user) == 0)
		return;
	if (field_is(event, "type", "m.room.encrypted")) {
		read_olm_event(crypto, sender, content);
	} else if (field_is(event, "type", "m.room_key.withheld")) {
		room_keys_note_withheld(crypto, sender, content);
		if (field_is(content, "code", "m.no_olm"))
			repair_olm_sessions(crypto, sender, field_text(content, "sender_key"));
	}
}

bool crypto_read_messages(struct crypto *crypto, const json_t *batch)
{
	const json_t *events = json_object_get(json_object_get(batch, "to_device"), "events");

	if (crypto->state == CRYPTO_OFF || !crypto->device.account)
		return false;
	for (size_t i = 0; i < json_array_size(events); i++)
		read_device_event(crypto, json_array_get(events, i));
	if (crypto->state == CRYPTO_READY)
		one_time_keys_read_sync(crypto, batch);
	return json_array_size(events) > 0;
}
