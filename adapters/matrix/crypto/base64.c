#include "adapters/matrix/crypto/base64.h"

#include <glib.h>
#include <sodium.h>
#include <string.h>

static char *encode(const unsigned char *bytes, size_t size, int variant)
{
	size_t length = sodium_base64_encoded_len(size, variant);
	char *text = g_malloc(length);

	sodium_bin2base64(text, length, bytes, size, variant);
	return text;
}

char *base64_encode(const unsigned char *bytes, size_t size)
{
	return encode(bytes, size, sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
}

char *base64_encode_for_url(const unsigned char *bytes, size_t size)
{
	return encode(bytes, size, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

bool base64_decode(const char *text, unsigned char *bytes, size_t size)
{
	size_t found;

	return text &&
	       sodium_base642bin(bytes, size, text, strlen(text), "=", &found, NULL,
	                         sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
	       found == size;
}
