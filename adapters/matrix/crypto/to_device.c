#include "adapters/matrix/crypto/to_device.h"

#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/olm_sessions.h"

#define REPAIR_AGAIN_AFTER G_TIME_SPAN_HOUR

void to_device_add(json_t *messages, const char *user, const struct device *device, json_t *content)
{
	json_object_set_new(object_at(messages, user), device->id, content);
}

void to_device_send(struct crypto *crypto, const char *type, json_t *messages,
                    api_reply_fn *replied, void *arg)
{
	g_autofree char *id = g_uuid_string_random();
	g_autofree char *path = api_path("/sendToDevice/%s/%s", type, id);
	struct api_request request = {
		.method = "PUT",
		.path = json_object_size(messages) > 0 ? path : NULL,
		.body = json_pack("{sO}", "messages", messages),
		.retries = 1,
		.save_attempts = 1, /* with a full disk, players must still be told of it */
	};

	api_call(crypto->setup.api, &request, replied, arg);
}

struct repair {
	struct crypto *crypto;
	char *user, *curve_key;
	json_t *users; /* just that one */
	json_t *keys; /* of the devices that get a new session */
};

static void repair_free(struct repair *repair)
{
	g_free(repair->user);
	g_free(repair->curve_key);
	json_decref(repair->users);
	json_decref(repair->keys);
	g_free(repair);
}

static void on_claimed(void *arg, const struct api_reply *reply)
{
	struct repair *repair = arg;
	struct crypto *crypto = repair->crypto;
	json_auto_t *messages = json_object(), *nothing = json_object();

	for (size_t i = 0; reply->outcome == API_OK && i < json_array_size(repair->keys); i++) {
		const char *key = json_string_value(json_array_get(repair->keys, i));
		const struct device *device = device_find(crypto, repair->user, key);
		json_t *dummy =
			device ? olm_send(crypto, repair->user, device, "m.dummy", nothing) : NULL;

		if (dummy)
			to_device_add(messages, repair->user, device, dummy);
	}
	if (json_object_size(messages) > 0)
		to_device_send(crypto, "m.room.encrypted", messages, NULL, NULL);
	repair_free(repair);
}

static void on_devices(void *arg, const struct api_reply *reply)
{
	struct repair *repair = arg;
	struct crypto *crypto = repair->crypto;
	const GPtrArray *devices = devices_of(crypto, repair->user);
	int64_t now = g_get_monotonic_time();

	for (guint i = 0; reply->outcome == API_OK && i < devices->len; i++) {
		struct device *device = devices->pdata[i];

		if ((repair->curve_key && !g_str_equal(repair->curve_key, device->curve_key)) ||
		    (device->repaired_at && now < device->repaired_at + REPAIR_AGAIN_AFTER))
			continue;
		device->repaired_at = now;
		olm_retire_sessions(crypto, repair->user, device);
		json_array_append_new(repair->keys, json_string(device->curve_key));
	}
	if (json_array_size(repair->keys) > 0)
		key_requests_make(crypto->claims, repair->users, on_claimed, repair);
	else
		repair_free(repair);
}

void repair_olm_sessions(struct crypto *crypto, const char *user, const char *curve_key)
{
	struct repair repair = {
		.crypto = crypto,
		.user = g_strdup(user),
		.curve_key = g_strdup(curve_key),
		.users = json_pack("[s]", user),
		.keys = json_array(),
	};

	devices_fetch(crypto, repair.users, on_devices, g_memdup2(&repair, sizeof repair));
}
