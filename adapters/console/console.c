#include "adapters/console/console.h"

#include <errno.h>
#include <unistd.h>

#include "adapters/console/attachments.h"
#include "adapters/console/input.h"
#include "adapters/console/paint.h"

/* How a send went, kept until the loop comes round. */
struct pending_result {
	sent_fn *sent;
	void *arg;
	enum send_outcome outcome;
	struct error why;
};

struct console {
	struct adapter adapter;
	struct chat_sink *sink;
	struct console_mode *mode;
	struct input *input;
	struct attachments attachments;
	char *opening;

	uv_idle_t later;
	GQueue results;
	bool started, ended;

	done_fn *closed;
	void *closed_arg;
};

static void end(struct console *c, const char *why)
{
	if (c->ended)
		return;
	c->ended = true;
	c->sink->finished(c->sink, why);
}

static bool flush(struct console *c, struct error *err)
{
	if (fflush(stdout) == 0 && !ferror(stdout))
		return true;
	error_set(err, "cannot write to standard output: %s", g_strerror(errno));
	end(c, err->text);
	return false;
}

static void ask(struct console *c)
{
	struct error err;

	if (flush(c, &err) && !c->ended)
		c->input->ask(c->input, c->mode->prompt);
}

static void line_done(struct adapter *adapter, const char *line_id)
{
	struct console *c = (struct console *)adapter;

	c->mode->end_answer(c->mode);
	ask(c);
}

static bool is_quit(const struct console *c, const char *text)
{
	if (!c->mode->prompt)
		return false;
	g_autofree char *list = c->sink->phrase(c->sink, "console.quit-words", NULL);
	g_auto(GStrv) words = g_strsplit(list, " ", -1);
	g_autofree char *folded = g_utf8_casefold(text, -1);

	return g_strv_contains((const char **)words, folded);
}

static void on_line(void *arg, enum line_status status, const char *text)
{
	struct console *c = arg;

	if (status == LINE_BAD) {
		c->mode->refuse(c->mode, text);
		line_done(&c->adapter, NULL);
	} else if (status == LINE_END || is_quit(c, text)) {
		end(c, NULL);
	} else if (!c->mode->take(c->mode, text)) {
		line_done(&c->adapter, NULL);
	}
}

static void start(struct console *c)
{
	g_auto(GStrv) busy = c->sink->busy_channels(c->sink);

	c->started = true;
	c->sink->online(c->sink, true);
	if (c->mode->prompt && g_strv_contains((const char **)busy, PLAIN_CHANNEL))
		on_line(c, LINE_READ, "status");
	else if (c->opening)
		on_line(c, LINE_READ, c->opening);
	else
		ask(c);
}

static void report_results(struct console *c)
{
	/* Those that come in meanwhile wait for the next turn of the loop. */
	for (guint left = c->results.length; left > 0 && c->results.length > 0; left--) {
		g_autofree struct pending_result *pending = g_queue_pop_head(&c->results);
		struct send_result result = { pending->outcome, .why = pending->why.text };

		pending->sent(pending->arg, &result);
	}
}

static void on_later(uv_idle_t *later)
{
	struct console *c = later->data;

	uv_idle_stop(later);
	if (!c->started)
		start(c);
	report_results(c);
}

static enum send_outcome show(struct console *c, const struct envelope *to, const struct post *post,
                              struct error *err)
{
	g_auto(GStrv) paths = attachments_save(&c->attachments, post, err);

	if (!paths)
		return SEND_FILES_REFUSED;
	if (c->input->hide)
		c->input->hide(c->input);
	c->mode->show(c->mode, to, post, paths);
	if (c->input->redraw)
		c->input->redraw(c->input, c->mode->prompt);
	return flush(c, err) ? SEND_DELIVERED : SEND_UNSURE;
}

static void send_post(struct adapter *adapter, const struct envelope *to, const struct post *post,
                      sent_fn *sent, void *arg)
{
	struct console *c = (struct console *)adapter;
	struct pending_result *pending = g_new0(struct pending_result, 1);

	pending->sent = sent;
	pending->arg = arg;
	pending->outcome = show(c, to, post, &pending->why);
	g_queue_push_tail(&c->results, pending);
	uv_idle_start(&c->later, on_later);
}

static void release(uv_handle_t *later)
{
	struct console *c = later->data;
	done_fn *closed = c->closed;
	void *arg = c->closed_arg;

	c->mode->free(c->mode);
	g_free(c->attachments.folder);
	g_free(c->opening);
	g_free(c);
	closed(arg);
}

static void on_input_closed(void *arg)
{
	uv_close((uv_handle_t *)&((struct console *)arg)->later, release);
}

static void close_console(struct adapter *adapter, done_fn *done, void *arg)
{
	struct console *c = (struct console *)adapter;

	c->started = c->ended = true;
	c->closed = done;
	c->closed_arg = arg;
	report_results(c);
	c->input->close(c->input, on_input_closed, c);
}

static struct adapter *open_console(const struct adapter_ops *ops, uv_loop_t *loop,
                                    GHashTable *settings, struct chat_sink *sink, struct error *err)
{
	struct console *c = g_new0(struct console, 1);
	bool json = g_hash_table_contains(settings, "json");

	if (!json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
		c->input = editor_input_new(loop, sink->commands, on_line, c, err);
	else
		c->input = stream_input_new(loop, on_line, c, err);
	if (!c->input) {
		g_free(c);
		return NULL;
	}
	c->adapter.ops = ops;
	c->sink = sink;
	c->mode = json ? json_mode_new(stdout, sink)
	               : plain_mode_new(stdout, sink, screen_detect(),
	                                g_hash_table_lookup(settings, "user"));
	c->opening = g_strdup(g_hash_table_lookup(settings, "opening"));
	uv_idle_init(loop, &c->later);
	c->later.data = c;
	uv_idle_start(&c->later, on_later);
	return &c->adapter;
}

static struct adapter *open_with_sketches(uv_loop_t *loop, GHashTable *settings,
                                          struct chat_sink *sink, struct error *err)
{
	return open_console(&console_with_sketches, loop, settings, sink, err);
}

static struct adapter *open_with_pictures(uv_loop_t *loop, GHashTable *settings,
                                          struct chat_sink *sink, struct error *err)
{
	return open_console(&console_with_pictures, loop, settings, sink, err);
}

static const struct adapter_key keys[] = { { "json" }, { "user" }, { "opening" }, { NULL } };

#define CONSOLE_OPS \
	.name = "console", .keys = keys, .ids_are_names = true, .trusted = true, \
	.send = send_post, .line_done = line_done, .close = close_console

const struct adapter_ops console_with_sketches = {
	CONSOLE_OPS,
	.text_board = true,
	.open = open_with_sketches,
};

const struct adapter_ops console_with_pictures = {
	CONSOLE_OPS,
	.open = open_with_pictures,
};
