/* adapters/console/paint.h: a post as text for a terminal. */
#pragma once

#include "adapters/console/mode.h"

/*
 * Every line begins with `margin` and ends with a line feed. No control character of the post's
 * gets through. The caller frees the result.
 */
char *paint_post(const struct post *post, const char *margin, const struct screen *screen);
/* What standard output can show, going by the environment. */
struct screen screen_detect(void);
