/* base/error.h: why something failed, in words. It lives on the caller's stack. */
#pragma once

#include <stdbool.h>

struct error {
	char text[512]; /* valid UTF-8, whatever was formatted into it */
};

/* Both return false, so that a function can end with `return error_set(err, ...)`. */
bool error_set(struct error *err, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Puts the place in front of the cause: "line 3: " and then what `err` already says. */
bool error_prefix(struct error *err, const char *format, ...) __attribute__((format(printf, 2, 3)));
