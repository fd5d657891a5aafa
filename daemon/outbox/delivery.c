#include "daemon/outbox/delivery.h"

#include "base/log.h"
#include "daemon/narration/board_text.h"
#include "daemon/picture/recap.h"

struct delivery {
	struct delivery_request request;
	uv_work_t work;
	const struct scene *scene; /* the item's, or NULL */
	const struct game_ui *ui; /* of the scene's game */
	struct picture picture;
	struct error failure; /* of the drawing */
	GPtrArray *parts; /* of struct post: one, unless the board goes in words */
	guint next; /* the part to send */
	bool in_words;
};

static void send_next(struct delivery *d);

static void finish(struct delivery *d, const struct send_result *result)
{
	d->request.sent(d->request.arg, result);
	g_clear_pointer(&d->parts, g_ptr_array_unref);
	g_bytes_unref(d->picture.png);
	g_free(d);
}

static bool edits(const struct delivery *d)
{
	return d->request.step->kind != STEP_SEND;
}

/* The caller frees it. */
static struct post *text_of(const struct delivery *d)
{
	g_autoptr(post_t) text = outbox_item_text(d->request.item);
	const struct post *kept = d->request.step->text;

	return kept ? post_joined(kept, text) : g_steal_pointer(&text);
}

/* Takes `post`. */
static void start(struct delivery *d, struct post *post)
{
	const struct adapter *adapter = *d->request.adapter;

	g_clear_pointer(&d->parts, g_ptr_array_unref);
	d->parts = post_split(post, adapter && !edits(d) ? adapter->ops->fits : NULL);
	d->next = 0;
	send_next(d);
}

/* Takes `text`, and returns it with the recap after it, since that gives away how the game ended.
 */
static struct post *with_recap(const struct delivery *d, struct post *text)
{
	g_autoptr(post_t) recap = scene_in_words(d->scene, d->ui);

	post_break(text);
	post_append(text, recap);
	return text;
}

static void start_in_words(struct delivery *d)
{
	struct post *post = text_of(d);

	d->in_words = true;
	if (d->request.words_only)
		g_array_set_size(post->suggestions, 0);
	if (post->files->len > 0) {
		g_array_set_size(post->files, 0);
		post_break(post);
		catalogue_write(post, "", KEY_AND_BLANKS("trouble.file_refused"));
	}
	if (d->scene && !edits(d) && scene_is_recap(d->scene)) {
		post = with_recap(d, post);
	} else if (d->scene && !edits(d)) {
		/* The board goes first, so that the post still ends by saying what is next. */
		struct post *board = scene_in_words(d->scene, d->ui);

		post_break(board);
		post_append(board, post);
		post_free(post);
		post = board;
	}
	start(d, post);
}

static void on_sent(void *arg, const struct send_result *result)
{
	struct delivery *d = arg;
	struct send_result passed_on = *result;

	if (result->outcome == SEND_FILES_REFUSED && !d->in_words) {
		log_warning("an upload was refused, so words go instead: %s", result->why);
		start_in_words(d);
		return;
	}
	if (result->outcome == SEND_DELIVERED && ++d->next < d->parts->len) {
		send_next(d);
		return;
	}
	if (result->outcome == SEND_FILES_REFUSED)
		passed_on.outcome = SEND_REJECTED;
	/* Earlier parts have arrived, so the item must come again as it is, under its key. */
	if (d->next > 0 && (result->outcome == SEND_LIMITED || result->outcome == SEND_ALL_LIMITED))
		passed_on.outcome = SEND_UNSURE;
	finish(d, &passed_on);
}

static void send_next(struct delivery *d)
{
	const struct delivery_request *request = &d->request;
	struct adapter *adapter = *request->adapter;
	char key[KEY_LENGTH + 1];
	struct envelope envelope = {
		.channel = request->to.private ? NULL : request->to.name,
		.user = request->to.private ? request->to.name : NULL,
		.thread = request->item->thread,
		.cause = request->item->cause,
		.key = key,
	};

	if (!adapter) {
		finish(d, &(struct send_result){ SEND_UNSURE, .why = "the daemon is stopping" });
		return;
	}
	g_strlcpy(key, request->item->key, sizeof key);
	if (d->next > 0) /* keys are hexadecimal, so this one can be no other item's */
		g_snprintf(key + KEY_LENGTH - 3, 4, "p%02u", d->next % 100);
	const struct post *post = g_ptr_array_index(d->parts, d->next);
	const struct edit edit = {
		.message = request->step->message,
		.post = request->step->kind == STEP_EDIT ? post : NULL,
		.keeps_files = request->step->text && !d->scene,
	};

	if (edits(d))
		adapter->ops->edit(adapter, &envelope, &edit, on_sent, d);
	else
		adapter->ops->send(adapter, &envelope, post, on_sent, d);
}

static void draw(uv_work_t *work)
{
	struct delivery *d = work->data;
	bool drawn = scene_is_recap(d->scene)
	                     ? recap_draw(d->scene, &d->picture, &d->failure)
	                     : picture_draw(d->scene, d->ui->art, &d->picture, &d->failure);

	if (!drawn)
		d->picture.png = NULL;
}

static void on_drawn(uv_work_t *work, int status)
{
	struct delivery *d = work->data;

	if (!d->picture.png) {
		log_warning("cannot draw a board, so words go instead: %s", d->failure.text);
		start_in_words(d);
		return;
	}
	struct post *post = text_of(d);
	g_autofree char *alt = scene_alt_text(d->scene, d->ui);
	const char *name = scene_is_recap(d->scene) ? "recap.png" : "board.png";

	post_attach(post,
	            &(struct attachment){ (char *)name, (char *)"image/png", alt, d->picture.width,
	                                  d->picture.height, d->picture.png });
	start(d, post);
}

static struct post *with_sketch(const struct delivery *d)
{
	struct post *post = post_new(), *text = text_of(d);

	picture_sketch(d->scene, d->ui->art, post);
	post_break(post);
	post_append(post, text);
	post_free(text);
	return post;
}

void delivery_start(const struct delivery_request *request)
{
	struct delivery *d = g_new0(struct delivery, 1);

	d->request = *request;
	d->work.data = d;
	d->scene = request->step->kind == STEP_REMOVE_BUTTONS ? NULL : request->item->scene;
	if (d->scene)
		d->ui = game_ui_of(request->games, d->scene->view.known.rules);
	if (request->words_only)
		start_in_words(d);
	else if (!d->scene)
		start(d, text_of(d));
	else if ((*request->adapter)->ops->text_board)
		start(d, scene_is_recap(d->scene) ? with_recap(d, text_of(d)) : with_sketch(d));
	else
		uv_queue_work(request->loop, &d->work, draw, on_drawn);
}
