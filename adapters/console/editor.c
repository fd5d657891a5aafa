/* adapters/console/editor.c: libedit on the event loop, fed one key at a time. */
#include <fcntl.h>
#include <histedit.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "adapters/console/input.h"

enum { HISTORY_LINES = 500, CONTROL_D = 4, SEQUENCE_WITHIN_TENTHS = 1 };

struct editor {
	struct input input;
	const struct command_info *commands;
	input_fn *on_line;
	void *arg;

	EditLine *line;
	History *history;
	uv_poll_t keys;
	uv_signal_t suspending, continuing;
	int open_handles;
	char *prompt; /* NULL while no line is asked for */

	done_fn *closed;
	void *closed_arg;
};

static struct editor *editor_of(EditLine *line)
{
	struct editor *e;

	el_get(line, EL_CLIENTDATA, &e);
	return e;
}

static const char *give_prompt(EditLine *line)
{
	const char *prompt = editor_of(line)->prompt;

	return prompt ? prompt : "";
}

/* Tab finishes the name of a command, as far as all that fit agree. */
static unsigned char complete(EditLine *line, int key)
{
	const LineInfo *info = el_line(line);
	const char *word = info->cursor;
	g_autofree char *common = NULL;

	while (word > info->buffer && g_ascii_isalpha(word[-1]))
		word--;
	size_t typed = info->cursor - word;

	for (const struct command_info *c = editor_of(line)->commands; c->name; c++) {
		size_t same = 0;

		if (g_ascii_strncasecmp(c->name, word, typed) != 0)
			continue;
		if (!common)
			common = g_strconcat(c->name, " ", NULL);
		while (common[same] && common[same] == c->name[same])
			same++;
		common[same + (common[same] == ' ' && !c->name[same])] = '\0';
	}
	return common && el_insertstr(line, common + typed) == 0 ? CC_REFRESH : CC_ERROR;
}

static void stop_asking(struct editor *e)
{
	uv_poll_stop(&e->keys);
	el_set(e->line, EL_UNBUFFERED, 0);
	g_clear_pointer(&e->prompt, g_free);
}

static void on_key(uv_poll_t *keys, int status, int events)
{
	struct editor *e = keys->data;
	int count = 0;
	const char *buffer = status < 0 ? NULL : el_gets(e->line, &count);
	/* Only `count` bytes are the line so far; after them comes what is left of an older one. */
	g_autofree char *so_far =
		buffer && count > 0 ? g_utf8_make_valid(buffer, count) : g_strdup("");
	/* libedit gives -1 also for any key that leaves the line empty, like Backspace. */
	bool hung_up = status < 0 || events & UV_DISCONNECT || (count < 0 && !isatty(STDIN_FILENO));
	bool ended = hung_up || *so_far == CONTROL_D;

	if (!ended && !g_str_has_suffix(so_far, "\n"))
		return;
	const char *text = ended ? "" : g_strstrip(so_far);

	stop_asking(e);
	if (ended)
		putchar('\n');
	if (*text)
		history(e->history, &(HistEvent){ 0 }, H_ENTER, text);
	e->on_line(e->arg, ended ? LINE_END : LINE_READ, text);
}

/*
 * libedit reads on after a key that may begin a sequence, such as Esc, and the loop stands still
 * meanwhile. So the terminal is told to give up on a read that gets nothing.
 */
