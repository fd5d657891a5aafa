/* daemon/loop/platform.h: what the files of host/ share about one platform. */
#pragma once

#include "daemon/loop/flood.h"
#include "daemon/loop/host.h"
#include "daemon/play/sitting.h"

struct platform {
	struct chat_sink sink; /* first, so that a sink leads to its platform */
	struct platform *next;
	struct host *host;
	const struct host_setup *setup;
	const struct adapter_ops *ops;
	struct adapter *adapter; /* NULL before it is open and once it is closing */
	struct venue venue;
	struct flood_guard *flood;
	bool online;

	GQueue receipts; /* one for each line in the open transaction */
	GQueue settled; /* ids that the adapter has yet to hear of */
	/* These go along with every commit until one succeeds. */
	GHashTable *unsaved_ids; /* of lines that a failed commit left unplayed */
	GHashTable *unsaved_notes;
	bool saving_unsaved;

	GHashTable *thoughts; /* by game id */
	uv_timer_t deadline_timer;
	int64_t alive_noted; /* when the database last said that the platform was up */
};

/* sink.c */
extern const struct chat_sink sink_functions;
void tell_unreachable(void *platform, const struct address *to, const struct letter *letter);
/* Runs `visit` in a sitting at the game's table, if that can be loaded. */
void visit_table(struct platform *p, int64_t game, void (*visit)(struct sitting *));
/* Ends and frees the sitting, and has the computers think if they are to move. */
void close_sitting(struct platform *p, struct sitting *s);

/* hearing.c */
bool hear_line(struct chat_sink *sink, const struct line *line);
void hearing_before_commit(struct platform *p);
/* If the commit failed, tells each sender that nothing was done. */
void hearing_after_commit(struct platform *p, bool committed);

/* thinking.c */
void think_after_commit(struct platform *p, const struct sitting *s);
void thinking_after_commit(struct platform *p, bool go_ahead);

/* deadlines.c */
void meet_due_deadlines(struct platform *p);
/* Pushes every deadline back by the time for which the platform has been down. */
void discount_downtime(struct platform *p);
void note_alive(struct platform *p, bool even_if_recent);
void watch_next_deadline(struct platform *p, unsigned not_before_ms);
