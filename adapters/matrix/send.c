#include "adapters/matrix/send.h"

#include <string.h>

#include "adapters/matrix/compose.h"
#include "adapters/matrix/event.h"
#include "adapters/matrix/private.h"
#include "adapters/matrix/upload.h"

struct delivery {
	struct matrix *matrix;
	struct post *post;
	char *user; /* if it is private */
	char *room_id, *thread, *key;
	GPtrArray *uris; /* of the files uploaded so far */
	json_t *events; /* their contents; mostly just one */
	size_t events_sent;
	sent_fn *sent;
	void *arg;
};

static void finish(struct delivery *d, const struct send_result *result)
{
	d->sent(d->arg, result);
	post_free(d->post);
	g_free(d->user);
	g_free(d->room_id);
	g_free(d->thread);
	g_free(d->key);
	g_ptr_array_unref(d->uris);
	json_decref(d->events);
	g_free(d);
}

static json_t *next_event(const struct delivery *d)
{
	return json_array_get(d->events, d->events_sent);
}

/* Each costs as much as a message, so they are dropped rather than waited for. */
static void seed_reactions(const struct delivery *d, const char *event_id)
{
	const char *emoji;
	json_t *command;

	json_object_foreach(json_object_get(next_event(d), FIELD_REACTIONS), emoji, command) {
		g_autofree char *path =
			api_path("/rooms/%s/send/m.reaction/%s%s", d->room_id, d->key, emoji);
		struct api_request request = {
			.method = "PUT",
			.path = path,
			.body = json_pack("{s{ss ss ss}}", "m.relates_to", "rel_type",
			                  "m.annotation", "event_id", event_id, "key", emoji),
		};

		api_call(d->matrix->api, &request, NULL, NULL);
	}
}

/* A post that is forbidden twice where the bot may speak is at fault itself, as with a filter. */
static enum send_outcome when_forbidden(struct delivery *d)
{
	struct room *room = account_find(d->matrix->account, d->room_id);

	if (d->user) {
		private_room_give_up(d->matrix, d->room_id);
		return SEND_UNSURE;
	}
	if (!room || !room->joined || !room->reachable)
		return SEND_UNREACHABLE;
	if (g_strcmp0(room->refused_key, d->key) == 0)
		return SEND_REJECTED;
	g_free(room->refused_key);
	room->refused_key = g_strdup(d->key);
	return SEND_UNSURE;
}

static enum send_outcome outcome_of(struct delivery *d, const struct api_reply *reply)
{
	if (reply->outcome == API_LIMITED)
		return d->events_sent == 0 ? SEND_ALL_LIMITED : SEND_UNSURE;
	if (reply->status == 413)
		return SEND_REJECTED;
	if (reply->outcome != API_REFUSED)
		return SEND_UNSURE;
	if (strcmp(reply->errcode, "M_FORBIDDEN") == 0 ||
	    strcmp(reply->errcode, "M_NOT_FOUND") == 0)
		return when_forbidden(d);
	/* The rest of the 403s are about the account, such as terms to accept, and will pass. */
	return reply->status == 400 ? SEND_REJECTED : SEND_UNSURE;
}

static void send_next_event(struct delivery *d);

static void on_event_sent(void *arg, const struct api_reply *reply)
{
	struct delivery *d = arg;
	const char *event_id = field_text(reply->json, "event_id");

	if (reply->outcome == API_OK && event_id) {
		if (d->matrix->settings.seed_reactions)
			seed_reactions(d, event_id);
		d->events_sent++;
		send_next_event(d);
	} else if (reply->status == 400 && json_object_del(next_event(d), "m.relates_to") == 0) {
		send_next_event(d); /* the thread cannot be answered in, but the room can */
	} else {
		finish(d,
		       &(struct send_result){ outcome_of(d, reply), reply->wait_ms, reply->why });
	}
}

static bool was_delivered(const struct delivery *d, const json_t *event)
{
	const struct room *room = account_find(d->matrix->account, d->room_id);

	return room && room_has_post(room, field_text(event, FIELD_KEY));
}

