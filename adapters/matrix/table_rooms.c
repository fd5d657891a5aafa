#include "adapters/matrix/table_rooms.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/new_room.h"
#include "adapters/matrix/room_requests.h"
#include "adapters/matrix/send.h"
#include "base/log.h"

enum { LONGEST_NAME = 60, LONGEST_WAIT_FOR_INVITATION_MS = 30 * 1000 };

/* The steps are: set up the room, invite each player, post the notice. Each can be done again. */
struct opening {
	struct matrix *matrix;
	char *parent, *name, *key, *room_id;
	char **users, **next_user;
	struct post *notice;
	sent_fn *sent;
	void *arg;
};

static void finish(struct opening *o, const struct send_result *result)
{
	o->sent(o->arg, result);
	g_free(o->parent);
	g_free(o->name);
	g_free(o->key);
	g_free(o->room_id);
	g_strfreev(o->users);
	post_free(o->notice);
	g_free(o);
}

static void fail(struct opening *o, const struct api_reply *reply)
{
	enum send_outcome outcome = reply->outcome == API_LIMITED   ? SEND_LIMITED
	                            : reply->outcome == API_REFUSED ? SEND_REJECTED
	                                                            : SEND_UNSURE;

	finish(o, &(struct send_result){ outcome, reply->wait_ms, reply->why });
}

/* The players have their invitations, so the room serves even if the notice cannot be posted. */
static void on_notice_sent(void *arg, const struct send_result *result)
{
	struct opening *o = arg;

	if (result->outcome == SEND_LIMITED || result->outcome == SEND_ALL_LIMITED ||
	    result->outcome == SEND_UNSURE)
		finish(o, result);
	else
		finish(o, &(struct send_result){ SEND_DELIVERED, .id = o->room_id });
}

static void post_notice(struct opening *o)
{
	g_autofree char *id = g_uri_escape_string(o->room_id, "!:", false);
	g_autofree char *via = g_uri_escape_string(server_of(o->matrix->account->user), ":", false);
	g_autofree char *link = g_strdup_printf("https://matrix.to/#/%s?via=%s", id, via);

	post_break(o->notice);
	post_add(o->notice, SPAN_TEXT, link);
	send_post(o->matrix, &(struct envelope){ .channel = o->parent, .key = o->key }, o->notice,
	          on_notice_sent, o);
}

static void invite_next(struct opening *o);

/* One player's server, or the limit on invitations to one player, does not hold up the table. */
static void on_invited(void *arg, const struct api_reply *reply)
{
	struct opening *o = arg;

	if (reply->outcome == API_CLOSED ||
	    (reply->outcome == API_LIMITED && reply->wait_ms <= LONGEST_WAIT_FOR_INVITATION_MS)) {
		fail(o, reply);
		return;
	}
	if (reply->outcome == API_REFUSED) {
		log_warning("matrix: cannot invite %s to %s: %s", *o->next_user, o->room_id,
		            reply->why);
	} else if (reply->outcome != API_OK) {
		account_add_request(o->matrix->account, "invite", o->room_id, *o->next_user);
		room_requests_start(o->matrix);
	}
	o->next_user++;
	invite_next(o);
}

static bool needs_invitation(const struct opening *o, const char *user)
{
	const struct room *room = account_find(o->matrix->account, o->room_id);

	return room && is_user_id(user) && !g_hash_table_contains(room->members, user);
}

/* The table's first post waits for this, since its key goes only to those who are invited. */
static void invite_next(struct opening *o)
{
	while (*o->next_user && !needs_invitation(o, *o->next_user))
		o->next_user++;
	if (!*o->next_user) {
		post_notice(o);
		return;
	}
	g_autofree char *path = api_path("/rooms/%s/invite", o->room_id);
	struct api_request request = {
		.method = "POST",
		.path = path,
		.body = json_pack("{ss}", "user_id", *o->next_user),
	};

	api_call(o->matrix->api, &request, on_invited, o);
}

static void on_room(void *arg, struct room *room, const struct api_reply *reply)
{
	struct opening *o = arg;

	if (!room) {
		fail(o, reply);
		return;
	}
	o->room_id = g_strdup(room->id);
	invite_next(o);
}

static json_t *levels_of_moderators(const struct opening *o, const struct room *parent)
{
	json_auto_t *candidates = room_users_with_power(parent);
	json_t *levels = json_object();

	for (char **user = o->users; *user; user++)
		json_array_append_new(candidates, json_string(*user));
	for (size_t i = 0; i < json_array_size(candidates); i++) {
		const char *user = json_string_value(json_array_get(candidates, i));

		if (is_user_id(user) && strcmp(user, o->matrix->account->user) != 0 &&
		    room_power(parent, user) >= o->matrix->settings.moderator_level)
			json_object_set_new(
				levels, user,
				json_integer(MIN(room_power(parent, user), ADMIN_LEVEL)));
	}
	return levels;
}

static json_t *wish_for_room(const struct opening *o)
{
	json_t *state = json_pack("[{ss s{ss s[{ss ss}]}}]", "type", "m.room.join_rules", "content",
	                          "join_rule", "restricted", "allow", "type", "m.room_membership",
	                          "room_id", o->parent);

	if (account_can_encrypt(o->matrix->account))
		json_array_append_new(state, json_pack("{ss s{ss}}", "type", "m.room.encryption",
		                                       "content", "algorithm", ALGORITHM_MEGOLM));
	return json_pack("{ss so}", "name", o->name, "initial_state", state);
}

static void on_start(void *arg, const struct api_reply *reply)
{
	struct opening *o = arg;
	const struct account *account = o->matrix->account;

	if (reply->outcome == API_CLOSED || !account) {
		finish(o, &(struct send_result){ SEND_UNSURE, .why = "not connected" });
		return;
	}
	const struct room *parent = account_find(account, o->parent);

	if (!parent || !parent->joined) {
		finish(o, &(struct send_result){ SEND_UNREACHABLE,
		                                 .why = "the bot is not in that room" });
		return;
	}
	struct new_room new_room = {
		.mark_field = FIELD_TABLE,
		.mark = o->key,
		.wish = wish_for_room(o),
		.levels = levels_of_moderators(o, parent),
	};

	new_room_set_up(o->matrix, &new_room, on_room, o);
}

void table_room_open(struct matrix *matrix, const struct channel_request *request, sent_fn *sent,
                     void *arg)
{
	struct opening *o = g_new(struct opening, 1);

	*o = (struct opening){
		.matrix = matrix,
		.parent = g_strdup(request->parent),
		.name = g_utf8_substring(request->name, 0,
		                         MIN(g_utf8_strlen(request->name, -1), LONGEST_NAME)),
		.key = g_strdup(request->key),
		.users = g_strdupv((char **)request->users),
		.notice = post_copy(request->notice),
		.sent = sent,
		.arg = arg,
	};
	o->next_user = o->users;
	api_later(matrix->api, on_start, o);
}
