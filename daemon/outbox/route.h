/* daemon/outbox/route.h: the queue of letters for one destination. Only the outbox uses it. */
#pragma once

#include "daemon/outbox/errand.h"
#include "daemon/outbox/letter.h"
#include "storage/queue.h"

struct route {
	struct outbox *box;
	struct store *store;
	struct address to; /* owns its name */

	/* Each is the id of the last letter that ... */
	int64_t purged; /* ... is deleted for good */
	int64_t purging; /* ... is deleted in the open transaction */
	int64_t dealt_with;
	int64_t doubtful; /* ... may have reached the platform */
	int64_t queued; /* ... may be in the database */
	int64_t merged; /* ... has been compared with the next */
	bool unmerged;

	struct letter *newest; /* the row `newest_id`, so that it need not be parsed; or NULL */
	int64_t newest_id;
	struct letter *letter; /* the one under way, or NULL */
	int64_t letter_id; /* 0 for a notice */
	GQueue notices; /* of struct letter; they go first */
	GQueue claims; /* errands that wait for letters */

	bool paused;
	bool pause_logged; /* since the last post that was delivered */
	int failures; /* in a row */
	int passed_over; /* times that a more urgent route went first, since the last delivery */
	uint64_t not_before; /* in the loop's time */
};

struct route *route_new(struct outbox *box, struct store *store, const struct address *to);
void route_free(struct route *r);

/* Takes `letter`, and adds it to the open transaction. */
void route_add(struct route *r, struct letter *letter, struct errand *errand);
/* Holds `errand` until the letter `id` is dealt with; with an id of 0, until the notices are. */
void route_claim(struct route *r, int64_t id, struct errand *errand);
/* Drops the errands that wait for letters up to `id`. */
void route_release(struct route *r, int64_t id);

void route_merge(struct route *r, bool (*fits)(const struct post *));
void route_purge(struct route *r);
/* Makes the next letter `r->letter`, or returns false if there is none. */
bool route_take(struct route *r);
/* Ends the attempt at `r->letter`, which is either dealt with or stays first in line. */
void route_put_back(struct route *r, bool dealt_with);
