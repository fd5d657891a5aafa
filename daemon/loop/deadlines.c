/* One timer for each platform, set for the nearest deadline in the database. */
#include "daemon/loop/platform.h"
#include "daemon/play/clock.h"
#include "storage/games.h"
#include "storage/platforms.h"

/*
 * After a crash, downtime is counted from the last time that the platform was noted alive. So while
 * any deadline runs that is noted once a minute, and players gain at most that much.
 */
enum { ALIVE_EVERY_MS = 60 * 1000, ALIVE_AT_MOST_EVERY_MS = 5000, TABLES_AT_ONCE = 50 };

static const char alive_key[] = "host.alive";

void note_alive(struct platform *p, bool even_if_recent)
{
	int64_t now = p->env.now();
	char digits[24];

	if ((!even_if_recent && now - p->alive_noted < ALIVE_AT_MOST_EVERY_MS) ||
	    store_next_deadline(p->env.store, p->ops->name) == 0)
		return;
	g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, now);
	store_set_note(p->env.store, p->ops->name, alive_key, digits);
	p->alive_noted = now;
}

void discount_downtime(struct platform *p)
{
	g_autofree char *alive = store_note(p->env.store, p->ops->name, alive_key);
	int64_t down_ms = alive ? p->env.now() - g_ascii_strtoll(alive, NULL, 10) : 0;

	/* Lines that are caught up on come in quick succession, and need not each move every
	 * deadline. */
	if (down_ms < 1000 || store_next_deadline(p->env.store, p->ops->name) == 0)
		return;
	store_postpone_deadlines(p->env.store, p->ops->name, down_ms);
	note_alive(p, true);
}

void meet_due_deadlines(struct platform *p)
{
	g_autoptr(GArray) due =
		store_games_due(p->env.store, p->ops->name, p->env.now(), TABLES_AT_ONCE);

	for (guint i = 0; i < due->len; i++)
		with_table(p, g_array_index(due, int64_t, i), meet_deadline);
}

static void on_timer(uv_timer_t *timer)
{
	main_loop_wake(((struct platform *)timer->data)->main_loop);
}

void watch_next_deadline(struct platform *p, unsigned not_before_ms)
{
	int64_t next = p->online ? store_next_deadline(p->env.store, p->ops->name) : 0;

	if (next == 0) {
		uv_timer_stop(&p->deadline_timer);
		return;
	}
	int64_t in_ms = MIN(next - p->env.now(), ALIVE_EVERY_MS);

	uv_timer_start(&p->deadline_timer, on_timer, MAX(in_ms, not_before_ms), 0);
}
