/* adapters/matrix/crypto/base64.h: Base64 as Matrix writes it, without padding. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The caller frees what these two give. */
char *base64_encode(const unsigned char *bytes, size_t size);
char *base64_encode_for_url(const unsigned char *bytes, size_t size);
/* Whether `text`, which may be NULL, holds exactly `size` bytes. */
bool base64_decode(const char *text, unsigned char *bytes, size_t size);
