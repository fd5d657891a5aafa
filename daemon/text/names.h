/* daemon/text/names.h: makes what users call themselves and their channels safe to show. */
#pragma once

#include <glib.h>

enum { NAME_BYTES = 160 };

/* One short line with no control characters, direction overrides or backticks. May be empty. */
void name_clean(char out[NAME_BYTES], const char *name);
