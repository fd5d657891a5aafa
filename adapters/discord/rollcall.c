#include "adapters/discord/rollcall.h"

#include "adapters/discord/guilds.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/rest.h"

enum { TRUSTED_FOR_MS = 5 * 60 * 1000 };

struct rollcall {
	struct bot *bot;
	GHashTable *sightings;
	uint64_t swept_at;
};

struct sighting {
	snowflake channel, user;
	struct rollcall *rollcall;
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

struct rollcall *rollcall_new(struct bot *bot)
{
	struct rollcall *rollcall = g_new0(struct rollcall, 1);

	rollcall->bot = bot;
	rollcall->sightings = g_hash_table_new_full(sighting_hash, sighting_equal, g_free, NULL);
	return rollcall;
}

void rollcall_free(struct rollcall *rollcall)
{
	g_hash_table_unref(rollcall->sightings);
	g_free(rollcall);
}

static gboolean is_stale(gpointer key, gpointer value, gpointer now)
{
	const struct sighting *sighting = key;

	return !sighting->asking &&
	       (!sighting->at || *(uint64_t *)now - sighting->at > TRUSTED_FOR_MS);
}

static struct sighting *sighting_of(struct rollcall *rollcall, snowflake channel, snowflake user)
{
	struct sighting wanted = { channel, user, rollcall }, *sighting;
	uint64_t now = uv_now(rollcall->bot->loop);

	if (now - rollcall->swept_at > TRUSTED_FOR_MS) {
		g_hash_table_foreach_remove(rollcall->sightings, is_stale, &now);
		rollcall->swept_at = now;
	}
	sighting = g_hash_table_lookup(rollcall->sightings, &wanted);
	if (!sighting) {
		sighting = g_memdup2(&wanted, sizeof wanted);
		g_hash_table_add(rollcall->sightings, sighting);
	}
	return sighting;
}

void rollcall_saw(struct rollcall *rollcall, snowflake channel, snowflake user)
{
	sighting_of(rollcall, channel, user)->at = uv_now(rollcall->bot->loop);
}

static void on_member(void *arg, const struct rest_reply *reply)
{
	struct sighting *sighting = arg;
	struct bot *bot = sighting->rollcall->bot;

	sighting->asking = false;
	sighting->at = uv_now(bot->loop);
	if (reply->code == CODE_UNKNOWN_MEMBER || reply->code == CODE_UNKNOWN_USER)
		bot->sink->departed(bot->sink, id_text(sighting->channel).digits,
		                    id_text(sighting->user).digits);
}

static void ask_if_unseen(struct rollcall *rollcall, const struct guild_channel *channel,
                          snowflake user)
{
	struct sighting *sighting = sighting_of(rollcall, channel->id, user);

	if (!is_stale(sighting, NULL, &(uint64_t){ uv_now(rollcall->bot->loop) }))
		return;
	sighting->asking = true;
	rest_send(rollcall->bot->rest,
	          &(struct rest_request){
			  .route = "GET /guilds/{}/members/{}",
			  .fillers = { id_text(channel->guild->id).digits, id_text(user).digits },
			  .retries = 1,
		  },
	          on_member, sighting);
}

void rollcall_check(struct rollcall *rollcall, snowflake channel, const struct post *post)
{
	const struct guild_channel *known = guilds_channel(rollcall->bot->guilds, channel);

	for (guint i = 0; known && i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		if (span->style == SPAN_MENTION && id_parse(span->user))
			ask_if_unseen(rollcall, known, id_parse(span->user));
	}
}
