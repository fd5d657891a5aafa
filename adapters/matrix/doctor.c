#include "adapters/matrix/doctor.h"

#include "adapters/matrix/batch.h"
#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/identity.h"
#include "adapters/matrix/crypto/own_device.h"
#include "adapters/matrix/crypto/public_keys.h"
#include "adapters/matrix/filter.h"
#include "adapters/matrix/one_off.h"
#include "adapters/net/url.h"

enum { LARGEST_PICTURE = 512 * 1024 };

static void check_signing(struct one_off *doctor, const json_t *keys, const json_t *device)
{
	const char *master = published_master_key(keys, doctor->user);
	json_auto_t *identity = identity_find(doctor->job->notes, doctor->user, master);

	if (device_is_cross_signed(keys, doctor->user, device))
		one_off_report(doctor, NULL, "the device is cross-signed, under the master key %s",
		               master);
	else if (master && !identity)
		one_off_report(
			doctor, RESET_ADVICE,
			"the device is not cross-signed, since the account's signing keys are "
			"not in this database; some clients will not talk to the bot");
	else if (!device)
		one_off_report(doctor, NULL, "the device will be cross-signed at the next start");
	else
		one_off_report(
			doctor, "start the bot, and see its log",
			"the device is not cross-signed; some clients will not talk to the bot");
}

/* With a password the bot can make itself a device, and the doctor's own is another one. */
static void check_device(struct one_off *doctor, const json_t *keys)
{
	json_auto_t *saved = own_device_describe(doctor->job->notes, doctor->user);
	bool has_password = doctor->settings.password != NULL;
	const char *id = has_password ? field_text(saved, "id") : doctor->device;
	const json_t *device = json_object_get(published_devices(keys, doctor->user), id);
	const char *fingerprint = device_key(device, "ed25519");

	if (field_is(saved, "fingerprint", fingerprint)) {
		one_off_report(doctor, NULL,
		               "encryption is on, as the device %s with the fingerprint %s", id,
		               fingerprint);
		check_signing(doctor, keys, device);
	} else if (has_password || (id && !device)) {
		one_off_report(doctor, NULL,
		               "the bot's device will get its keys at the next start");
		check_signing(doctor, keys, NULL);
	} else {
		one_off_report(doctor, NEW_DEVICE_ADVICE, "encryption is off, because %s",
		               id ? FOREIGN_KEYS : NO_DEVICE);
	}
}

static void check_encryption(struct one_off *doctor)
{
	query_own_keys(doctor->api, doctor->user, 0, one_off_take_reply, doctor);

	const struct api_reply *reply = one_off_wait(doctor);

	if (reply->outcome == API_OK)
		check_device(doctor, reply->json);
	else
		one_off_report(doctor, "see the log of the homeserver and of its proxy",
		               "cannot look up the bot's keys: %s", reply->why);
}

static void check_room(struct one_off *doctor, const char *id, const json_t *update)
{
	static const char *const parts[] = { "state", "timeline", NULL };
	struct room *room = room_new(id, NULL);

	for (const char *const *part = parts; *part; part++) {
		const json_t *events = batch_events(update, *part);

		for (size_t i = 0; i < json_array_size(events); i++)
			room_apply(room, json_array_get(events, i), doctor->user);
	}
	if (!room->successor && !room_lets_speak(room, doctor->user))
		one_off_report(doctor, "raise the bot's power level in that room",
		               "the bot is muted in %s", id);
	room_free(room);
}

/* A sync without a position deletes none of the messages that wait for the bot's device. */
static void check_rooms(struct one_off *doctor)
{
	g_autofree char *filter = filter_for_sync(1);
	const struct api_reply *reply =
		one_off_get(doctor, api_path("/sync?set_presence=offline&filter=%s", filter));
	json_t *joined = batch_rooms(reply->json, "join"), *update;
	const char *id;

	if (reply->outcome == API_OK)
		one_off_report(doctor, NULL, "rooms joined: %zu; invitations waiting: %zu",
		               json_object_size(joined),
		               json_object_size(batch_rooms(reply->json, "invite")));
	else
		one_off_report(doctor, "see the log of the homeserver and of its proxy",
		               "cannot sync: %s", reply->why);
	json_object_foreach(joined, id, update)
		check_room(doctor, id, update);
}

static void check_uploads(struct one_off *doctor)
{
	const struct api_reply *reply =
		one_off_get(doctor, api_path("/_matrix/client/v1/media/config"));
	const json_t *limit = json_object_get(reply->json, "m.upload.size");

	if (json_is_integer(limit) && json_integer_value(limit) < LARGEST_PICTURE)
		one_off_report(doctor, "raise max_upload_size on the homeserver to 1M or more",
		               "uploads are limited to %lld bytes, so the board may come as text",
		               json_integer_value(limit));
}

void matrix_diagnose(const struct operator_job *job)
{
	struct one_off doctor;

	if (one_off_begin(&doctor, job)) {
		const char *server = login_server(doctor.login);

		one_off_report(&doctor, NULL, "logged in as %s at %s", doctor.user, server);
		if (url_is_exposed(server))
			one_off_report(
				&doctor, NULL,
				"the connection is plain http, which is safe only on a private network");
		check_encryption(&doctor);
		check_rooms(&doctor);
		check_uploads(&doctor);
	}
	one_off_end(&doctor);
}
