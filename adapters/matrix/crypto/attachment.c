#include "adapters/matrix/crypto/attachment.h"

#include <openssl/evp.h>
#include <sodium.h>

#include "adapters/matrix/crypto/base64.h"

enum { KEY_BYTES = 32, IV_BYTES = 16, COUNTER_BYTES = 8 };

static GBytes *aes_ctr(GBytes *data, const unsigned char *key, const unsigned char *iv)
{
	size_t size;
	const unsigned char *plain = g_bytes_get_data(data, &size);
	unsigned char *encrypted = g_malloc(size + 1);
	EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
	int written;

	if (!cipher || !EVP_EncryptInit_ex(cipher, EVP_aes_256_ctr(), NULL, key, iv) ||
	    !EVP_EncryptUpdate(cipher, encrypted, &written, plain, (int)size))
		g_error("libcrypto cannot encrypt with AES-256-CTR");
	EVP_CIPHER_CTX_free(cipher);
	return g_bytes_new_take(encrypted, size);
}

GBytes *attachment_encrypt(GBytes *data, json_t **file)
{
	unsigned char key[KEY_BYTES], iv[IV_BYTES] = { 0 }, hash[crypto_hash_sha256_BYTES];

	randombytes_buf(key, sizeof key);
	randombytes_buf(iv, IV_BYTES - COUNTER_BYTES);

	GBytes *encrypted = aes_ctr(data, key, iv);

	crypto_hash_sha256(hash, g_bytes_get_data(encrypted, NULL), g_bytes_get_size(encrypted));

	g_autofree char *key_text = base64_encode_for_url(key, sizeof key);
	g_autofree char *iv_text = base64_encode(iv, sizeof iv);
	g_autofree char *hash_text = base64_encode(hash, sizeof hash);

	*file = json_pack("{ss ss s{ss} s{ss ss sb s[ss] ss}}", "v", "v2", "iv", iv_text, "hashes",
	                  "sha256", hash_text, "key", "kty", "oct", "alg", "A256CTR", "ext", true,
	                  "key_ops", "encrypt", "decrypt", "k", key_text);
	return encrypted;
}
