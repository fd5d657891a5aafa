#include "adapters/matrix/crypto/own_device.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/common/password.h"
#include "adapters/matrix/crypto/identity.h"
#include "adapters/matrix/crypto/libolm.h"
#include "adapters/matrix/crypto/one_time_keys.h"
#include "adapters/matrix/crypto/public_keys.h"
#include "adapters/matrix/crypto/signatures.h"
#include "base/log.h"

#define NOTE "device"

/* The device's keys, the identity and the signature, and one to spare. */
enum { MOST_REPAIRS = 4 };
/* After this many failures, plain rooms no longer wait for encryption to be set up. */
enum { FAILURES_WAITED_FOR = 3 };

void own_device_clear(struct own_device *device)
{
	g_clear_pointer(&device->id, g_free);
	g_clear_pointer(&device->account, g_free);
	g_clear_pointer(&device->restored, g_free);
	json_decref(g_steal_pointer(&device->keys));
}

void own_device_save(struct crypto *crypto)
{
	const struct own_device *device = &crypto->device;
	json_auto_t *note =
		json_pack("{ss ss sI sb ss*}", "id", device->id, "account", device->account,
	                  "fallback_used_at", (json_int_t)device->fallback_used_at, "out_of_step",
	                  device->out_of_step, "restored", device->restored);

	user_note_write(crypto->setup.sink, NOTE, crypto->user, note);
}

json_t *own_device_describe(struct chat_sink *notes, const char *user)
{
	json_auto_t *note = user_note_read(notes, NOTE, user);
	json_auto_t *keys = libolm_public_keys(field_text(note, "account"));

	return json_pack("{ss ss}", "id", field_text(note, "id"), "fingerprint",
	                 field_text(keys, "ed25519"));
}

/* Does nothing with an account that is damaged. */
static void use_account(struct crypto *crypto, const char *account)
{
	struct own_device *device = &crypto->device;
	json_auto_t *keys = libolm_public_keys(account);
	g_autofree char *curve = g_strconcat("curve25519:", device->id, NULL);
	g_autofree char *ed = g_strconcat("ed25519:", device->id, NULL);

	if (!keys)
		return;
	device->account = g_strdup(account);
	device->keys =
		json_pack("{ss ss s[ss] s{ss ss}}", "user_id", crypto->user, "device_id",
	                  device->id, "algorithms", ALGORITHM_OLM, ALGORITHM_MEGOLM, "keys", curve,
	                  field_text(keys, "curve25519"), ed, field_text(keys, "ed25519"));
	sign_as_device(device->keys, crypto->user, device->id, account);
}

void own_device_load(struct crypto *crypto, const char *device_id)
{
	struct own_device *device = &crypto->device;
	json_auto_t *note = user_note_read(crypto->setup.sink, NOTE, crypto->user);
	bool is_ours = field_is(note, "id", device_id);

	own_device_clear(device);
	device->id = g_strdup(device_id);
	device->fallback_used_at = is_ours ? field_number(note, "fallback_used_at") : 0;
	device->out_of_step = is_ours && field_flag(note, "out_of_step");
	device->restored = g_strdup(field_text(note, "restored"));
	if (is_ours)
		use_account(crypto, field_text(note, "account"));
}

/* Clients would go on encrypting for it. If this fails, that is all the harm. */
static void delete_earlier_device(struct crypto *crypto)
{
	json_auto_t *note = user_note_read(crypto->setup.sink, NOTE, crypto->user);
	const char *id = field_text(note, "id");

	if (!crypto->setup.owns_devices || !id || strcmp(id, crypto->device.id) == 0)
		return;
	g_autofree char *path = api_path("/devices/%s", id);
	struct api_request request = { .method = "DELETE", .path = path, .body = json_object() };

	api_call_with_password(crypto->setup.api, &request, crypto->user, crypto->setup.password,
	                       NULL, NULL);
}

static void make_keys(struct crypto *crypto)
{
	g_autofree char *account = libolm_account_new();

	delete_earlier_device(crypto);
	use_account(crypto, account);
	log_info("matrix: made keys for the device %s, with the fingerprint %s", crypto->device.id,
	         device_key(crypto->device.keys, "ed25519"));
}

static void end_check(struct crypto *crypto, enum crypto_state state)
{
	bool was_starting = crypto->state == CRYPTO_STARTING;

	crypto->device.checking = false;
	crypto->device.repairs = 0;
	crypto->state = state;
	backoff_reset(&crypto->device.backoff);
	if (was_starting)
		crypto->setup.started(crypto->setup.arg);
}

static void turn_off(struct crypto *crypto, const char *why, const char *remedy)
{
	log_error("matrix: encryption is off, because %s; %s", why, remedy);
	end_check(crypto, CRYPTO_OFF);
}

/* Returns whether a login has begun, which will start another check. */
static bool try_new_device(struct crypto *crypto, const char *why)
{
	if (!crypto->setup.log_in_as_new_device(crypto->setup.arg))
		return false;
	log_warning("matrix: %s; logging in as a new device", why);
	crypto->device.checking = false;
	crypto->state = CRYPTO_STARTING;
	return true;
}

static void give_up_device(struct crypto *crypto, const char *why)
{
	if (!try_new_device(crypto, why))
		turn_off(crypto, why, NEW_DEVICE_ADVICE);
}

static void stay_unsigned(struct crypto *crypto, const char *why)
{
	log_error(
		"matrix: the bot's device is not cross-signed, because %s. Clients that insist on "
		"it will not talk to the bot; " RESET_ADVICE,
		why);
	end_check(crypto, CRYPTO_READY);
}

static void on_own_keys(void *arg, const struct api_reply *reply);