static void send_next_event(struct delivery *d)
{
	while (next_event(d) && was_delivered(d, next_event(d)))
		d->events_sent++;
	if (!next_event(d)) {
		finish(d, &(struct send_result){ SEND_DELIVERED });
		return;
	}
	g_autofree char *path = api_path("/rooms/%s/send/m.room.message/%s", d->room_id,
	                                 field_text(next_event(d), FIELD_KEY));
	struct api_request request = {
		.method = "PUT",
		.path = path,
		.body = json_incref(next_event(d)),
		/* A post that is partly out cannot go back to be merged, so it waits here. */
		.retries = d->events_sent > 0,
	};

	api_call(d->matrix->api, &request, on_event_sent, d);
}

/* Takes `content`. */
static void add_event(struct delivery *d, json_t *content)
{
	const char *root = room_thread_root(d->room_id, d->thread);
	size_t index = json_array_size(d->events);

	json_object_set_new(content, FIELD_KEY,
	                    index == 0 ? json_string(d->key)
	                               : json_sprintf("%s-%zu", d->key, index));
	if (root)
		compose_into_thread(content, root);
	json_array_append_new(d->events, content);
}

static json_t *words_of(const struct delivery *d)
{
	struct chat_sink *sink = d->matrix->sink;
	g_autofree char *legend = compose_legend(d->post);
	g_autofree char *footer = legend ? sink->phrase(sink, "matrix.react", legend) : NULL;
	json_t *words = compose_text(d->post, footer);

	if (legend)
		json_object_set_new(words, FIELD_REACTIONS, compose_reactions(d->post));
	return words;
}

static void compose_events(struct delivery *d)
{
	json_auto_t *words = d->post->spans->len > 0 ? words_of(d) : NULL;
	bool as_caption = d->uris->len > 0 && d->matrix->settings.captions;

	if (words && !as_caption)
		add_event(d, json_incref(words));
	for (guint i = 0; i < d->uris->len; i++)
		add_event(d, compose_file(post_file(d->post, i), d->uris->pdata[i],
		                          as_caption && i == 0 ? words : NULL));
}

static void on_room(void *arg, const char *room_id, const struct send_result *failure)
{
	struct delivery *d = arg;

	if (failure) {
		finish(d, failure);
		return;
	}
	d->room_id = g_strdup(room_id);
	compose_events(d);
	send_next_event(d);
}

static void on_uploaded(void *arg, const char *uri, const struct send_result *failure);

/* Files go first, so that a private room is checked as late as can be. */
static void prepare(struct delivery *d)
{
	if (d->uris->len < d->post->files->len) {
		upload(d->matrix, post_file(d->post, d->uris->len), on_uploaded, d);
	} else if (d->user) {
		private_room_find(d->matrix, d->user, on_room, d);
	} else {
		compose_events(d);
		send_next_event(d);
	}
}

static void on_uploaded(void *arg, const char *uri, const struct send_result *failure)
{
	struct delivery *d = arg;

	if (failure) {
		finish(d, failure);
		return;
	}
	g_ptr_array_add(d->uris, g_strdup(uri));
	prepare(d);
}

static void on_start(void *arg, const struct api_reply *reply)
{
	struct delivery *d = arg;

	if (reply->outcome == API_CLOSED || !d->matrix->account)
		finish(d, &(struct send_result){ SEND_UNSURE, .why = "not connected" });
	else
		prepare(d);
}

void send_post(struct matrix *matrix, const struct envelope *envelope, const struct post *post,
               sent_fn *sent, void *arg)
{
	struct delivery *d = g_new(struct delivery, 1);

	*d = (struct delivery){
		.matrix = matrix,
		.post = post_copy(post),
		.user = g_strdup(envelope->user),
		.room_id = g_strdup(envelope->channel),
		.thread = g_strdup(envelope->thread),
		.key = g_strdup(envelope->key),
		.uris = g_ptr_array_new_with_free_func(g_free),
		.events = json_array(),
		.sent = sent,
		.arg = arg,
	};
	api_later(matrix->api, on_start, d);
}