static void take_terminal(struct editor *e)
{
	struct termios modes;

	el_resize(e->line);
	el_set(e->line, EL_PREP_TERM, 1);
	if (tcgetattr(STDIN_FILENO, &modes) != 0)
		return;
	modes.c_cc[VMIN] = 0;
	modes.c_cc[VTIME] = SEQUENCE_WITHIN_TENTHS;
	tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static void ask(struct input *input, const char *prompt)
{
	struct editor *e = (struct editor *)input;

	e->prompt = g_strdup(prompt);
	take_terminal(e);
	el_set(e->line, EL_UNBUFFERED, 1);
	uv_poll_start(&e->keys, UV_READABLE | UV_DISCONNECT, on_key);
}

static void hide(struct input *input)
{
	if (((struct editor *)input)->prompt)
		fputs("\r\033[K", stdout);
}

static void redraw(struct input *input, const char *prompt)
{
	struct editor *e = (struct editor *)input;

	if (!e->prompt)
		return;
	g_free(e->prompt);
	e->prompt = g_strdup(prompt);
	el_set(e->line, EL_REFRESH);
}

/* The shell has set the terminal up in its own way, and has written to it. */
static void on_continue(uv_signal_t *handle, int number)
{
	struct editor *e = handle->data;

	if (!e->prompt)
		return;
	el_set(e->line, EL_PREP_TERM, 0);
	take_terminal(e);
	hide(&e->input);
	el_set(e->line, EL_REFRESH);
}

/* Ctrl-Z. The shell gets the terminal back as it was. */
static void on_suspend(uv_signal_t *handle, int number)
{
	struct editor *e = handle->data;

	el_set(e->line, EL_PREP_TERM, 0);
	uv_signal_stop(handle);
	raise(SIGTSTP);
	uv_signal_start(handle, on_suspend, SIGTSTP);
	on_continue(handle, SIGCONT); /* without a shell, nothing stops and no SIGCONT comes */
}

static void watch_signal(struct editor *e, uv_signal_t *handle, uv_signal_cb callback, int number)
{
	uv_signal_init(e->keys.loop, handle);
	handle->data = e;
	e->open_handles++;
	uv_signal_start(handle, callback, number);
}

static void release(uv_handle_t *handle)
{
	struct editor *e = handle->data;

	if (--e->open_handles > 0)
		return;
	e->closed(e->closed_arg);
	g_free(e);
}

static void close_editor(struct input *input, done_fn *done, void *arg)
{
	struct editor *e = (struct editor *)input;

	hide(input);
	stop_asking(e);
	el_end(e->line);
	history_end(e->history);
	e->closed = done;
	e->closed_arg = arg;
	uv_close((uv_handle_t *)&e->keys, release);
	uv_close((uv_handle_t *)&e->suspending, release);
	uv_close((uv_handle_t *)&e->continuing, release);
}

static void set_up_line(struct editor *e)
{
	e->history = history_init();
	history(e->history, &(HistEvent){ 0 }, H_SETSIZE, HISTORY_LINES);
	history(e->history, &(HistEvent){ 0 }, H_SETUNIQUE, 1);
	e->line = el_init("settlerd", stdin, stdout, stderr);
	el_set(e->line, EL_CLIENTDATA, e);
	el_set(e->line, EL_PROMPT, give_prompt);
	el_set(e->line, EL_EDITOR, "emacs");
	el_set(e->line, EL_HIST, history, e->history);
	el_set(e->line, EL_ADDFN, "complete", "Finish a command's name", complete);
	el_set(e->line, EL_BIND, "^I", "complete", NULL);
	el_set(e->line, EL_BIND, "^V", "ed-unassigned", NULL); /* it would wait for a key */
	el_set(e->line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
	el_set(e->line, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
}

struct input *editor_input_new(uv_loop_t *loop, const struct command_info *commands,
                               input_fn *on_line, void *arg, struct error *err)
{
	struct editor *e = g_new(struct editor, 1);
	int flags = fcntl(STDIN_FILENO, F_GETFL);

	*e = (struct editor){ { ask, hide, redraw, close_editor }, commands, on_line, arg };
	int status = uv_poll_init(loop, &e->keys, STDIN_FILENO);

	if (status < 0) {
		error_set(err, "cannot read the terminal: %s", uv_strerror(status));
		g_free(e);
		return NULL;
	}
	/* libuv has made the terminal non-blocking, for our output and for the shell too. */
	fcntl(STDIN_FILENO, F_SETFL, flags);
	e->keys.data = e;
	e->open_handles = 1;
	watch_signal(e, &e->suspending, on_suspend, SIGTSTP);
	watch_signal(e, &e->continuing, on_continue, SIGCONT);
	set_up_line(e);
	return &e->input;
}
