#include "adapters/matrix/crypto/one_time_keys.h"

#include <limits.h>
#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/libolm.h"
#include "adapters/matrix/crypto/own_device.h"
#include "adapters/matrix/crypto/signatures.h"
#include "base/log.h"

enum {
	STOCK = 50, /* libolm keeps 100, and the rest are for keys that are claimed but not yet used
	             */
	MOST_WITHDRAWN = 500,
	OLD_FALLBACK_SECONDS = 60 * 60,
};

struct upload {
	struct crypto *crypto;
	char *run; /* which changes with the device */
	int withdrawn;
	api_reply_fn *replied; /* or NULL */
	void *arg;
};

static struct upload *begin(struct crypto *crypto)
{
	struct upload upload = { crypto, g_strdup(crypto->run) };

	crypto->device.uploading = true;
	return g_memdup2(&upload, sizeof upload);
}

static void finish(struct upload *upload, const struct api_reply *reply)
{
	upload->crypto->device.uploading = false;
	if (upload->replied)
		upload->replied(upload->arg, reply);
	else if (reply->outcome != API_OK && reply->outcome != API_CLOSED)
		log_info("matrix: cannot publish one-time keys just now: %s", reply->why);
	g_free(upload->run);
	g_free(upload);
}

static bool is_for_this_device(const struct upload *upload)
{
	return strcmp(upload->run, upload->crypto->run) == 0;
}

/* Takes `body`. */
static void post(struct upload *upload, const char *endpoint, json_t *body, api_reply_fn *replied)
{
	g_autofree char *path = api_path("/keys/%s", endpoint);
	struct api_request request = {
		.method = "POST",
		.path = path,
		.body = body,
		.save_attempts = INT_MAX,
	};

	api_call(upload->crypto->setup.api, &request, replied, upload);
}

/* Takes `keys`. */
static json_t *signed_keys(const struct crypto *crypto, json_t *keys, bool are_fallback)
{
	json_t *by_name = json_object(), *key;
	const char *id;

	json_object_foreach(keys, id, key) {
		g_autofree char *name = g_strconcat(ALGORITHM_ONE_TIME_KEY ":", id, NULL);
		json_t *object = json_pack("{sO so*}", "key", key, "fallback",
		                           are_fallback ? json_true() : NULL);

		sign_as_device(object, crypto->user, crypto->device.id, crypto->device.account);
		json_object_set_new(by_name, name, object);
	}
	json_decref(keys);
	return by_name;
}

static void on_uploaded(void *arg, const struct api_reply *reply)
{
	struct upload *upload = arg;
	struct crypto *crypto = upload->crypto;

	if (reply->outcome == API_CLOSED) {
		finish(upload, reply);
		return;
	}
	if (!is_for_this_device(upload)) {
		crypto->device.out_of_step = true; /* they may have gone out under the new login */
	} else if (reply->outcome == API_OK || reply->status == 400) {
		/* An id is taken only if the database has gone back in time. */
		crypto->device.out_of_step = reply->status == 400;
		libolm_mark_published(&crypto->device.account);
		own_device_save(crypto);
	}
	finish(upload, reply);
}

/* Keys that an earlier attempt left unpublished go first. */
static void upload_stock(struct upload *upload, json_int_t on_server, json_t *device_keys)
{
	struct crypto *crypto = upload->crypto;
	char **account = &crypto->device.account;
	json_auto_t *waiting = libolm_unpublished_one_time_keys(*account);

	libolm_add_one_time_keys(account, STOCK - (int)CLAMP(on_server, 0, STOCK) -
	                                          (int)json_object_size(waiting));
	own_device_save(crypto);
	post(upload, "upload",
	     json_pack("{sO* so so}", "device_keys", device_keys, "one_time_keys",
	               signed_keys(crypto, libolm_unpublished_one_time_keys(*account), false),
	               "fallback_keys",
	               signed_keys(crypto, libolm_unpublished_fallback_keys(*account), true)),
	     on_uploaded);
}

