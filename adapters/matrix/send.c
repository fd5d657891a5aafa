#include "adapters/matrix/send.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/compose.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/pictures.h"
#include "adapters/matrix/private_rooms.h"
#include "adapters/matrix/room_requests.h"
#include "adapters/matrix/room_send.h"
#include "adapters/matrix/upload.h"

struct outgoing {
	struct matrix *matrix;
	struct post *post;
	char *user; /* if it is private */
	char *room_id, *thread, *key;
	json_t *places; /* of the files uploaded so far */
	bool encrypted; /* whether those are */
	json_t *events; /* their contents; mostly just one */
	size_t events_sent;
	sent_fn *sent;
	void *arg;
};

static void finish(struct outgoing *out, const struct send_result *result)
{
	out->sent(out->arg, result);
	post_free(out->post);
	g_free(out->user);
	g_free(out->room_id);
	g_free(out->thread);
	g_free(out->key);
	json_decref(out->places);
	json_decref(out->events);
	g_free(out);
}

static json_t *next_event(const struct outgoing *out)
{
	return json_array_get(out->events, out->events_sent);
}

/* Each costs as much as a message, so they are dropped rather than waited for. */
static void seed_reactions(const struct outgoing *out, const char *event_id)
{
	const char *emoji;
	json_t *command;

	json_object_foreach(json_object_get(next_event(out), FIELD_REACTIONS), emoji, command) {
		g_autofree char *path =
			api_path("/rooms/%s/send/m.reaction/%s%s", out->room_id, out->key, emoji);
		struct api_request request = {
			.method = "PUT",
			.path = path,
			.body = json_pack("{s{ss ss ss}}", "m.relates_to", "rel_type",
			                  "m.annotation", "event_id", event_id, "key", emoji),
		};

		api_call(out->matrix->api, &request, NULL, NULL);
	}
}

/* A post that is forbidden twice where the bot may speak is at fault itself, as with a filter. */
static enum send_outcome when_forbidden(struct outgoing *out)
{
	struct room *room = account_find(out->matrix->account, out->room_id);

	if (out->user) {
		private_room_give_up(out->matrix, out->room_id);
		return SEND_UNSURE;
	}
	if (!room || !room->joined || !room->reachable ||
	    (room->encrypted && !account_can_encrypt(out->matrix->account)))
		return SEND_UNREACHABLE;
	if (g_strcmp0(room->refused_key, out->key) == 0)
		return SEND_REJECTED;
	g_free(room->refused_key);
	room->refused_key = g_strdup(out->key);
	return SEND_UNSURE;
}

static enum send_outcome outcome_of(struct outgoing *out, const struct api_reply *reply)
{
	if (reply->outcome == API_LIMITED)
		return out->events_sent == 0 ? SEND_ALL_LIMITED : SEND_UNSURE;
	if (reply->status == 413)
		return SEND_REJECTED;
	if (reply->outcome != API_REFUSED)
		return SEND_UNSURE;
	if (strcmp(reply->errcode, "M_FORBIDDEN") == 0 ||
	    strcmp(reply->errcode, "M_NOT_FOUND") == 0)
		return when_forbidden(out);
	/* The rest of the 403s are about the account, such as terms to accept, and will pass. */
	return reply->status == 400 ? SEND_REJECTED : SEND_UNSURE;
}

static bool next_is_picture(const struct outgoing *out)
{
	return field_is(next_event(out), "msgtype", "m.image");
}

/* Without this, someone whose only device is unsigned would see no hand and no reason. */
static void check_owners_devices(const struct outgoing *out)
{
	struct account *account = out->matrix->account;
	struct room *room = account_find(account, out->room_id);

	if (!room || !room->owner || !room->encrypted ||
	    room->told_unsigned != devices_are_all_trusted(account->crypto, room->owner))
		return;
	room->told_unsigned = !room->told_unsigned;
	room->unsaved = true;
	account_save(account, room);
	if (room->told_unsigned) {
		account_add_notice(account, room->id, "matrix.unsigned.private", NULL);
		room_requests_start(out->matrix);
	}
}

static void send_next_event(struct outgoing *out);

static void on_event_sent(void *arg, const struct api_reply *reply)
{
	struct outgoing *out = arg;
	const char *event_id = field_text(reply->json, "event_id");

	if (reply->outcome == API_OK && event_id) {
		if (out->matrix->settings.seed_reactions && out->events_sent == 0)
			seed_reactions(out, event_id);
		out->events_sent++;
		send_next_event(out);
	} else if (reply->outcome == API_LIMITED && out->events_sent > 0 && next_is_picture(out)) {
		picture_send_later(out->matrix, out->room_id, next_event(out), reply->wait_ms);
		out->events_sent++;
		send_next_event(out);
	} else if (reply->status == 400 && json_object_del(next_event(out), "m.relates_to") == 0) {
		send_next_event(out); /* the thread cannot be answered in, but the room can */
	} else {
		if (reply->outcome == API_LIMITED)
			pictures_give_way(out->matrix, reply->wait_ms);
		finish(out,
		       &(struct send_result){ outcome_of(out, reply), reply->wait_ms, reply->why });
	}
}

