#include "daemon/outbox/retries.h"

enum { FAILURES_BEFORE_SKIPPING = 5, OVERTAKINGS_BEFORE_GIVING_UP = 3 };

struct failed_post {
	int failures, overtakings;
	bool skipped; /* in this round */
};

void retries_init(struct retries *r)
{
	r->backoff = (struct backoff){ .first_ms = 500, .most_ms = 60 * 1000 };
	r->posts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void retries_clear(struct retries *r)
{
	g_hash_table_destroy(r->posts);
}

enum retry_verdict retries_count_failure(struct retries *r, const char *key)
{
	struct failed_post *post = g_hash_table_lookup(r->posts, key);

	if (!post) {
		post = g_new0(struct failed_post, 1);
		g_hash_table_insert(r->posts, g_strdup(key), post);
	}
	if (post->overtakings >= OVERTAKINGS_BEFORE_GIVING_UP)
		return RETRY_NO_MORE;
	post->skipped = ++post->failures >= FAILURES_BEFORE_SKIPPING;
	return post->skipped ? RETRY_AFTER_THE_NEXT : RETRY_AFTER_A_WAIT;
}

static void begin_round(struct retries *r, bool after_delivery)
{
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, r->posts);
	for (struct failed_post *post; g_hash_table_iter_next(&iter, NULL, (void **)&post);) {
		post->overtakings += after_delivery && post->skipped;
		post->skipped = false;
	}
}

void retries_count_delivery(struct retries *r)
{
	backoff_reset(&r->backoff);
	begin_round(r, true);
}

void retries_forget(struct retries *r, const char *key)
{
	g_hash_table_remove(r->posts, key);
}

unsigned retries_end_round(struct retries *r)
{
	begin_round(r, false);
	return backoff_next(&r->backoff);
}

bool retries_skip(const struct retries *r, const char *key)
{
	const struct failed_post *post = g_hash_table_lookup(r->posts, key);

	return post && post->skipped;
}

static gboolean is_skipped(void *key, void *post, void *unused)
{
	return ((struct failed_post *)post)->skipped;
}

bool retries_skip_any(const struct retries *r)
{
	return g_hash_table_find(r->posts, is_skipped, NULL) != NULL;
}

bool retries_was_overtaken(const struct retries *r, const char *key)
{
	const struct failed_post *post = g_hash_table_lookup(r->posts, key);

	return post && post->overtakings > 0;
}
