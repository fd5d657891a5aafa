#include "adapters/matrix/replacement.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"

enum { MOST_INVITEES = 8, ADMIN_LEVEL = 100, SLOW_CALL_MS = 90 * 1000 };

struct replacement {
	struct matrix *matrix;
	char *old_id, *new_id, *user;
	api_reply_fn *done;
	void *arg;
};

static void finish(struct replacement *r, const struct api_reply *reply)
{
	r->done(r->arg, reply);
	g_free(r->old_id);
	g_free(r->new_id);
	g_free(r->user);
	g_free(r);
}

/* Takes `path` and `body`. */
static void call(struct replacement *r, const char *method, char *path, json_t *body,
                 api_reply_fn *replied)
{
	struct api_request request = { method, path, .body = body, .timeout_ms = SLOW_CALL_MS };

	api_call(r->matrix->api, &request, replied, r);
	g_free(path);
}

/* The players of a game are among those who have spoken. */
static void invite_speakers(const struct replacement *r, const struct room *old)
{
	GHashTableIter members;
	void *user, *member;
	int count = 1;

	g_hash_table_iter_init(&members, old->members);
	while (g_hash_table_iter_next(&members, &user, &member)) {
		if (((struct member *)member)->spoke_at > 0 && strcmp(user, r->user) != 0 &&
		    count++ < MOST_INVITEES)
			account_add_request(r->matrix->account, "invite", r->new_id, user);
	}
}

static void on_admin_made(void *arg, const struct api_reply *reply)
{
	struct replacement *r = arg;
	struct account *account = r->matrix->account;
	const struct room *old = account_find(account, r->old_id);

	if (reply->outcome == API_OK) {
		account_add_request(account, "invite", r->new_id, r->user);
		if (old && account_is_busy_in(account, r->old_id)) {
			invite_speakers(r, old);
			account->sink->moved(account->sink, r->old_id, r->new_id);
		}
	}
	finish(r, reply);
}

static json_t *content_of(const json_t *state, const char *type)
{
	for (size_t i = 0; i < json_array_size(state); i++) {
		if (event_sets(json_array_get(state, i), type))
			return event_content(json_array_get(state, i));
	}
	return NULL;
}

/* Whether the bot must be listed among the users depends on the room's version, so this adds one.
 */
static void on_state(void *arg, const struct api_reply *reply)
{
	struct replacement *r = arg;
	json_t *powers = content_of(reply->json, "m.room.power_levels");
	struct api_reply refusal = api_trouble("the new room is not as it was asked for");

	refusal.outcome = API_REFUSED;
	if (reply->outcome != API_OK) {
		finish(r, reply);
	} else if (content_of(reply->json, "m.room.encryption")) {
		account_note_server_encrypts(r->matrix->account);
		account_add_request(r->matrix->account, "leave", r->new_id, NULL);
		finish(r, &refusal);
	} else if (!json_is_object(powers)) {
		finish(r, &refusal);
	} else {
		account_room(r->matrix->account, r->new_id)->joined = true;
		json_object_set_new(object_at(powers, "users"), r->user, json_integer(ADMIN_LEVEL));
		call(r, "PUT", api_path("/rooms/%s/state/m.room.power_levels/", r->new_id),
		     json_incref(powers), on_admin_made);
	}
}

static void set_up_room(struct replacement *r, const char *new_id)
{
	r->new_id = g_strdup(new_id);
	call(r, "GET", api_path("/rooms/%s/state", new_id), NULL, on_state);
}

static void on_created(void *arg, const struct api_reply *reply)
{
	const char *new_id = field_text(reply->json, "room_id");
	struct api_reply trouble = api_trouble("the homeserver names no new room");

	if (reply->outcome == API_OK && is_room_id(new_id))
		set_up_room(arg, new_id);
	else
		finish(arg, reply->outcome == API_OK ? &trouble : reply);
}

/* In room version 12, the preset trusted_private_chat would make each invitee a creator for good.
 */
static void create(struct replacement *r)
{
	struct chat_sink *sink = r->matrix->sink;
	g_autofree char *name = sink->phrase(sink, "matrix.table.name", NULL);
	g_autofree char *topic = sink->phrase(sink, "matrix.table.topic", NULL);

	call(r, "POST", api_path("/createRoom"),
	     json_pack("{ss ss ss s{ss}}", "preset", "private_chat", "name", name, "topic", topic,
	               "creation_content", FIELD_REPLACES, r->old_id),
	     on_created);
}

static gboolean was_made_for(void *id, void *room, void *replacement)
{
	const json_t *creation = ((struct room *)room)->creation;
	const struct replacement *r = replacement;

	return field_is(creation, "sender", r->matrix->account->user) &&
	       field_is(event_content(creation), FIELD_REPLACES, r->old_id);
}

void replacement_set_up(struct matrix *matrix, const char *old_id, const char *user,
                        api_reply_fn *done, void *arg)
{
	struct replacement *r = g_new(struct replacement, 1);

	*r = (struct replacement){ matrix, g_strdup(old_id), NULL, g_strdup(user), done, arg };

	const struct room *made = g_hash_table_find(matrix->account->rooms, was_made_for, r);

	if (made)
		set_up_room(r, made->id);
	else
		create(r);
}