static bool was_delivered(const struct outgoing *out, const json_t *event)
{
	const struct room *room = account_find(out->matrix->account, out->room_id);

	return room && room_has_post(room, field_text(event, FIELD_KEY));
}

static void send_next_event(struct outgoing *out)
{
	while (next_event(out) && was_delivered(out, next_event(out)))
		out->events_sent++;
	if (!next_event(out)) {
		check_owners_devices(out);
		finish(out, &(struct send_result){ SEND_DELIVERED });
		return;
	}
	struct room_message message = {
		.room_id = out->room_id,
		.transaction = field_text(next_event(out), FIELD_KEY),
		.content = next_event(out),
		/* A post that is partly out cannot go back to be merged, so its file waits here. */
		.retries = out->events_sent > 0 && !next_is_picture(out),
	};

	if (next_is_picture(out))
		picture_drop(out->matrix, out->room_id);
	room_send(out->matrix, &message, on_event_sent, out);
}

/* Takes `content`. */
static void add_event(struct outgoing *out, json_t *content)
{
	const char *root = room_thread_root(out->room_id, out->thread);
	size_t index = json_array_size(out->events);

	json_object_set_new(content, FIELD_KEY,
	                    index == 0 ? json_string(out->key)
	                               : json_sprintf("%s-%zu", out->key, index));
	if (root)
		compose_into_thread(content, root);
	json_array_append_new(out->events, content);
}

static json_t *words_of(const struct outgoing *out)
{
	struct chat_sink *sink = out->matrix->sink;
	g_autofree char *list = compose_reaction_list(out->post);
	g_autofree char *footer = list ? sink->phrase(sink, "matrix.react", list) : NULL;
	json_t *words = compose_text(out->post, footer);

	if (list)
		json_object_set_new(words, FIELD_REACTIONS, compose_reactions(out->post));
	return words;
}

static bool wants_captions(const struct outgoing *out)
{
	struct chat_sink *sink = out->matrix->sink;
	bool usual = out->matrix->settings.captions;

	return out->user ? usual : sink->wants_captions(sink, out->room_id, usual);
}

/* A reaction to the picture counts like one to the words above it. */
static void compose_events(struct outgoing *out)
{
	json_auto_t *words = out->post->spans->len > 0 ? words_of(out) : NULL;
	json_t *reactions = json_object_get(words, FIELD_REACTIONS);
	bool as_caption = out->post->files->len > 0 && wants_captions(out);

	if (words && !as_caption)
		add_event(out, json_incref(words));
	for (guint i = 0; i < out->post->files->len; i++) {
		json_t *content =
			compose_file(post_file(out->post, i), json_array_get(out->places, i),
		                     as_caption && i == 0 ? words : NULL);

		if (reactions)
			json_object_set(content, FIELD_REACTIONS, reactions);
		add_event(out, content);
	}
}

static void find_room(struct outgoing *out);

/* The room is found again, so that a private one is checked as late as can be. */
static void on_uploaded(void *arg, json_t *place, const struct send_result *failure)
{
	struct outgoing *out = arg;

	if (failure) {
		finish(out, failure);
		return;
	}
	json_array_append(out->places, place);
	find_room(out);
}

/* Files are uploaded before any words go out, since a refused one changes the words. */
static void prepare(struct outgoing *out)
{
	const struct room *room = account_find(out->matrix->account, out->room_id);
	bool encrypted = room && room->encrypted;

	if (encrypted != out->encrypted)
		json_array_clear(out->places);
	out->encrypted = encrypted;
	if (json_array_size(out->places) < out->post->files->len) {
		upload(out->matrix, post_file(out->post, json_array_size(out->places)),
		       encrypted ? out->key : NULL, on_uploaded, out);
	} else {
		compose_events(out);
		send_next_event(out);
	}
}

static void on_private_room(void *arg, const char *room_id, const struct send_result *failure)
{
	struct outgoing *out = arg;

	if (failure) {
		finish(out, failure);
		return;
	}
	g_free(out->room_id);
	out->room_id = g_strdup(room_id);
	prepare(out);
}

static void find_room(struct outgoing *out)
{
	if (out->user)
		private_room_find(out->matrix, out->user, on_private_room, out);
	else
		prepare(out);
}

static void on_start(void *arg, const struct api_reply *reply)
{
	struct outgoing *out = arg;

	if (reply->outcome == API_CLOSED || !out->matrix->account)
		finish(out, &(struct send_result){ SEND_UNSURE, .why = "not connected" });
	else
		find_room(out);
}

void send_post(struct matrix *matrix, const struct envelope *envelope, const struct post *post,
               sent_fn *sent, void *arg)
{
	struct outgoing *out = g_new(struct outgoing, 1);

	*out = (struct outgoing){
		.matrix = matrix,
		.post = post_copy(post),
		.user = g_strdup(envelope->user),
		.room_id = g_strdup(envelope->channel),
		.thread = g_strdup(envelope->thread),
		.key = g_strdup(envelope->key),
		.places = json_array(),
		.events = json_array(),
		.sent = sent,
		.arg = arg,
	};
	api_later(matrix->api, on_start, out);
}
