/*
 * daemon/outbox/errand.h: follows one line through all the work that it causes.
 * The commit, the computers' thinking and each post hold a reference. When the last is dropped, the
 * line is settled.
 */
#pragma once

#include <glib.h>

struct errand;

/* At its end, a copy of `line_id`, which may be NULL, joins `settled`. */
struct errand *errand_new(GQueue *settled, const char *line_id);
/* These accept NULL. */
struct errand *errand_hold(struct errand *errand);
void errand_drop(struct errand *errand);
