/* adapters/console/stream.c: a worker waits for each line, since files cannot be polled. */
#include <errno.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "adapters/console/input.h"

enum { MAX_LINE = 1 << 20 };

struct stream {
	struct input input;
	uv_loop_t *loop;
	input_fn *on_line;
	void *arg;

	int stop; /* an eventfd that calls the worker back */
	FILE *file;
	struct lines *lines;
	uv_work_t work;
	bool reading;
	enum line_status status;
	const char *line;
	struct error err;

	done_fn *closed;
	void *closed_arg;
};

static ssize_t read_or_stop(void *cookie, char *buffer, size_t size)
{
	const struct stream *s = cookie;
	struct pollfd fds[] = { { s->stop, POLLIN }, { STDIN_FILENO, POLLIN } };
	ssize_t count;

	do {
		count = poll(fds, G_N_ELEMENTS(fds), -1);
		if (count > 0)
			count = fds[0].revents ? 0 : read(STDIN_FILENO, buffer, size);
	} while (count < 0 && (errno == EINTR || errno == EAGAIN));
	return count;
}

static void read_line(uv_work_t *work)
{
	struct stream *s = work->data;

	s->status = lines_next(s->lines, &s->line, &s->err);
}

static void release(struct stream *s)
{
	done_fn *closed = s->closed;
	void *arg = s->closed_arg;

	lines_free(s->lines);
	fclose(s->file);
	close(s->stop);
	g_free(s);
	closed(arg);
}

static void after_read(uv_work_t *work, int status)
{
	struct stream *s = work->data;

	s->reading = false;
	if (s->closed)
		release(s);
	else
		s->on_line(s->arg, s->status, s->status == LINE_BAD ? s->err.text : s->line);
}

static void ask(struct input *input, const char *prompt)
{
	struct stream *s = (struct stream *)input;

	s->reading = true;
	uv_queue_work(s->loop, &s->work, read_line, after_read);
}

static void close_stream(struct input *input, done_fn *done, void *arg)
{
	struct stream *s = (struct stream *)input;

	s->closed = done;
	s->closed_arg = arg;
	if (s->reading)
		eventfd_write(s->stop, 1);
	else
		release(s);
}

struct input *stream_input_new(uv_loop_t *loop, input_fn *on_line, void *arg, struct error *err)
{
	int stop = eventfd(0, EFD_CLOEXEC);

	if (stop < 0) {
		error_set(err, "cannot wait for standard input: %s", g_strerror(errno));
		return NULL;
	}
	struct stream *s = g_new(struct stream, 1);

	*s = (struct stream){ { ask, .close = close_stream }, loop, on_line, arg, stop };
	s->file = fopencookie(s, "r", (cookie_io_functions_t){ .read = read_or_stop });
	s->lines = lines_new(s->file, MAX_LINE);
	s->work.data = s;
	return &s->input;
}
