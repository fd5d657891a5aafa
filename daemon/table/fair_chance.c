#include "daemon/table/fair_chance.h"

#include <glib.h>
#include <sodium.h>
#include <string.h>

static uint64_t keyed_number(const struct fair_chance *fair, const char *message)
{
	uint8_t digest[crypto_auth_hmacsha256_BYTES];
	uint64_t number;

	crypto_auth_hmacsha256(digest, (const uint8_t *)message, strlen(message), fair->seed);
	memcpy(&number, digest, sizeof number);
	return GUINT64_FROM_BE(number);
}

/* Limits are so small beside 2^64 that the remainder's bias cannot be measured. */
static unsigned draw_below(struct chance *chance, unsigned limit)
{
	struct fair_chance *fair = (struct fair_chance *)chance;
	char message[SALT_BYTES + 16];

	g_snprintf(message, sizeof message, "%s:%d", fair->salt, fair->draws++);
	return keyed_number(fair, message) % limit;
}

struct fair_chance fair_chance_random(void)
{
	struct fair_chance fair = { .base = { draw_below } };

	randombytes_buf(fair.seed, sizeof fair.seed);
	return fair;
}

struct fair_chance fair_chance_repeatable(const char *phrase)
{
	struct fair_chance fair = { .base = { draw_below } };

	crypto_hash_sha256(fair.seed, (const uint8_t *)phrase, strlen(phrase));
	return fair;
}

bool fair_chance_restore(struct fair_chance *out, const char *seed, const char *salt, int draws)
{
	size_t length = 0;

	*out = (struct fair_chance){ .base = { draw_below }, .draws = draws };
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

struct hex_digits fair_chance_seed(const struct fair_chance *fair)
{
	return digits_of(fair->seed);
}

/* It hashes the digits, not the bytes, so that `printf SEED | sha256sum` checks it. */
struct hex_digits fair_chance_commitment(const struct fair_chance *fair)
{
	struct hex_digits seed = fair_chance_seed(fair);
	uint8_t hash[crypto_hash_sha256_BYTES];

	crypto_hash_sha256(hash, (const uint8_t *)seed.text, strlen(seed.text));
	return digits_of(hash);
}

struct quick_chance fair_chance_for_ai(const struct fair_chance *fair, int line)
{
	char message[32];

	/* Seeded games depend on this text. It has no colon, so it is never that of a draw. */
	g_snprintf(message, sizeof message, "whim %d", line);
	return quick_chance(keyed_number(fair, message));
}

struct quick_chance fair_chance_for_names(const struct fair_chance *fair)
{
	return quick_chance(keyed_number(fair, "names"));
}
