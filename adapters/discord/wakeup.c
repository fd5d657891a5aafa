#include "adapters/discord/wakeup.h"

#include <glib.h>

struct wakeup {
	uv_timer_t timer;
	void (*ring)(void *arg);
	void *arg;
};

struct wakeup *wakeup_new(uv_loop_t *loop, void (*ring)(void *arg), void *arg)
{
	struct wakeup *wakeup = g_new0(struct wakeup, 1);

	uv_timer_init(loop, &wakeup->timer);
	wakeup->timer.data = wakeup;
	wakeup->ring = ring;
	wakeup->arg = arg;
	return wakeup;
}

static void on_closed(uv_handle_t *handle)
{
	g_free(handle->data);
}

void wakeup_free(struct wakeup *wakeup)
{
	if (wakeup)
		uv_close((uv_handle_t *)&wakeup->timer, on_closed);
}

static void on_timer(uv_timer_t *timer)
{
	struct wakeup *wakeup = timer->data;

	wakeup->ring(wakeup->arg);
}

void wakeup_in(struct wakeup *wakeup, uint64_t ms)
{
	uv_timer_start(&wakeup->timer, on_timer, ms, 0);
}

void wakeup_cancel(struct wakeup *wakeup)
{
	uv_timer_stop(&wakeup->timer);
}
