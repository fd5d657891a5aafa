/* base/utf8.h: decodes UTF-8, for code that does without GLib. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Returns the character at `*text` and steps past it. At the end, or at a malformed one, it is 0.
 */
uint32_t utf8_take(const char **text);
/* Copies as many whole characters as fit in `size` bytes with the closing zero. */
void utf8_copy_cut(char *out, const char *text, size_t size);
