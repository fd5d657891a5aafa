#include "adapters/matrix/sync.h"

#include <stdlib.h>
#include <string.h>

#include "adapters/matrix/batch.h"
#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/filter.h"
#include "adapters/matrix/gaps.h"
#include "adapters/matrix/incoming.h"
#include "adapters/matrix/room_changes.h"
#include "adapters/matrix/room_requests.h"
#include "base/backoff.h"
#include "base/log.h"

enum {
	POLL_MS = 30 * 1000,
	GRACE_MS = 20 * 1000, /* beyond the poll, before a silent server counts as gone */
	FULL_SYNC_MS = 5 * 60 * 1000,
	LARGEST_BATCH = 64 * 1024 * 1024,
	EVENTS_PER_ROOM = 50,
	MOST_UNSAVED_BATCHES = 200,
	SAVE_ATTEMPTS =
		12, /* a minute; after that, it is worse to hear nothing than to risk keys */
};

struct sync {
	struct matrix *matrix;
	char *note_key;
	char *since; /* NULL before the first start */
	json_t *batch; /* while its gaps are filled and its senders' devices are fetched */
	bool has_state, online;
	bool ticking; /* for the events that wait for their keys */
	bool overflowed; /* the last batch was too large */
	int unsaved_batches;
	int64_t asked_at;
	struct backoff backoff;
};

static void on_batch(void *arg, const struct api_reply *reply);

/*
 * A request for the full state returns at once whatever its time-out. Synapse would answer it from
 * a cache for two minutes, though, and miss what was typed meanwhile, unless the time-out differs.
 */
static int poll_timeout_ms(const struct sync *sync)
{
	if (!sync->has_state)
		return g_random_int_range(1, 1000);
	return sync->online ? POLL_MS : 0;
}

/* With `after_save`, it waits for the disk, since it makes the server delete the keys it gave. */
static void ask(struct sync *sync, unsigned delay_ms, bool after_save)
{
	char *filter = filter_for_sync(sync->since && !sync->overflowed ? EVENTS_PER_ROOM : 1);
	g_autofree char *start = sync->since
	                                 ? api_path("/sync?filter=%s&since=%s", filter, sync->since)
	                                 : api_path("/sync?filter=%s", filter);
	g_autofree char *path = g_strdup_printf("%s&timeout=%d%s", start, poll_timeout_ms(sync),
	                                        sync->has_state ? "" : "&full_state=true");
	struct api_request request = {
		.path = path,
		.delay_ms = delay_ms,
		.timeout_ms = sync->has_state ? POLL_MS + GRACE_MS : FULL_SYNC_MS,
		.max_reply = LARGEST_BATCH,
		.save_attempts = after_save ? SAVE_ATTEMPTS : 0,
	};

	free(filter);
	sync->asked_at = g_get_monotonic_time() + delay_ms * G_TIME_SPAN_MILLISECOND;
	api_call(sync->matrix->api, &request, on_batch, sync);
}

static void set_online(struct sync *sync, bool online)
{
	if (sync->online == online)
		return;
	sync->online = online;
	sync->matrix->sink->online(sync->matrix->sink, online);
}

static void try_again(struct sync *sync, const struct api_reply *failure)
{
	unsigned wait_ms = backoff_next(&sync->backoff);

	log_at(sync->backoff.failures == 1 ? LEVEL_WARNING : LEVEL_DEBUG,
	       "matrix: cannot sync: %s; trying again", failure->why);
	ask(sync, MAX(wait_ms, failure->wait_ms), false);
	set_online(sync, false);
}

static enum batch_age age_of_batch(const struct sync *sync)
{
	if (!sync->since)
		return BATCH_HISTORY;
	return sync->online ? BATCH_LIVE : BATCH_LATE;
}

/* A server that answers a long poll at once and with nothing must not be asked in a tight loop. */
static unsigned pause_ms(const struct sync *sync, const char *next)
{
	int64_t took_ms = (g_get_monotonic_time() - sync->asked_at) / G_TIME_SPAN_MILLISECOND;

	if (!sync->online || g_strcmp0(next, sync->since) != 0)
		return 0;
	return CLAMP(250 - took_ms, 0, 250);
}

/* Other talk does no harm by coming again, so it seldom costs a write. */
static void read_batch(struct sync *sync, const json_t *batch)
{
	struct matrix *matrix = sync->matrix;
	bool must_save = batch_read(matrix->account, batch, age_of_batch(sync));

	if (!sync->has_state)
		check_game_rooms(matrix->account);
	sync->unsaved_batches += json_object_size(batch_rooms(batch, "join")) > 0;
	if (must_save || !sync->has_state || sync->unsaved_batches > MOST_UNSAVED_BATCHES) {
		matrix->sink->remember(matrix->sink, sync->note_key,
		                       field_text(batch, "next_batch"));
		account_save_positions(matrix->account);
		sync->unsaved_batches = 0;
	}
}

