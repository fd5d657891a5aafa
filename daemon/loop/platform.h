/* daemon/loop/platform.h: what the files of this folder share about one platform. */
#pragma once

#include "daemon/loop/flood.h"
#include "daemon/loop/main_loop.h"
#include "daemon/play/context.h"

struct request;

/* What deadlines.c keeps. */
struct deadlines {
	uv_timer_t timer;
	int64_t time; /* the time of day that the stored deadlines counted from, ... */
	int64_t monotonic_then; /* ... at this monotonic time, when the platform came or went */
	int64_t uncommitted_shift; /* by how much the open transaction moves them */
	int64_t next_save; /* monotonic; `time` need not be written again before this */
};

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
	GQueue settled; /* ids of lines that are settled, until the adapter has been told */
	/* These go along with every commit until one succeeds. */
	GHashTable *unsaved_ids; /* of lines that a failed commit left unplayed */
	GHashTable *unsaved_notes;
	bool saving_unsaved; /* the open transaction holds both */
	bool adapter_awaits_commit;

	GHashTable *told_of_restore; /* a set of channels that have no table */
	GHashTable *ai_jobs; /* by game id */
	GQueue hint_jobs;
	GQueue review_askers;
	bool may_have_reviews; /* in the stored queue */
	GHashTable *prompts; /* those that a clock waits for, by game id */
	struct deadlines deadlines;
};

/* sink.c */
extern const struct chat_sink sink_functions;
int64_t open_game(const struct platform *p, const char *channel); /* or 0 */
/* For a table whose channel takes posts again. */
void go_on_in_channel(struct context *ctx);
void tell_unreachable(void *platform, const struct address *to, const struct outbox_item *item);
void tell_lost(void *platform, const struct address *to);
/* Runs `visit` in a context at the game's table, if that can be loaded. */
void with_table(struct platform *p, int64_t game, void (*visit)(struct context *));
/* Ends and frees the context, and starts the computers' thinking or a hint if one is due. */
void close_context(struct platform *p, struct context *ctx);

/* moving.c */
void channel_moved(struct chat_sink *sink, const char *from, const char *to);
/* Moves the table that waits at `placeholder`. `channel` is NULL if none could be opened. */
void enter_subchannel(void *platform, const char *placeholder, const char *channel);

/* lines.c */
bool hear_line(struct chat_sink *sink, const struct line *line);
/* Adds `unsaved_ids` and `unsaved_notes` to the transaction, if one is open. */
void lines_before_commit(struct platform *p);
/* If the commit failed, tells each sender that nothing was done. */
void lines_after_commit(struct platform *p, bool committed);

/* guarding.c */
/* Returns whether the sender had some allowance left. */
bool run_guarded(struct platform *p, struct context *ctx, const struct request *request);

/* hint_jobs.c */
void hint_job_add(struct platform *p, const struct context *ctx);
/* Starts again on the hints that the last run did not give. */
void hint_jobs_resume(struct platform *p);
/* Holds `line_ref` until those of them that are for `user` are given. */
void hint_jobs_await(struct platform *p, const char *user, struct line_ref *line_ref);

/* ai_jobs.c */
void ai_job_add(struct platform *p, const struct context *ctx);
/* Starts the jobs that were added since the last commit, or else drops them. */
void ai_jobs_after_commit(struct platform *p, bool go_ahead);

/* prompts.c */
GHashTable *prompts_new(void);
/* Call it once the context has ended, so that its posts are in the outbox. */
void prompts_watch(struct platform *p, const struct context *ctx);
/* Starts the clocks whose prompts have been delivered. */
void prompts_release_clocks(struct platform *p);

/* deadlines.c */
void deadlines_open(struct platform *p);
/* Makes up for downtime and for steps of the clock. Call it before a deadline is read or set. */
void deadlines_follow_clock(struct platform *p);
/* Call it just before `p->online` changes to `online`. */
void deadlines_before_going(struct platform *p, bool online);
/* Writes down how far the deadlines have run, which is where a restart goes on from. */
void deadlines_save_time(struct platform *p, bool even_if_recent);
void deadlines_after_commit(struct platform *p, bool committed);
/* Visits the tables whose deadline has come. */
void deadlines_meet(struct platform *p);
void deadlines_set_timer(struct platform *p, unsigned not_before_ms);
