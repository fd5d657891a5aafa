#include "daemon/outbox/errand.h"

struct errand {
	GQueue *settled;
	char *line_id;
};

struct errand *errand_new(GQueue *settled, const char *line_id)
{
	struct errand *errand = g_rc_box_new(struct errand);

	*errand = (struct errand){ settled, g_strdup(line_id) };
	return errand;
}

struct errand *errand_hold(struct errand *errand)
{
	return errand ? g_rc_box_acquire(errand) : NULL;
}

static void settle(void *box)
{
	struct errand *errand = box;

	g_queue_push_tail(errand->settled, errand->line_id);
}

void errand_drop(struct errand *errand)
{
	if (errand)
		g_rc_box_release_full(errand, settle);
}
