#include "daemon/table/dealer.h"

#include <glib.h>
#include <sodium.h>
#include <string.h>

static uint64_t keyed_number(const struct dealer *d, const char *message)
{
	uint8_t digest[crypto_auth_hmacsha256_BYTES];
	uint64_t number;

	crypto_auth_hmacsha256(digest, (const uint8_t *)message, strlen(message), d->seed);
	memcpy(&number, digest, sizeof number);
	return GUINT64_FROM_BE(number);
}

/* Limits are so small beside 2^64 that the remainder's bias cannot be measured. */
static unsigned draw_below(struct chance *chance, unsigned limit)
{
	struct dealer *d = (struct dealer *)chance;
	char message[SALT_BYTES + 16];

	g_snprintf(message, sizeof message, "%s:%d", d->salt, d->draws++);
	return keyed_number(d, message) % limit;
}

struct dealer dealer_random(void)
{
	struct dealer d = { .chance = { draw_below } };

	randombytes_buf(d.seed, sizeof d.seed);
	return d;
}

struct dealer dealer_repeatable(const char *phrase)
{
	struct dealer d = { .chance = { draw_below } };

	crypto_hash_sha256(d.seed, (const uint8_t *)phrase, strlen(phrase));
	return d;
}

bool dealer_restore(struct dealer *out, const char *seed, const char *salt, int draws)
{
	size_t length = 0;

	*out = (struct dealer){ .chance = { draw_below }, .draws = draws };
	return sodium_hex2bin(out->seed, SEED_BYTES, seed, strlen(seed), NULL, &length, NULL) ==
	               0 &&
	       length == SEED_BYTES && g_strlcpy(out->salt, salt, SALT_BYTES) < SALT_BYTES;
}

static struct hex_digits digits_of(const uint8_t bytes[SEED_BYTES])
{
	struct hex_digits digits;

	sodium_bin2hex(digits.text, sizeof digits.text, bytes, SEED_BYTES);
	return digits;
}

struct hex_digits dealer_seed(const struct dealer *d)
{
	return digits_of(d->seed);
}

/* It hashes the digits, not the bytes, so that `printf SEED | sha256sum` checks it. */
struct hex_digits dealer_commitment(const struct dealer *d)
{
	struct hex_digits seed = dealer_seed(d);
	uint8_t hash[crypto_hash_sha256_BYTES];

	crypto_hash_sha256(hash, (const uint8_t *)seed.text, strlen(seed.text));
	return digits_of(hash);
}

struct quick_chance dealer_whim(const struct dealer *d, int line)
{
	char message[32];

	/* Seeded games depend on this text. It has no colon, so it is never that of a draw. */
	g_snprintf(message, sizeof message, "whim %d", line);
	return quick_chance(keyed_number(d, message));
}
