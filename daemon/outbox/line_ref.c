#include "daemon/outbox/line_ref.h"

struct line_ref {
	GQueue *settled;
	char *line_id;
};

struct line_ref *line_ref_new(GQueue *settled, const char *line_id)
{
	struct line_ref *line_ref = g_rc_box_new(struct line_ref);

	*line_ref = (struct line_ref){ settled, g_strdup(line_id) };
	return line_ref;
}

struct line_ref *line_ref_hold(struct line_ref *line_ref)
{
	return line_ref ? g_rc_box_acquire(line_ref) : NULL;
}

static void settle(void *box)
{
	struct line_ref *line_ref = box;

	g_queue_push_tail(line_ref->settled, line_ref->line_id);
}

void line_ref_drop(struct line_ref *line_ref)
{
	if (line_ref)
		g_rc_box_release_full(line_ref, settle);
}
