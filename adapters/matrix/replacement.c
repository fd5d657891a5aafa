#include "adapters/matrix/replacement.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/new_room.h"

enum { MOST_INVITEES = 8 };

struct replacement {
	struct account *account;
	char *old_id, *user;
	api_reply_fn *done;
	void *arg;
};

/* The players of a game are among those who have spoken. */
static void invite_speakers(const struct replacement *r, const struct room *old, const char *new_id)
{
	GHashTableIter members;
	void *user, *member;
	int count = 1;

	g_hash_table_iter_init(&members, old->members);
	while (g_hash_table_iter_next(&members, &user, &member)) {
		if (((struct member *)member)->spoke_at > 0 && strcmp(user, r->user) != 0 &&
		    count++ < MOST_INVITEES)
			account_add_request(r->account, "invite", new_id, user);
	}
}

static void on_room(void *arg, struct room *room, const struct api_reply *reply)
{
	struct replacement *r = arg;
	struct account *account = r->account;
	const struct room *old = account_find(account, r->old_id);

	if (room) {
		account_add_request(account, "invite", room->id, r->user);
		if (old && account_is_busy_in(account, r->old_id)) {
			invite_speakers(r, old, room->id);
			account->sink->moved(account->sink, r->old_id, room->id);
		}
	}
	r->done(r->arg, reply);
	g_free(r->old_id);
	g_free(r->user);
	g_free(r);
}

void replacement_set_up(struct matrix *matrix, const char *old_id, const char *user,
                        api_reply_fn *done, void *arg)
{
	struct chat_sink *sink = matrix->sink;
	g_autofree char *name = sink->phrase(sink, "matrix.table.name", NULL);
	g_autofree char *topic = sink->phrase(sink, "matrix.table.topic", NULL);
	struct replacement r = { matrix->account, g_strdup(old_id), g_strdup(user), done, arg };
	struct new_room new_room = {
		.mark_field = FIELD_REPLACES,
		.mark = old_id,
		.wish = json_pack("{ss ss}", "name", name, "topic", topic),
		.levels = json_pack("{si}", user, ADMIN_LEVEL),
	};

	new_room_set_up(matrix, &new_room, on_room, g_memdup2(&r, sizeof r));
}
