#include "adapters/matrix/clocks.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"

enum {
	CLOSE_MS = 5000, /* a lag below this is the network's, and not the clock's */
	STEADY_MS = 2000,
};

/* Far enough from overflow for any sum. */
static int64_t time_at(const json_t *object, const char *key)
{
	return CLAMP(field_number(object, key), -(1LL << 60), 1LL << 60);
}

static char *note_key(const json_t *event)
{
	return g_strconcat("clock of ", server_of(field_text(event, "sender")), NULL);
}

/* Its `offset` is saved. `lag` is that of the live event that came `at` that time. */
static json_t *clock_of(struct account *account, const json_t *event)
{
	g_autofree char *key = note_key(event);

	if (!json_object_get(account->clocks, key)) {
		json_auto_t *note = note_read(account->sink, key);

		json_object_set_new(account->clocks, key,
		                    json_pack("{sO*}", "offset", json_object_get(note, "offset")));
	}
	return json_object_get(account->clocks, key);
}

static void set_offset(struct account *account, const json_t *event, int64_t lag)
{
	g_autofree char *key = note_key(event);
	json_auto_t *note =
		json_pack("{sI}", "offset", (json_int_t)(ABS(lag) < CLOSE_MS ? 0 : lag));
	json_t *clock = clock_of(account, event);

	if (json_equal(json_object_get(clock, "offset"), json_object_get(note, "offset")))
		return;
	json_object_update(clock, note);
	note_write(account->sink, key, note);
}

/* A backlog comes all at once. Events that come apart with the same lag show a clock that was set.
 */
static bool lag_is_steady(const json_t *clock, int64_t lag, int64_t now)
{
	return json_object_get(clock, "at") && now - time_at(clock, "at") >= CLOSE_MS &&
	       ABS(lag - time_at(clock, "lag")) < STEADY_MS;
}

void clocks_observe(struct account *account, const json_t *event, int64_t now, bool live)
{
	json_t *clock = clock_of(account, event);
	int64_t lag = now - time_at(event, "origin_server_ts"), offset = time_at(clock, "offset");

	if (lag < offset - CLOSE_MS || (live && !json_object_get(clock, "offset")) ||
	    (live && lag > offset + CLOSE_MS && lag_is_steady(clock, lag, now)))
		set_offset(account, event, lag);
	if (live &&
	    (!json_object_get(clock, "at") || ABS(lag - time_at(clock, "lag")) >= STEADY_MS))
		json_object_update_new(
			clock, json_pack("{sI sI}", "at", (json_int_t)now, "lag", (json_int_t)lag));
}

int64_t clocks_sent_at(struct account *account, const json_t *event, int64_t now)
{
	int64_t offset = time_at(clock_of(account, event), "offset");

	return CLAMP(time_at(event, "origin_server_ts") + offset, 1, now - 1);
}
