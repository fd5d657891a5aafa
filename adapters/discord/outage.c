#include "adapters/discord/outage.h"

#include "adapters/discord/channel_access.h"
#include "adapters/discord/inbox.h"
#include "adapters/net/timer.h"
#include "base/log.h"

/* Shards may have to start five seconds apart, so one that has yet to start gets longer. */
enum { EVERYONE_WAITS_MS = 5000, NEXT_START_WITHIN_MS = 10000 };

struct outage {
	struct bot *bot;
	const GPtrArray *gateways;
	bool *left_out; /* by shard: the others go on without it */
	struct timer *deadline;
	bool timing;
	guint started; /* how many shards had been live when the deadline was set */
};

static const struct gateway_status *status_of(const struct outage *outage, guint shard)
{
	return gateway_status(outage->gateways->pdata[shard]);
}

static bool is_awaited(const struct outage *outage, guint shard)
{
	return status_of(outage, shard)->state != GATEWAY_LIVE && !outage->left_out[shard];
}

static void set_left_out(struct outage *outage, guint shard, bool left_out)
{
	outage->left_out[shard] = left_out;
	access_shard_changed(outage->bot->access, shard, outage->gateways->len, !left_out);
}

static void review(struct outage *outage)
{
	bool any_live = false, any_awaited = false, any_unstarted = false;
	guint started = 0;

	for (guint i = 0; i < outage->gateways->len; i++) {
		any_live |= status_of(outage, i)->state == GATEWAY_LIVE;
		any_awaited |= is_awaited(outage, i);
		any_unstarted |= is_awaited(outage, i) && !status_of(outage, i)->has_been_live;
		started += status_of(outage, i)->has_been_live;
	}
	if (!any_live || !any_awaited)
		timer_stop(outage->deadline);
	else if (!outage->timing || started > outage->started)
		timer_start(outage->deadline,
		            any_unstarted ? NEXT_START_WITHIN_MS : EVERYONE_WAITS_MS);
	outage->started = started;
	outage->timing = any_live && any_awaited;
	if (any_live && !any_awaited)
		inbox_connected(outage->bot->inbox);
}

static void go_on_without(void *arg)
{
	struct outage *outage = arg;

	outage->timing = false;
	for (guint i = 0; i < outage->gateways->len; i++) {
		if (is_awaited(outage, i)) {
			log_warning("discord: shard %u is still down; the others go on without it",
			            i);
			set_left_out(outage, i, true);
		}
	}
	review(outage);
}

void outage_note_change(struct outage *outage, const struct gateway_status *status)
{
	if (is_awaited(outage, status->shard))
		inbox_disconnected(outage->bot->inbox, status->heard_at);
	review(outage);
}

/* The shard is replaying what it missed, which must be held and played as late. */
void outage_note_event(struct outage *outage, int shard)
{
	if (!outage->left_out[shard])
		return;
	inbox_disconnected(outage->bot->inbox, 0);
	set_left_out(outage, shard, false);
	review(outage);
}

void outage_forget(struct outage *outage)
{
	for (guint i = 0; i < outage->gateways->len; i++) {
		if (outage->left_out[i])
			set_left_out(outage, i, false);
	}
}

struct outage *outage_new(struct bot *bot, const GPtrArray *gateways)
{
	struct outage *outage = g_new0(struct outage, 1);

	outage->bot = bot;
	outage->gateways = gateways;
	outage->left_out = g_new0(bool, gateways->len);
	outage->deadline = timer_new(bot->loop, go_on_without, outage);
	return outage;
}

void outage_free(struct outage *outage)
{
	if (!outage)
		return;
	timer_free(outage->deadline);
	g_free(outage->left_out);
	g_free(outage);
}
