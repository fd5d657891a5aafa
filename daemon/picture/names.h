/* daemon/picture/names.h: players' names, made fit for one line of a picture or a terminal. */
#pragma once

#include "daemon/picture/picture.h"

/*
 * Valid UTF-8 without line breaks, control characters, direction overrides or towers of accents.
 * Where nothing is left, it is `otherwise`. The caller frees it.
 */
char *name_for_one_line(const char *given, const char *otherwise);
/* The same for a seat, which otherwise goes by its colour. */
char *shown_name(const struct scene *scene, int seat);
/* What stands for the seat in the sketch: the first letter of its colour. */
char owner_letter(const struct scene *scene, int seat);
