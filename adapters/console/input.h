/* adapters/console/input.h: lines from standard input, one at a time, without blocking the loop. */
#pragma once

#include "adapters/adapter.h"
#include "base/lines.h"

/* `text` is the line, or after LINE_BAD what was wrong with it. */
typedef void input_fn(void *arg, enum line_status status, const char *text);

/* Each kind of input begins its own struct with this. */
struct input {
	/* The input's function runs once, later. */
	void (*ask)(struct input *, const char *prompt);
	/* Hides the prompt while something is printed, and brings it back. Optional. */
	void (*hide)(struct input *);
	void (*redraw)(struct input *, const char *prompt);
	/* Drops a question that is still open, frees the input, then calls `done`. */
	void (*close)(struct input *, done_fn *done, void *arg);
};

/* From a pipe or a file. */
struct input *stream_input_new(uv_loop_t *loop, input_fn *on_line, void *arg, struct error *err);
/* From a terminal, with editing, history, and completion of `commands`, which are borrowed. */
struct input *editor_input_new(uv_loop_t *loop, const struct command_info *commands,
                               input_fn *on_line, void *arg, struct error *err);
