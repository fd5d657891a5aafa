#include "adapters/matrix/crypto/devices.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/crypto/public_keys.h"
#include "base/log.h"

#define MASTER_KEY_NOTE "master key"

/* Servers need not announce the devices of users with whom the bot shares no encrypted room. */
#define LIST_LIFE (60 * G_TIME_SPAN_MINUTE)
#define EMPTY_LIST_LIFE G_TIME_SPAN_MINUTE

struct device_list {
	GPtrArray *devices;
	int64_t good_until; /* 0 until it has been fetched */
	/* A change that is announced while a request is under way leaves the list outdated. */
	unsigned changes, changes_asked, changes_fetched;
};

static void device_free(void *data)
{
	struct device *device = data;

	g_free(device->id);
	g_free(device->curve_key);
	g_free(device->signing_key);
	g_free(device);
}

static void list_free(void *data)
{
	struct device_list *list = data;

	g_ptr_array_unref(list->devices);
	g_free(list);
}

GHashTable *device_lists_new(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, list_free);
}

static struct device_list *list_of(struct crypto *crypto, const char *user)
{
	struct device_list *list = g_hash_table_lookup(crypto->device_lists, user);

	if (!list) {
		list = g_new0(struct device_list, 1);
		list->devices = g_ptr_array_new_with_free_func(device_free);
		g_hash_table_insert(crypto->device_lists, g_strdup(user), list);
	}
	return list;
}

void devices_mark_outdated(struct crypto *crypto, const char *user)
{
	struct device_list *list = g_hash_table_lookup(crypto->device_lists, user);

	if (list)
		list->changes++;
}

void devices_forget(struct crypto *crypto, const char *user)
{
	g_hash_table_remove(crypto->device_lists, user);
}

const GPtrArray *devices_of(struct crypto *crypto, const char *user)
{
	return list_of(crypto, user)->devices;
}

bool devices_are_known(struct crypto *crypto, const char *user)
{
	const struct device_list *list = list_of(crypto, user);

	return list->good_until > 0 && list->changes_fetched == list->changes;
}

bool devices_are_all_trusted(struct crypto *crypto, const char *user)
{
	const GPtrArray *devices = devices_of(crypto, user);

	for (guint i = 0; i < devices->len; i++) {
		if (!((struct device *)devices->pdata[i])->trusted)
			return false;
	}
	return true;
}

struct device *device_find(struct crypto *crypto, const char *user, const char *curve_key)
{
	const GPtrArray *devices = devices_of(crypto, user);
	struct device *found = NULL;

	/* An unsigned device that copies the key must not hide the signed one. */
	for (guint i = 0; i < devices->len; i++) {
		struct device *device = devices->pdata[i];

		if (g_strcmp0(device->curve_key, curve_key) == 0 && (!found || device->trusted))
			found = device;
	}
	return found;
}

static json_t *wish_for_list(struct crypto *crypto, const char *user)
{
	struct device_list *list = list_of(crypto, user);

	if (devices_are_known(crypto, user) && g_get_monotonic_time() < list->good_until)
		return NULL;
	list->changes_asked = list->changes;
	return json_array();
}

static void note_identity(struct crypto *crypto, const char *user, const char *master_key)
{
	json_auto_t *note = user_note_read(crypto->setup.sink, MASTER_KEY_NOTE, user);
	json_auto_t *new_note = json_pack("{ss*}", "key", master_key);

	if (g_strcmp0(field_text(note, "key"), master_key) == 0)
		return;
	if (field_text(note, "key"))
		log_warning("matrix: %s has a new identity; their devices are now judged by it",
		            user);
	user_note_write(crypto->setup.sink, MASTER_KEY_NOTE, user, new_note);
}

static struct device *read_device(struct crypto *crypto, const char *user, const json_t *reply,
                                  const json_t *keys)
{
	const struct device *before = device_find(crypto, user, device_key(keys, "curve25519"));
	struct device device = {
		.id = g_strdup(field_text(keys, "device_id")),
		.curve_key = g_strdup(device_key(keys, "curve25519")),
		.signing_key = g_strdup(device_key(keys, "ed25519")),
		.trusted = !published_master_key(reply, user) ||
		           device_is_cross_signed(reply, user, keys),
		.repaired_at = before ? before->repaired_at : 0,
		.told_no_olm = before && before->told_no_olm,
	};

	return g_memdup2(&device, sizeof device);
}

static void take_list(struct crypto *crypto, const char *user, const json_t *wish,
                      const json_t *reply)
{
	struct device_list *list = list_of(crypto, user);
	GPtrArray *devices = g_ptr_array_new_with_free_func(device_free);
	json_t *published = published_devices(reply, user), *keys;
	const char *id;

	json_object_foreach(published, id, keys) {
		if (field_is(keys, "device_id", id) && device_is_valid(keys, user))
			g_ptr_array_add(devices, read_device(crypto, user, reply, keys));
	}
	g_ptr_array_unref(list->devices);
	list->devices = devices;
	list->changes_fetched = list->changes_asked;
	list->good_until = g_get_monotonic_time() + (devices->len ? LIST_LIFE : EMPTY_LIST_LIFE);
	note_identity(crypto, user, published_master_key(reply, user));
}

const struct key_request_kind device_queries = {
	.endpoint = "query",
	.field = "device_keys",
	.wish = wish_for_list,
	.take = take_list,
};

void devices_fetch(struct crypto *crypto, json_t *users, api_reply_fn *done, void *arg)
{
	key_requests_make(crypto->queries, users, done, arg);
}
