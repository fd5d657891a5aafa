#include "adapters/matrix/crypto/identity.h"

#include <limits.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/common/password.h"
#include "adapters/matrix/crypto/signatures.h"

#define NOTE "identities"

json_t *identity_find(struct chat_sink *notes, const char *user, const char *master_key)
{
	json_auto_t *saved = user_note_read(notes, NOTE, user);

	for (size_t i = 0; i < json_array_size(saved); i++) {
		json_t *identity = json_array_get(saved, i);
		g_autofree char *key = seed_public_key(field_text(identity, "master"));

		if (key && (!master_key || g_str_equal(key, master_key)))
			return json_incref(identity);
	}
	return NULL;
}

json_t *identity_new(struct chat_sink *notes, const char *user, const char *master_key)
{
	g_autofree char *master = seed_new(), *self = seed_new(), *others = seed_new();
	json_t *identity = json_pack("{ss ss ss}", "master", master, "self_signing", self,
	                             "user_signing", others);
	json_auto_t *saved = json_pack("[O o*]", identity,
	                               master_key ? identity_find(notes, user, master_key) : NULL);

	user_note_write(notes, NOTE, user, saved);
	return identity;
}

static json_t *public_key_object(const json_t *identity, const char *user, const char *usage)
{
	g_autofree char *key = seed_public_key(field_text(identity, usage));
	g_autofree char *name = g_strconcat("ed25519:", key, NULL);
	json_t *object =
		json_pack("{ss s[s] s{ss}}", "user_id", user, "usage", usage, "keys", name, key);

	sign_with_seed(object, user, field_text(identity, "master"));
	return object;
}

void identity_publish(struct api *api, const json_t *identity, const char *user,
                      const char *password, api_reply_fn *replied, void *arg)
{
	g_autofree char *path = api_path("/keys/device_signing/upload");
	struct api_request request = {
		.method = "POST",
		.path = path,
		.body = json_pack(
			"{so* so* so*}", "master_key", public_key_object(identity, user, "master"),
			"self_signing_key", public_key_object(identity, user, "self_signing"),
			"user_signing_key", public_key_object(identity, user, "user_signing")),
		.save_attempts = INT_MAX,
	};

	api_call_with_password(api, &request, user, password, replied, arg);
}

void identity_sign_device(struct api *api, const json_t *identity, const json_t *device_keys,
                          api_reply_fn *replied, void *arg)
{
	const char *user = field_text(device_keys, "user_id");
	json_t *keys = json_deep_copy(device_keys);
	g_autofree char *path = api_path("/keys/signatures/upload");
	struct api_request request = { .method = "POST", .path = path };

	json_object_del(keys, "signatures");
	sign_with_seed(keys, user, field_text(identity, "self_signing"));
	request.body = json_pack("{s{so}}", user, field_text(keys, "device_id"), keys);
	api_call(api, &request, replied, arg);
}