static void watch_held_events(struct sync *sync);

static void on_held_senders(void *arg, const struct api_reply *reply)
{
	struct sync *sync = arg;

	if (reply->outcome == API_CLOSED)
		return;
	incoming_retry(sync->matrix->account);
	room_requests_start(sync->matrix);
}

/* No key can come while the bot is offline, so that time does not count. */
static void on_tick(void *arg, const struct api_reply *reply)
{
	struct sync *sync = arg;

	sync->ticking = false;
	if (reply->outcome == API_CLOSED || !sync->online)
		return;
	incoming_tick(sync->matrix->account);
	room_requests_start(sync->matrix);
	watch_held_events(sync);
}

static void watch_held_events(struct sync *sync)
{
	struct matrix *matrix = sync->matrix;
	json_auto_t *senders = incoming_senders(matrix->account);

	if (sync->ticking || json_array_size(senders) == 0)
		return;
	sync->ticking = true;
	api_call(matrix->api, &(struct api_request){ .delay_ms = 1000 }, on_tick, sync);
	devices_fetch(matrix->crypto, senders, on_held_senders, sync);
}

/* An event whose sender's devices could not be fetched is held, so no failure matters here. */
static void on_senders_known(void *arg, const struct api_reply *reply)
{
	struct sync *sync = arg;
	json_auto_t *batch = g_steal_pointer(&sync->batch);
	const json_t *for_device = json_object_get(json_object_get(batch, "to_device"), "events");
	const char *next = field_text(batch, "next_batch");
	unsigned delay_ms = pause_ms(sync, next);

	if (reply->outcome == API_CLOSED)
		return;
	read_batch(sync, batch);
	g_free(sync->since);
	sync->since = g_strdup(next);
	sync->has_state = true;
	sync->overflowed = false;
	backoff_reset(&sync->backoff);
	room_requests_start(sync->matrix);
	set_online(sync, true);
	watch_held_events(sync);
	ask(sync, delay_ms, json_array_size(for_device) > 0);
}

static void on_whole_batch(void *arg, const struct api_reply *failure)
{
	struct sync *sync = arg;
	struct matrix *matrix = sync->matrix;

	if (failure) {
		json_decref(g_steal_pointer(&sync->batch));
		if (failure->outcome != API_CLOSED)
			try_again(sync, failure);
		return;
	}
	json_auto_t *senders =
		sync->since && account_can_encrypt(matrix->account)
			? batch_encrypting_senders(sync->batch, matrix->account->user)
			: json_array();

	crypto_read_device_changes(matrix->crypto, sync->batch);
	devices_fetch(matrix->crypto, senders, on_senders_known, sync);
}

/* As after the server's database was replaced. */
static void forget_position(struct sync *sync)
{
	log_warning("matrix: the homeserver does not know the saved position; commands that were "
	            "sent meanwhile are not played");
	g_clear_pointer(&sync->since, g_free);
	sync->has_state = false;
}

static void on_batch(void *arg, const struct api_reply *reply)
{
	struct sync *sync = arg;

	if (reply->outcome == API_CLOSED)
		return;
	if (reply->outcome != API_OK || !field_text(reply->json, "next_batch")) {
		if (reply->outcome == API_REFUSED && reply->status == 400 && sync->since)
			forget_position(sync);
		sync->overflowed |= reply->too_large;
		try_again(sync, reply);
		return;
	}
	sync->batch = json_incref(reply->json);
	if (sync->since)
		gaps_fill(sync->matrix->api, sync->matrix->account, sync->batch, sync->since,
		          on_whole_batch, sync);
	else
		on_whole_batch(sync, NULL);
}

struct sync *sync_start(struct matrix *matrix)
{
	struct sync *sync = g_new0(struct sync, 1);

	sync->matrix = matrix;
	sync->note_key = g_strconcat("position ", matrix->account->user, NULL);
	sync->since = matrix->sink->recall(matrix->sink, sync->note_key);
	sync->backoff = (struct backoff){ .first_ms = 500, .most_ms = 15 * 1000 };
	incoming_load(matrix->account);
	ask(sync, 0, false);
	return sync;
}

void sync_free(struct sync *sync)
{
	if (!sync)
		return;
	g_free(sync->note_key);
	g_free(sync->since);
	g_free(sync);
}
