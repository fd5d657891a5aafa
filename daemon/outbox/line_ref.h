/*
 * daemon/outbox/line_ref.h: a counted reference to an incoming line, which shows when all the work
 * that it caused is over. The commit, the computers' thinking and each post hold one. When the last
 * is dropped, the line is "settled".
 */
#pragma once

#include <glib.h>

struct line_ref;

/* When the line is settled, a copy of `line_id`, which may be NULL, is added to `settled`. */
struct line_ref *line_ref_new(GQueue *settled, const char *line_id);
/* These accept NULL. */
struct line_ref *line_ref_hold(struct line_ref *line_ref);
void line_ref_drop(struct line_ref *line_ref);
