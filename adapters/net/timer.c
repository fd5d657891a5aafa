#include "adapters/net/timer.h"

#include <glib.h>

struct timer {
	uv_timer_t handle;
	void (*fire)(void *arg);
	void *arg;
};

struct timer *timer_new(uv_loop_t *loop, void (*fire)(void *arg), void *arg)
{
	struct timer *timer = g_new0(struct timer, 1);

	uv_timer_init(loop, &timer->handle);
	timer->handle.data = timer;
	timer->fire = fire;
	timer->arg = arg;
	return timer;
}

static void on_closed(uv_handle_t *handle)
{
	g_free(handle->data);
}

void timer_free(struct timer *timer)
{
	if (timer)
		uv_close((uv_handle_t *)&timer->handle, on_closed);
}

static void on_timer(uv_timer_t *handle)
{
	struct timer *timer = handle->data;

	timer->fire(timer->arg);
}

void timer_start(struct timer *timer, uint64_t ms)
{
	uv_timer_start(&timer->handle, on_timer, ms, 0);
}

void timer_stop(struct timer *timer)
{
	uv_timer_stop(&timer->handle);
}
