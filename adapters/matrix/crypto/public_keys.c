#include "adapters/matrix/crypto/public_keys.h"

#include <glib.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/base64.h"
#include "adapters/matrix/crypto/signatures.h"

enum { KEY_BYTES = 32 };

json_t *published_devices(const json_t *reply, const char *user)
{
	return json_object_get(json_object_get(reply, "device_keys"), user);
}

const char *device_key(const json_t *device, const char *algorithm)
{
	const char *id = field_text(device, "device_id");
	g_autofree char *name = g_strconcat(algorithm, ":", id, NULL);
	const char *key = id ? field_text(json_object_get(device, "keys"), name) : NULL;
	unsigned char bytes[KEY_BYTES];

	return base64_decode(key, bytes, sizeof bytes) ? key : NULL;
}

bool device_is_valid(const json_t *device, const char *user)
{
	return field_is(device, "user_id", user) && device_key(device, "curve25519") &&
	       is_signed_by(device, user, field_text(device, "device_id"),
	                    device_key(device, "ed25519"));
}

/* The object of a cross-signing key holds just that one. */
static const char *only_key(const json_t *object)
{
	return json_string_value(
		json_object_iter_value(json_object_iter(json_object_get(object, "keys"))));
}

const char *published_master_key(const json_t *reply, const char *user)
{
	return only_key(json_object_get(json_object_get(reply, "master_keys"), user));
}

bool device_is_cross_signed(const json_t *reply, const char *user, const json_t *device)
{
	const json_t *object = json_object_get(json_object_get(reply, "self_signing_keys"), user);
	const char *usage = json_string_value(json_array_get(json_object_get(object, "usage"), 0));
	const char *master = published_master_key(reply, user), *self_signing = only_key(object);

	return g_strcmp0(usage, "self_signing") == 0 && field_is(object, "user_id", user) &&
	       is_signed_by(object, user, master, master) &&
	       is_signed_by(device, user, self_signing, self_signing);
}
