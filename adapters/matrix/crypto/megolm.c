#include "adapters/matrix/crypto/megolm.h"

#include <string.h>

#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/crypto/outbound.h"
#include "adapters/matrix/crypto/to_device.h"

/* The steps are: fetch the devices, choose a session, claim keys, share, withhold, encrypt. */
struct job {
	struct crypto *crypto;
	char *run; /* which changes with the bot's device */
	struct audience audience; /* it owns what this points to */
	char *type;
	json_t *content;
	struct outbound *outbound;
	json_t *sent; /* the devices to which the key is on its way */
	api_reply_fn *done;
	void *arg;
};

GHashTable *megolm_sessions_new(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, outbound_release);
}

void megolm_discard(struct crypto *crypto, const char *room_id)
{
	g_hash_table_remove(crypto->outbound, room_id);
}

static gboolean is_shared_with(void *room_id, void *outbound, void *user)
{
	return json_object_get(((struct outbound *)outbound)->shared, user) != NULL;
}

void megolm_discard_shared_with(struct crypto *crypto, const char *user)
{
	g_hash_table_foreach_remove(crypto->outbound, is_shared_with, (void *)user);
}

static void finish(struct job *job, const struct api_reply *reply)
{
	job->done(job->arg, reply);
	g_free(job->run);
	g_free((char *)job->audience.room_id);
	json_decref(job->audience.users);
	json_decref((json_t *)job->audience.settings);
	g_free(job->type);
	json_decref(job->content);
	g_clear_pointer(&job->outbound, outbound_release);
	json_decref(job->sent);
	g_free(job);
}

/* Ends the job unless it can go on. A refusal here is none of the event, so it counts as trouble.
 */
static bool has_failed(struct job *job, const struct api_reply *reply)
{
	struct api_reply failure = api_trouble(reply->why);

	if (reply->outcome == API_CLOSED || reply->outcome == API_LIMITED)
		failure = *reply;
	else if (job->crypto->state != CRYPTO_READY || strcmp(job->run, job->crypto->run) != 0)
		failure = api_trouble("the bot's device is being set up");
	else if (reply->outcome == API_OK)
		return false;
	finish(job, &failure);
	return true;
}

static bool has_key(const struct job *job, const char *user)
{
	return json_object_get(job->outbound->shared, user) ||
	       !json_object_get(job->outbound->missed, user);
}

static void encrypt(struct job *job)
{
	struct crypto *crypto = job->crypto;
	json_auto_t *withheld = outbound_withhold(crypto, job->outbound, &job->audience);
	struct api_reply result = api_success;

	if (json_object_size(withheld) > 0)
		to_device_send(crypto, "m.room_key.withheld", withheld, NULL, NULL);
	for (size_t i = 0; i < json_array_size(job->audience.users); i++) {
		const char *user = json_string_value(json_array_get(job->audience.users, i));

		if (job->audience.must_be_reached && !has_key(job, user))
			result = api_trouble("no keys can be had for the player's devices");
	}
	if (result.outcome == API_OK)
		result.json = outbound_encrypt(crypto, job->outbound, job->type, job->content);
	finish(job, &result);
	json_decref(result.json);
}

/* It runs again after each batch of keys, until no device is left. */
static void share(void *arg, const struct api_reply *reply)
{
	struct job *job = arg;

	if (has_failed(job, reply))
		return;
	json_object_update_recursive(job->outbound->shared, job->sent);
	json_object_clear(job->sent);

	json_auto_t *messages =
		outbound_share(job->crypto, job->outbound, &job->audience, job->sent);

	if (json_object_size(messages) > 0)
		to_device_send(job->crypto, "m.room.encrypted", messages, share, job);
	else
		encrypt(job);
}

static struct outbound *session_for(struct crypto *crypto, const struct audience *audience)
{
	struct outbound *outbound = g_hash_table_lookup(crypto->outbound, audience->room_id);

	if (audience->with_unsigned_devices)
		return outbound_new(crypto, audience);
	if (!outbound || !outbound_suits(crypto, outbound, audience)) {
		outbound = outbound_new(crypto, audience);
		g_hash_table_insert(crypto->outbound, g_strdup(audience->room_id), outbound);
	}
	return g_rc_box_acquire(outbound);
}

static void on_devices(void *arg, const struct api_reply *reply)
{
	struct job *job = arg;

	if (has_failed(job, reply))
		return;
	job->outbound = session_for(job->crypto, &job->audience);
	key_requests_make(job->crypto->claims, job->audience.users, share, job);
}

void megolm_encrypt(struct crypto *crypto, const struct audience *audience, const char *type,
                    json_t *content, api_reply_fn *done, void *arg)
{
	struct job *job = g_new(struct job, 1);

	*job = (struct job){
		.crypto = crypto,
		.run = g_strdup(crypto->run),
		.audience = *audience,
		.type = g_strdup(type),
		.content = json_incref(content),
		.sent = json_object(),
		.done = done,
		.arg = arg,
	};
	job->audience.room_id = g_strdup(audience->room_id);
	json_incref(audience->users);
	json_incref((json_t *)audience->settings);
	devices_fetch(crypto, audience->users, on_devices, job);
}
