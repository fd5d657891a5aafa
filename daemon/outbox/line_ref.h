/*
 * daemon/outbox/line_ref.h: follows one line through all the work that it causes.
 * The commit, the computers' thinking and each post hold a reference. When the last is dropped, the
 * line is settled.
 */
#pragma once

#include <glib.h>

struct line_ref;

/* At its end, a copy of `line_id`, which may be NULL, joins `settled`. */
struct line_ref *line_ref_new(GQueue *settled, const char *line_id);
/* These accept NULL. */
struct line_ref *line_ref_hold(struct line_ref *line_ref);
void line_ref_drop(struct line_ref *line_ref);