static bool has_unpublished_fallback_key(const struct own_device *device)
{
	json_auto_t *keys = libolm_unpublished_fallback_keys(device->account);

	return json_object_size(keys) > 0;
}

static void renew_fallback_key(struct own_device *device)
{
	if (!has_unpublished_fallback_key(device))
		libolm_add_fallback_key(&device->account);
}

void publish_with_device_keys(struct crypto *crypto, api_reply_fn *replied, void *arg)
{
	struct upload *upload = begin(crypto);

	upload->replied = replied;
	upload->arg = arg;
	renew_fallback_key(&crypto->device);
	upload_stock(upload, 0, crypto->device.keys);
}

static void on_withdrawn(void *arg, const struct api_reply *reply);

/* No call deletes one-time keys, so the bot claims its own until none is left. */
static void withdraw_one(struct upload *upload)
{
	const struct crypto *crypto = upload->crypto;

	post(upload, "claim",
	     json_pack("{s{s{ss}}}", "one_time_keys", crypto->user, crypto->device.id,
	               ALGORITHM_ONE_TIME_KEY),
	     on_withdrawn);
}

static void on_withdrawn(void *arg, const struct api_reply *reply)
{
	struct upload *upload = arg;
	struct crypto *crypto = upload->crypto;

	if (reply->outcome != API_OK || !is_for_this_device(upload)) {
		finish(upload, reply);
		return;
	}
	json_t *own = json_object_get(json_object_get(reply->json, "one_time_keys"), crypto->user);
	json_t *key =
		json_object_iter_value(json_object_iter(json_object_get(own, crypto->device.id)));

	if (key && !field_flag(key, "fallback") && ++upload->withdrawn < MOST_WITHDRAWN) {
		withdraw_one(upload);
		return;
	}
	log_info("matrix: replacing the one-time keys, since the database may lack some of them");
	libolm_mark_published(&crypto->device.account);
	renew_fallback_key(&crypto->device);
	upload_stock(upload, 0, NULL);
}

static void on_counted(void *arg, const struct api_reply *reply)
{
	const json_t *counts = json_object_get(reply->json, "one_time_key_counts");

	if (reply->outcome == API_OK && is_for_this_device(arg))
		upload_stock(arg, field_number(counts, ALGORITHM_ONE_TIME_KEY), NULL);
	else
		finish(arg, reply);
}

/* libolm keeps one old fallback key, so the next is replaced only once that may be forgotten. */
static void tend_fallback_key(struct crypto *crypto, const json_t *unused)
{
	struct own_device *device = &crypto->device;
	int64_t now = g_get_real_time() / G_USEC_PER_SEC;

	if (device->fallback_used_at &&
	    ABS(now - device->fallback_used_at) > OLD_FALLBACK_SECONDS) {
		libolm_forget_old_fallback_key(&device->account);
		device->fallback_used_at = 0;
		own_device_save(crypto);
	}
	if (!device->fallback_used_at && unused &&
	    !array_has_text(unused, ALGORITHM_ONE_TIME_KEY)) {
		renew_fallback_key(device);
		device->fallback_used_at = now;
	}
}

void one_time_keys_read_sync(struct crypto *crypto, const json_t *batch)
{
	const json_t *counts = json_object_get(batch, "device_one_time_keys_count");
	struct own_device *device = &crypto->device;

	if (device->uploading)
		return;
	if (device->out_of_step) {
		withdraw_one(begin(crypto));
		return;
	}
	tend_fallback_key(crypto, json_object_get(batch, "device_unused_fallback_key_types"));
	/* The batch may be older than the last upload, so the server is asked for the count. */
	if (field_number(counts, ALGORITHM_ONE_TIME_KEY) < STOCK ||
	    (device->fallback_used_at && has_unpublished_fallback_key(device)))
		post(begin(crypto), "upload", json_object(), on_counted);
}
