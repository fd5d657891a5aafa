/* daemon/cli/record_file.h: reads a game record from a file or a pipe, one object at a time. */
#pragma once

#include <jansson.h>

#include "base/lines.h"

/*
 * Runs `read` on the file at `path`, or on standard input for NULL or "-", and returns its result.
 * If the file cannot be opened, it says why and returns `unusable`.
 */
int with_record_file(const char *path, int (*read)(struct lines *), int unusable);
/* Returns LINE_READ with the object of the next line that is not blank. The caller owns it. */
enum line_status record_file_next(struct lines *in, json_t **object, struct error *err);
