/* base/utf8.h: decodes UTF-8, for code that does without GLib. */
#pragma once

#include <stdint.h>

/* Returns the character at `*text` and steps past it. At the end, or at a malformed one, it is 0.
 */
uint32_t utf8_take(const char **text);
