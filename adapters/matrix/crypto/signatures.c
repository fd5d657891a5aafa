#include "adapters/matrix/crypto/signatures.h"

#include <glib.h>
#include <sodium.h>
#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/base64.h"
#include "adapters/matrix/crypto/libolm.h"

/* The canonical JSON that a signature covers. */
static char *signed_text(const json_t *object)
{
	json_auto_t *copy = json_copy((json_t *)object);

	json_object_del(copy, "signatures");
	json_object_del(copy, "unsigned");
	return canonical_text(copy);
}

static void add_signature(json_t *object, const char *user, const char *key_id,
                          const char *signature)
{
	g_autofree char *name = g_strconcat("ed25519:", key_id, NULL);

	json_object_set_new(object_at(object_at(object, "signatures"), user), name,
	                    json_string(signature));
}

bool is_signed_by(const json_t *object, const char *user, const char *key_id, const char *key)
{
	const json_t *by_user = json_object_get(json_object_get(object, "signatures"), user);
	g_autofree char *name = g_strconcat("ed25519:", key_id, NULL);
	unsigned char signature[crypto_sign_BYTES], public_key[crypto_sign_PUBLICKEYBYTES];

	if (!base64_decode(field_text(by_user, name), signature, sizeof signature) ||
	    !base64_decode(key, public_key, sizeof public_key))
		return false;
	g_autofree char *text = signed_text(object);

	return text && crypto_sign_verify_detached(signature, (unsigned char *)text, strlen(text),
	                                           public_key) == 0;
}

void sign_as_device(json_t *object, const char *user, const char *device_id, const char *account)
{
	g_autofree char *text = signed_text(object);
	g_autofree char *signature = libolm_sign(account, text);

	add_signature(object, user, device_id, signature);
}

char *seed_new(void)
{
	unsigned char seed[crypto_sign_SEEDBYTES];

	randombytes_buf(seed, sizeof seed);
	return base64_encode(seed, sizeof seed);
}

static char *expand_seed(const char *seed, unsigned char secret_key[crypto_sign_SECRETKEYBYTES])
{
	unsigned char bytes[crypto_sign_SEEDBYTES], public_key[crypto_sign_PUBLICKEYBYTES];

	if (!base64_decode(seed, bytes, sizeof bytes))
		return NULL;
	crypto_sign_seed_keypair(public_key, secret_key, bytes);
	return base64_encode(public_key, sizeof public_key);
}

char *seed_public_key(const char *seed)
{
	unsigned char secret_key[crypto_sign_SECRETKEYBYTES];

	return expand_seed(seed, secret_key);
}

void sign_with_seed(json_t *object, const char *user, const char *seed)
{
	unsigned char secret_key[crypto_sign_SECRETKEYBYTES], bytes[crypto_sign_BYTES];
	g_autofree char *public_key = expand_seed(seed, secret_key);
	g_autofree char *text = signed_text(object);

	if (!public_key || !text)
		return;
	crypto_sign_detached(bytes, NULL, (unsigned char *)text, strlen(text), secret_key);

	g_autofree char *signature = base64_encode(bytes, sizeof bytes);

	add_signature(object, user, public_key, signature);
}