static void ask(struct crypto *crypto, unsigned delay_ms)
{
	crypto->device.check_again = false;
	query_own_keys(crypto->setup.api, crypto->user, delay_ms, on_own_keys, crypto);
}

static void ask_after_trouble(struct crypto *crypto, const struct api_reply *reply)
{
	unsigned wait_ms = backoff_next(&crypto->device.backoff);

	log_at(crypto->device.backoff.failures == 1 ? LEVEL_WARNING : LEVEL_DEBUG,
	       "matrix: cannot set up encryption: %s; trying again", reply->why);
	ask(crypto, MAX(wait_ms, reply->wait_ms));
	if (crypto->device.backoff.failures == FAILURES_WAITED_FOR)
		crypto->setup.started(crypto->setup.arg);
}

static void on_published(void *arg, const struct api_reply *reply)
{
	struct crypto *crypto = arg;

	if (reply->outcome == API_OK || crypto->device.check_again) {
		crypto->device.repairs++;
		if (reply->outcome != API_CLOSED)
			ask(crypto, 0);
	} else if (reply->outcome == API_REFUSED) {
		turn_off(crypto, "the homeserver refuses the device's keys", reply->why);
	} else if (reply->outcome != API_CLOSED) {
		ask_after_trouble(crypto, reply);
	}
}

/* The device works without a signature, so trouble with it holds up nothing. */
static void on_signed(void *arg, const struct api_reply *reply)
{
	struct crypto *crypto = arg;

	if (reply->outcome == API_OK) {
		crypto->device.repairs++;
		ask(crypto, 0);
	} else if (reply->outcome == API_REFUSED || reply->status == 401) {
		stay_unsigned(crypto, reply->why);
	} else if (reply->outcome != API_CLOSED) {
		struct backoff backoff = crypto->device.backoff;

		end_check(crypto, CRYPTO_READY);
		crypto->device.backoff = backoff;
		crypto->device.checking = true;
		ask_after_trouble(crypto, reply);
	}
}

static void check_signing(struct crypto *crypto, const json_t *reply, json_t *published)
{
	const struct crypto_setup *setup = &crypto->setup;
	const char *master = published_master_key(reply, crypto->user);
	json_auto_t *identity = identity_find(setup->sink, crypto->user, master);

	json_object_set(crypto->device.keys, "signatures",
	                json_object_get(published, "signatures"));
	if (device_is_cross_signed(reply, crypto->user, published)) {
		end_check(crypto, CRYPTO_READY);
	} else if (crypto->device.repairs >= MOST_REPAIRS) {
		stay_unsigned(crypto, "the homeserver does not keep its signature");
	} else if (identity && master) {
		identity_sign_device(setup->api, identity, crypto->device.keys, on_signed, crypto);
	} else if (master) {
		stay_unsigned(crypto, "the account's signing keys are not in this database");
	} else {
		if (!identity)
			identity = identity_new(setup->sink, crypto->user, NULL);
		identity_publish(setup->api, identity, crypto->user, setup->password, on_signed,
		                 crypto);
	}
}

/*
 * The keys that players sent after the backup are gone. Every client sends its own again to a new
 * device, but only some do so to an old one.
 */
static bool leaves_restored_device(struct crypto *crypto)
{
	struct own_device *device = &crypto->device;
	struct chat_sink *sink = crypto->setup.sink;
	g_autofree char *restored = sink->recall(sink, NOTE_RESTORED);

	if (g_strcmp0(restored, device->restored) == 0)
		return false;
	if (device->account && try_new_device(crypto, "the database has been restored"))
		return true;
	g_free(device->restored);
	device->restored = g_steal_pointer(&restored);
	device->out_of_step = device->account != NULL;
	if (device->account)
		own_device_save(crypto);
	return false;
}

static void check_keys(struct crypto *crypto, const json_t *reply)
{
	struct own_device *device = &crypto->device;
	json_t *published = json_object_get(published_devices(reply, crypto->user), device->id);

	if (leaves_restored_device(crypto))
		return;
	if (published && !json_equal(json_object_get(published, "keys"),
	                             json_object_get(device->keys, "keys"))) {
		give_up_device(crypto, FOREIGN_KEYS);
	} else if (published) {
		check_signing(crypto, reply, published);
	} else if (device->repairs >= MOST_REPAIRS) {
		turn_off(crypto, "the homeserver does not keep the device's keys", "see its log");
	} else {
		if (!device->account)
			make_keys(crypto);
		publish_with_device_keys(crypto, on_published, crypto);
	}
}

static void on_own_keys(void *arg, const struct api_reply *reply)
{
	struct crypto *crypto = arg;

	if (reply->outcome == API_CLOSED)
		return;
	if (crypto->device.check_again)
		ask(crypto, 0);
	else if (!crypto->device.id)
		give_up_device(crypto, NO_DEVICE);
	else if (reply->outcome == API_OK)
		check_keys(crypto, reply->json);
	else if (reply->outcome == API_REFUSED && !crypto->device.account)
		turn_off(crypto, "the homeserver does not look up keys", reply->why);
	else
		ask_after_trouble(crypto, reply);
}

void query_own_keys(struct api *api, const char *user, unsigned delay_ms, api_reply_fn *replied,
                    void *arg)
{
	g_autofree char *path = api_path("/keys/query");
	struct api_request request = {
		.method = "POST",
		.path = path,
		.body = json_pack("{s{s[]}}", "device_keys", user),
		.delay_ms = delay_ms,
	};

	api_call(api, &request, replied, arg);
}

void own_device_check(struct crypto *crypto)
{
	if (crypto->device.checking) {
		crypto->device.check_again = true;
	} else {
		crypto->device.checking = true;
		ask(crypto, 0);
	}
}
