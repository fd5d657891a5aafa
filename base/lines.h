/*
 * base/lines.h: reads a text file, as people save them, one clean UTF-8 line at a time.
 * It takes UTF-8 and UTF-16, with or without a byte-order mark; LF, CRLF and CR; and a last line
 * without an end. It never reads past the end of a line, so it can hold a conversation on a pipe.
 */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "base/error.h"

enum line_status { LINE_READ, LINE_BAD, LINE_END };

struct lines;

/*
 * `file` is borrowed. A line is refused as soon as it passes `max_bytes`, or twice that in UTF-16.
 * The next call skips the rest of it.
 */
struct lines *lines_new(FILE *file, size_t max_bytes);
void lines_free(struct lines *in); /* accepts NULL */
/* `*line` holds until the next call. After LINE_BAD, `err` has the cause and reading may go on. */
enum line_status lines_next(struct lines *in, const char **line, struct error *err);
/* The number of the line last read, from 1. */
int lines_number(const struct lines *in);
