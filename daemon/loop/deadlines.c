/*
 * The tables' deadlines, and one timer for each platform that is set for the nearest.
 *
 * A deadline is stored as a time of day, but only time for which the platform is online brings it
 * nearer. So when the platform has been down, or the system's clock has been set, all deadlines are
 * moved by the difference.
 */
#include "daemon/loop/platform.h"
#include "daemon/play/clock.h"
#include "storage/games.h"
#include "storage/platforms.h"

enum {
	/* While any deadline exists. A crash gives players at most this much more time. */
	SAVE_TIME_EVERY_MS = 60 * 1000,
	SAVE_TIME_AT_MOST_EVERY_MS = 5000,
	/* Commands that are caught up on come in quick succession, and need not each move them. */
	SMALLEST_SHIFT_MS = 1000,
	TABLES_AT_ONCE = 50,
};

static const char saved_time_key[] = "host.alive";

/* The time of day as the stored deadlines have it. */
static int64_t deadline_time(const struct platform *p)
{
	const struct deadlines *d = &p->deadlines;

	return d->time + (p->online ? p->setup->monotonic() - d->monotonic_then : 0);
}

void deadlines_open(struct platform *p)
{
	g_autofree char *saved = store_note(p->env.store, p->ops->name, saved_time_key);

	p->deadlines.time = saved ? g_ascii_strtoll(saved, NULL, 10) : p->env.now();
	uv_timer_init(p->setup->loop, &p->deadlines.timer);
	p->deadlines.timer.data = p;
}

void deadlines_save_time(struct platform *p, bool even_if_recent)
{
	struct deadlines *d = &p->deadlines;
	int64_t now = p->setup->monotonic();
	char digits[24];

	if ((!even_if_recent && now < d->next_save) ||
	    store_next_deadline(p->env.store, p->ops->name) == 0)
		return;
	g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, deadline_time(p));
	store_set_note(p->env.store, p->ops->name, saved_time_key, digits);
	d->next_save = now + SAVE_TIME_AT_MOST_EVERY_MS;
}

void deadlines_follow_clock(struct platform *p)
{
	struct deadlines *d = &p->deadlines;
	int64_t shift = p->env.now() - deadline_time(p);

	if (ABS(shift) < SMALLEST_SHIFT_MS)
		return;
	d->time += shift;
	d->next_save = 0;
	if (store_next_deadline(p->env.store, p->ops->name) == 0)
		return;
	store_postpone_deadlines(p->env.store, p->ops->name, shift);
	d->uncommitted_shift += shift;
}

void deadlines_before_going(struct platform *p, bool online)
{
	p->deadlines.time = deadline_time(p);
	p->deadlines.monotonic_then = p->setup->monotonic();
	if (online)
		deadlines_follow_clock(p);
	else
		deadlines_save_time(p, true);
}

void deadlines_after_commit(struct platform *p, bool committed)
{
	struct deadlines *d = &p->deadlines;

	if (!committed) {
		d->time -= d->uncommitted_shift;
		d->next_save = 0;
	}
	d->uncommitted_shift = 0;
}

void deadlines_meet(struct platform *p)
{
	deadlines_follow_clock(p);
	g_autoptr(GArray) due =
		store_games_due(p->env.store, p->ops->name, p->env.now(), TABLES_AT_ONCE);

	for (guint i = 0; i < due->len; i++)
		with_table(p, g_array_index(due, int64_t, i), meet_deadline);
}

static void on_timer(uv_timer_t *timer)
{
	main_loop_wake(((struct platform *)timer->data)->main_loop);
}

void deadlines_set_timer(struct platform *p, unsigned not_before_ms)
{
	int64_t next = p->online ? store_next_deadline(p->env.store, p->ops->name) : 0;

	if (next == 0) {
		uv_timer_stop(&p->deadlines.timer);
		return;
	}
	int64_t in_ms = MIN(next - p->env.now(), SAVE_TIME_EVERY_MS);

	uv_timer_start(&p->deadlines.timer, on_timer, MAX(in_ms, not_before_ms), 0);
}
