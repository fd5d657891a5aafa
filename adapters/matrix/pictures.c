#include "adapters/matrix/pictures.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/room_send.h"
#include "base/log.h"

enum { HEAD_START_MS = 1000, RETRY_MS = 5000, MOST_FAILURES = 3 };
/* After this a picture competes with words, or a quick table would never see its board. */
#define LONGEST_GIVING_WAY (10 * G_TIME_SPAN_SECOND)

struct pictures {
	GHashTable *by_room;
	int64_t words_until; /* in monotonic time */
};

struct late_picture {
	struct matrix *matrix;
	char *room_id;
	json_t *content;
	int64_t since;
	int failures;
};

struct pictures *pictures_new(void)
{
	struct pictures *pictures = g_new0(struct pictures, 1);

	pictures->by_room = g_hash_table_new(g_str_hash, g_str_equal);
	return pictures;
}

void pictures_free(struct pictures *pictures)
{
	g_hash_table_unref(pictures->by_room);
	g_free(pictures);
}

static bool is_newest(const struct late_picture *picture)
{
	return g_hash_table_lookup(picture->matrix->pictures->by_room, picture->room_id) == picture;
}

static void finish(struct late_picture *picture)
{
	if (is_newest(picture))
		picture_drop(picture->matrix, picture->room_id);
	json_decref(picture->content);
	g_free(picture->room_id);
	g_free(picture);
}

static void on_due(void *arg, const struct api_reply *reply);

static void wait_for(struct late_picture *picture, unsigned wait_ms)
{
	api_call(picture->matrix->api, &(struct api_request){ .delay_ms = wait_ms }, on_due,
	         picture);
}

static void on_sent(void *arg, const struct api_reply *reply)
{
	struct late_picture *picture = arg;

	if (reply->outcome == API_LIMITED) {
		wait_for(picture, reply->wait_ms);
	} else if (reply->outcome == API_TROUBLE && ++picture->failures < MOST_FAILURES) {
		wait_for(picture, RETRY_MS);
	} else {
		if (reply->outcome != API_OK && reply->outcome != API_CLOSED)
			log_info("matrix: dropping a picture for %s: %s", picture->room_id,
			         reply->why);
		finish(picture);
	}
}

static void on_due(void *arg, const struct api_reply *reply)
{
	struct late_picture *picture = arg;
	int64_t until =
		MIN(picture->matrix->pictures->words_until, picture->since + LONGEST_GIVING_WAY);
	int64_t wait_ms = (until - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND;
	struct room_message message = {
		.room_id = picture->room_id,
		.transaction = field_text(picture->content, FIELD_KEY),
		.content = picture->content,
	};

	if (reply->outcome == API_CLOSED || !is_newest(picture))
		finish(picture);
	else if (wait_ms > 0)
		wait_for(picture, wait_ms);
	else
		room_send(picture->matrix, &message, on_sent, picture);
}

void picture_send_later(struct matrix *matrix, const char *room_id, json_t *content,
                        unsigned wait_ms)
{
	struct late_picture *picture = g_new(struct late_picture, 1);

	*picture = (struct late_picture){ matrix, g_strdup(room_id), json_incref(content),
		                          g_get_monotonic_time() };
	g_hash_table_replace(matrix->pictures->by_room, picture->room_id, picture);
	wait_for(picture, wait_ms);
}

void picture_drop(struct matrix *matrix, const char *room_id)
{
	g_hash_table_remove(matrix->pictures->by_room, room_id);
}

void pictures_give_way(struct matrix *matrix, unsigned wait_ms)
{
	matrix->pictures->words_until =
		g_get_monotonic_time() + (wait_ms + HEAD_START_MS) * G_TIME_SPAN_MILLISECOND;
}
