/* base/json_error.h: says in plain words why Jansson could not read a line of JSON. */
#pragma once

#include <jansson.h>

#include "base/error.h"

/* Gives the cause alone, without its place. `line` is the text that was read. Returns false. */
bool json_error_explain(const json_error_t *fault, const char *line, struct error *err);
