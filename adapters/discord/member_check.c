#include "adapters/discord/member_check.h"

#include "adapters/discord/guilds.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/rest.h"

enum { TRUSTED_FOR_MS = 5 * 60 * 1000 };

struct member_check {
	struct bot *bot;
	GHashTable *sightings;
	uint64_t swept_at;
};

struct sighting {
	snowflake channel, user;
	struct member_check *check;
	uint64_t at;
	bool asking;
};

static guint sighting_hash(gconstpointer key)
{
	const struct sighting *sighting = key;

	return g_int64_hash(&sighting->channel) ^ g_int64_hash(&sighting->user);
}

static gboolean sighting_equal(gconstpointer a, gconstpointer b)
{
	const struct sighting *first = a, *second = b;

	return first->channel == second->channel && first->user == second->user;
}

struct member_check *member_check_new(struct bot *bot)
{
	struct member_check *check = g_new0(struct member_check, 1);

	check->bot = bot;
	check->sightings = g_hash_table_new_full(sighting_hash, sighting_equal, g_free, NULL);
	return check;
}

void member_check_free(struct member_check *check)
{
	g_hash_table_unref(check->sightings);
	g_free(check);
}

static gboolean is_stale(gpointer key, gpointer value, gpointer now)
{
	const struct sighting *sighting = key;

	return !sighting->asking &&
	       (!sighting->at || *(uint64_t *)now - sighting->at > TRUSTED_FOR_MS);
}

static struct sighting *sighting_of(struct member_check *check, snowflake channel, snowflake user)
{
	struct sighting wanted = { channel, user, check }, *sighting;
	uint64_t now = uv_now(check->bot->loop);

	if (now - check->swept_at > TRUSTED_FOR_MS) {
		g_hash_table_foreach_remove(check->sightings, is_stale, &now);
		check->swept_at = now;
	}
	sighting = g_hash_table_lookup(check->sightings, &wanted);
	if (!sighting) {
		sighting = g_memdup2(&wanted, sizeof wanted);
		g_hash_table_add(check->sightings, sighting);
	}
	return sighting;
}

void member_check_saw(struct member_check *check, snowflake channel, snowflake user)
{
	sighting_of(check, channel, user)->at = uv_now(check->bot->loop);
}

static void on_member(void *arg, const struct rest_reply *reply)
{
	struct sighting *sighting = arg;
	struct bot *bot = sighting->check->bot;

	sighting->asking = false;
	sighting->at = uv_now(bot->loop);
	if (reply->code == CODE_UNKNOWN_MEMBER || reply->code == CODE_UNKNOWN_USER)
		bot->sink->departed(bot->sink, id_text(sighting->channel).digits,
		                    id_text(sighting->user).digits);
}

static void ask_if_unseen(struct member_check *check, const struct guild_channel *channel,
                          snowflake user)
{
	struct sighting *sighting = sighting_of(check, channel->id, user);

	if (!is_stale(sighting, NULL, &(uint64_t){ uv_now(check->bot->loop) }))
		return;
	sighting->asking = true;
	rest_send(
		check->bot->rest,
		&(struct rest_request){
			.route = "GET /guilds/{}/members/{}",
			.parameters = { id_text(channel->guild->id).digits, id_text(user).digits },
			.retries = 1,
		},
		on_member, sighting);
}

void member_check_mentions(struct member_check *check, snowflake channel, const struct post *post)
{
	const struct guild_channel *known = guilds_channel(check->bot->guilds, channel);

	for (guint i = 0; known && i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		if (span->style == SPAN_MENTION && id_parse(span->user))
			ask_if_unseen(check, known, id_parse(span->user));
	}
}
