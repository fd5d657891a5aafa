/* daemon/loop/platform.h: what the files of main loop/ share about one platform. */
#pragma once

#include "daemon/loop/flood.h"
#include "daemon/loop/main_loop.h"
#include "daemon/play/context.h"

struct platform {
	struct chat_sink sink; /* first, so that a sink leads to its platform */
	struct platform *next;
	struct main_loop *main_loop;
	const struct main_loop_setup *setup;
	const struct adapter_ops *ops;
	struct adapter *adapter; /* NULL before it is open and once it is closing */
	struct environment env;
	struct flood_guard *flood;
	bool online;

	GQueue pending_lines; /* one for each line in the open transaction */
	GQueue settled; /* ids that the adapter has yet to hear of */
	/* These go along with every commit until one succeeds. */
	GHashTable *unsaved_ids; /* of lines that a failed commit left unplayed */
	GHashTable *unsaved_notes;
	bool saving_unsaved;
	bool adapter_awaits_commit;

	GHashTable *ai_jobs; /* by game id */
	uv_timer_t deadline_timer;
	int64_t alive_noted; /* when the database last said that the platform was up */
};

/* sink.c */
extern const struct chat_sink sink_functions;
void tell_unreachable(void *platform, const struct address *to, const struct outbox_item *item);
/* Runs `visit` in a context at the game's table, if that can be loaded. */
void with_table(struct platform *p, int64_t game, void (*visit)(struct context *));
/* Ends and frees the context, and has the computers think if they are to move. */
void close_context(struct platform *p, struct context *ctx);

/* hearing.c */
bool hear_line(struct chat_sink *sink, const struct line *line);
void lines_before_commit(struct platform *p);
/* If the commit failed, tells each sender that nothing was done. */
void lines_after_commit(struct platform *p, bool committed);

/* thinking.c */
void ai_job_add(struct platform *p, const struct context *ctx);
void ai_jobs_after_commit(struct platform *p, bool go_ahead);

/* deadlines.c */
void meet_due_deadlines(struct platform *p);
/* Pushes every deadline back by the time for which the platform has been down. */
void discount_downtime(struct platform *p);
void note_alive(struct platform *p, bool even_if_recent);
void watch_next_deadline(struct platform *p, unsigned not_before_ms);
