#include "adapters/matrix/gaps.h"

#include <stdlib.h>

#include "adapters/matrix/batch.h"
#include "adapters/matrix/common/event.h"
#include "adapters/matrix/filter.h"
#include "base/log.h"

/* A room's gap is held in memory. This is some 40,000 ordinary messages. */
enum { LARGEST_GAP = 16 * 1024 * 1024, RETRIES = 4 };

struct gap_fill {
	struct api *api;
	struct account *account;
	const char *since;
	json_t *rooms;
	void *at; /* the room being filled, as an iterator of `rooms` */
	void (*done)(void *arg, const struct api_reply *failure);
	void *arg;

	char *from;
	json_t *missed; /* the newest first */
	size_t size;
};

static void finish(struct gap_fill *f, const struct api_reply *failure)
{
	f->done(f->arg, failure);
	json_decref(f->missed);
	g_free(f->from);
	g_free(f);
}

/* Nothing from before the bot's arrival is played, so there is no need to look further back. */
static bool holds_arrival(const json_t *events, const char *bot)
{
	for (size_t i = 0; i < json_array_size(events); i++) {
		if (event_is_arrival(json_array_get(events, i), bot))
			return true;
	}
	return false;
}

static void on_page(void *arg, const struct api_reply *reply);

static void ask_page(struct gap_fill *f, const char *from)
{
	char *filter = filter_for_messages();
	g_autofree char *path =
		api_path("/rooms/%s/messages?dir=b&limit=100&from=%s&to=%s&filter=%s",
	                 json_object_iter_key(f->at), from, f->since, filter);

	free(filter);
	g_free(f->from);
	f->from = g_strdup(from);
	api_call(f->api, &(struct api_request){ .path = path, .retries = RETRIES }, on_page, f);
}

static void find_gap(struct gap_fill *f)
{
	for (; f->at; f->at = json_object_iter_next(f->rooms, f->at)) {
		const json_t *timeline = json_object_get(json_object_iter_value(f->at), "timeline");
		const char *from = field_text(timeline, "prev_batch");

		if (is_room_id(json_object_iter_key(f->at)) && from &&
		    field_flag(timeline, "limited") &&
		    !holds_arrival(json_object_get(timeline, "events"), f->account->user)) {
			ask_page(f, from);
			return;
		}
	}
	finish(f, NULL);
}

static void close_gap(struct gap_fill *f)
{
	json_t *room = json_object_iter_value(f->at);
	json_t *events = json_array();

	for (size_t i = json_array_size(f->missed); i-- > 0;)
		json_array_append(events, json_array_get(f->missed, i));
	json_array_extend(events, batch_events(room, "timeline"));
	json_object_set_new(json_object_get(room, "timeline"), "events", events);
	json_array_clear(f->missed);
	f->size = 0;
	f->at = json_object_iter_next(f->rooms, f->at);
	find_gap(f);
}

/* The names of a page's senders go in front of the room's state, which is newer. */
static void add_members(json_t *room, json_t *members)
{
	json_t *state = json_array();

	json_array_extend(state, members);
	json_array_extend(state, batch_events(room, "state"));
	json_object_set_new(room, "state", json_pack("{so}", "events", state));
}

/* Some servers page on past `to`. Returns whether the page reached an event that was read before.
 */
static bool add_unread(struct gap_fill *f, const json_t *events)
{
	const struct room *room = account_room(f->account, json_object_iter_key(f->at));

	for (size_t i = 0; i < json_array_size(events); i++) {
		json_t *event = json_array_get(events, i);

		if (room_has_read(room, field_text(event, "event_id")))
			return true;
		json_array_append(f->missed, event);
	}
	return false;
}

static void on_page(void *arg, const struct api_reply *reply)
{
	struct gap_fill *f = arg;
	const char *room_id = json_object_iter_key(f->at);
	json_t *events = json_object_get(reply->json, "chunk");
	const char *end = field_text(reply->json, "end");

	/* The server's own error in one room must not keep the bot from all the others for ever. */
	if (reply->outcome == API_REFUSED || reply->too_large || reply->status == 500) {
		log_warning("matrix: cannot fetch what was missed in %s: %s", room_id, reply->why);
		close_gap(f);
		return;
	}
	if (reply->outcome != API_OK) {
		finish(f, reply);
		return;
	}
	bool closed = add_unread(f, events);

	add_members(json_object_iter_value(f->at), json_object_get(reply->json, "state"));
	f->size += reply->size;
	/* A page that the filter has emptied is not the last; only a missing `end` says that. */
	if (closed || !end || g_strcmp0(end, f->from) == 0 ||
	    holds_arrival(events, f->account->user)) {
		close_gap(f);
	} else if (f->size > LARGEST_GAP) {
		log_warning("matrix: too much was missed in %s; reading the latest %zu events",
		            room_id, json_array_size(f->missed));
		close_gap(f);
	} else {
		ask_page(f, end);
	}
}

void gaps_fill(struct api *api, struct account *account, json_t *batch, const char *since,
               void (*done)(void *arg, const struct api_reply *failure), void *arg)
{
	struct gap_fill *f = g_new(struct gap_fill, 1);

	*f = (struct gap_fill){
		.api = api,
		.account = account,
		.since = since,
		.rooms = batch_rooms(batch, "join"),
		.done = done,
		.arg = arg,
		.missed = json_array(),
	};
	f->at = json_object_iter(f->rooms);
	find_gap(f);
}
