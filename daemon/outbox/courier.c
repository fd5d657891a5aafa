#include "daemon/outbox/courier.h"

#include "base/log.h"
#include "daemon/narration/board_text.h"
#include "daemon/picture/picture.h"

struct courier {
	struct delivery delivery;
	uv_work_t work;
	const struct scene *scene; /* the letter's, or NULL */
	struct picture picture;
	struct error failure; /* of the drawing */
	GPtrArray *parts; /* of struct post: one, unless the board goes in words */
	guint next;
	bool in_words;
};

static void send_next(struct courier *c);

static void finish(struct courier *c, const struct send_result *result)
{
	c->delivery.sent(c->delivery.arg, result);
	g_clear_pointer(&c->parts, g_ptr_array_unref);
	g_bytes_unref(c->picture.png);
	g_free(c);
}

/* Takes `post`. */
static void start(struct courier *c, struct post *post)
{
	const struct adapter *adapter = *c->delivery.adapter;

	g_clear_pointer(&c->parts, g_ptr_array_unref);
	c->parts = post_split(post, adapter ? adapter->ops->fits : NULL);
	c->next = 0;
	send_next(c);
}

static void start_in_words(struct courier *c)
{
	struct post *post = letter_text(c->delivery.letter);

	c->in_words = true;
	if (post->files->len > 0) {
		g_array_set_size(post->files, 0);
		post_break(post);
		catalogue_write(post, "", KEY_AND_BLANKS("trouble.file_refused"));
	}
	if (c->scene) {
		/* The board goes first, so that the post still ends by saying what is next. */
		struct post *board = scene_in_words(c->scene);

		post_break(board);
		post_append(board, post);
		post_free(post);
		post = board;
	}
	start(c, post);
}

static void on_sent(void *arg, const struct send_result *result)
{
	struct courier *c = arg;
	struct send_result passed_on = *result;

	if (result->outcome == SEND_FILES_REFUSED && !c->in_words) {
		log_warning("an upload was refused, so words go instead: %s", result->why);
		start_in_words(c);
		return;
	}
	if (result->outcome == SEND_DELIVERED && ++c->next < c->parts->len) {
		send_next(c);
		return;
	}
	if (result->outcome == SEND_FILES_REFUSED)
		passed_on.outcome = SEND_REJECTED;
	/* Earlier parts have arrived, so the letter must come again as it is, under its key. */
	if (c->next > 0 && (result->outcome == SEND_LIMITED || result->outcome == SEND_ALL_LIMITED))
		passed_on.outcome = SEND_UNSURE;
	finish(c, &passed_on);
}

static void send_next(struct courier *c)
{
	const struct delivery *d = &c->delivery;
	struct adapter *adapter = *d->adapter;
	char key[KEY_LENGTH + 1];
	struct envelope envelope = {
		.channel = d->to.private ? NULL : d->to.name,
		.user = d->to.private ? d->to.name : NULL,
		.thread = d->letter->thread,
		.cause = d->letter->cause,
		.key = key,
	};

	if (!adapter) {
		finish(c, &(struct send_result){ SEND_UNSURE, .why = "the daemon is stopping" });
		return;
	}
	g_strlcpy(key, d->letter->key, sizeof key);
	if (c->next > 0) /* keys are hexadecimal, so this one can be no other letter's */
		g_snprintf(key + KEY_LENGTH - 3, 4, "p%02u", c->next % 100);
	adapter->ops->send(adapter, &envelope, g_ptr_array_index(c->parts, c->next), on_sent, c);
}

static void draw(uv_work_t *work)
{
	struct courier *c = work->data;

	if (!picture_draw(c->scene, &c->picture, &c->failure))
		c->picture.png = NULL;
}

static void on_drawn(uv_work_t *work, int status)
{
	struct courier *c = work->data;

	if (!c->picture.png) {
		log_warning("cannot draw a board, so words go instead: %s", c->failure.text);
		start_in_words(c);
		return;
	}
	struct post *post = letter_text(c->delivery.letter);
	g_autofree char *alt = scene_alt_text(c->scene);

	post_attach(post,
	            &(struct attachment){ (char *)"board.png", (char *)"image/png", alt,
	                                  c->picture.width, c->picture.height, c->picture.png });
	start(c, post);
}

static struct post *with_sketch(const struct courier *c)
{
	struct post *post = post_new(), *text = letter_text(c->delivery.letter);

	picture_sketch(c->scene, post);
	post_break(post);
	post_append(post, text);
	post_free(text);
	return post;
}

void courier_send(const struct delivery *delivery)
{
	struct courier *c = g_new0(struct courier, 1);

	c->delivery = *delivery;
	c->work.data = c;
	c->scene = delivery->letter->scene;
	if (!c->scene)
		start(c, letter_text(delivery->letter));
	else if ((*delivery->adapter)->ops->sketches)
		start(c, with_sketch(c));
	else
		uv_queue_work(delivery->loop, &c->work, draw, on_drawn);
}
