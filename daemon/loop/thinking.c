/* Computers think on a worker, on a copy of the table. Then their moves go in like anyone's. */
#include "base/log.h"
#include "daemon/loop/platform.h"
#include "daemon/play/play.h"
#include "daemon/table/computer.h"

struct thought {
	uv_work_t work;
	struct platform *platform;
	int64_t game;
	int stamp; /* of the table that it is about */
	bool started, late;
	struct errand *errand; /* of the latest line that waits for it, or NULL */
	struct table copy;
	struct plan plan;
};

static void thought_free(struct thought *t)
{
	errand_drop(t->errand);
	g_free(t);
}

void think_after_commit(struct platform *p, const struct sitting *s)
{
	struct thought *t = g_hash_table_lookup(p->thoughts, &s->table->id);

	if (!t) {
		t = g_new0(struct thought, 1);
		t->work.data = t;
		t->platform = p;
		t->game = s->table->id;
		g_hash_table_insert(p->thoughts, &t->game, t);
	}
	if (s->errand) {
		errand_drop(t->errand);
		t->errand = errand_hold(s->errand);
	}
	t->late |= s->late;
	if (!t->started) {
		t->copy = *s->table;
		t->stamp = s->table->stamp;
	}
}

static void think(uv_work_t *work)
{
	struct thought *t = work->data;

	computer_plan(&t->copy, &t->plan);
}

/* Someone may have taken a seat back meanwhile. */
static bool is_still_computers(const struct table *table, const struct move *m)
{
	unsigned seats = seat_bit(m->seat) | (m->rule == &move_trade ? seat_bit(m->other) : 0);

	return table_is_lively(table) && !(seats & roster_people(&table->roster));
}

static void play_plan(struct sitting *s, const struct plan *plan)
{
	if (plan->count == 0 && computer_is_due(s->table)) {
		log_error("game %" G_GINT64_FORMAT ": a computer player is stuck", s->table->id);
		announce(s, "trouble.computer_stuck");
		s->table->asleep = true;
	}
	for (const struct move *m = plan->moves; m < plan->moves + plan->count; m++) {
		if (!is_still_computers(s->table, m) || !play(s, *m))
			break;
	}
	s->rolled = false; /* that was no person's roll */
	play_what_is_automatic(s);
}

static void on_thought(uv_work_t *work, int status)
{
	struct thought *t = work->data;
	struct platform *p = t->platform;
	struct sitting *s = sitting_new(&p->venue, NULL, t->errand);

	g_hash_table_remove(p->thoughts, &t->game);
	s->late = t->late;
	if (p->adapter && sitting_take_table(s, t->game) && s->table->stamp == t->stamp)
		play_plan(s, &t->plan);
	close_sitting(p, s);
	thought_free(t);
}

/* A thought that is dropped is not lost for good: the table's deadline brings it back. */
void thinking_after_commit(struct platform *p, bool go_ahead)
{
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, p->thoughts);
	for (struct thought *t; g_hash_table_iter_next(&iter, NULL, (void **)&t);) {
		if (t->started)
			continue;
		t->started = go_ahead;
		if (go_ahead) {
			uv_queue_work(p->setup->loop, &t->work, think, on_thought);
		} else {
			g_hash_table_iter_remove(&iter);
			thought_free(t);
		}
	}
}
