/*
 * tests/unit/daemon/rig.h: the real main loop and database, with a pretended platform and clock.
 * Each call that says something returns once the line is settled.
 */
#pragma once

#include "daemon/loop/main_loop.h"
#include "daemon/table/table.h"

/* A post as the platform got it. */
struct sent {
	char *channel, *user, *thread, *key;
	struct post *post;
	enum send_outcome outcome;
	char *message; /* its id, such as "#3" */
	bool is_edit; /* with an empty post, one that only removes the buttons */
};

struct rig {
	struct adapter adapter; /* first, so that it leads to the rig */
	struct adapter_ops ops; /* may be changed before rig_restart() */
	uv_loop_t loop;
	char *folder, *path;
	struct store *store;
	struct config *config;
	struct main_loop *main_loop;
	struct chat_sink *sink;
	uint64_t seed;
	bool unseeded; /* it has no fixed seed, from the next rig_restart() on */
	bool uncached; /* as in main_loop_setup, from the next rig_restart() on */
	bool serves_at_once; /* after a restart, while its file is still being checked */

	GPtrArray *sent; /* of struct sent: every attempt, until rig_forget() */
	/* Decides each attempt's fate. NULL delivers everything. */
	struct send_result (*judge)(struct rig *, const struct envelope *, const struct post *);
	struct send_result (*judge_edit)(struct rig *, const char *message); /* or else `judge` */
	void *arg;
	bool stalled; /* sends get no answer until rig_settle() after this is cleared */
	bool refuses_threads;

	GQueue answers;
	int messages, threads, lines, unsettled;
};

/* The board goes out as a sketch, which is quick, until `ops.text_board` is cleared. */
struct rig *rig_new(void);
/* The same with its database in a new folder inside `parent`. */
struct rig *rig_new_in(const char *parent);
void rig_free(struct rig *rig);
/* The platform now has edits, forms and countdowns. Its next message is "#1". */
void rig_allow_edits(struct rig *rig);
/* The platform can now open channels, which it calls "thread1", "thread2" and so on. */
void rig_allow_threads(struct rig *rig);
/* Takes the text of a config file. */
void rig_configure(struct rig *rig, const char *text);
/* Stops the main loop without letting it send any more, and starts a new one `down_ms` later. */
void rig_restart(struct rig *rig, int64_t down_ms);

int64_t rig_now(void);
void rig_wait(struct rig *rig, int64_t ms);
/* Sets the time of day forward or back, as an operator might. No time passes. */
void rig_step_clock(struct rig *rig, int64_t ms);
/* Answers the sends that are under way. */
void rig_answer(struct rig *rig);
/* Runs the loop until nothing more happens without time passing. */
void rig_settle(struct rig *rig);
/* Gives the line an id and a time if it has none. This one does not wait. */
void rig_hear(struct rig *rig, struct line line);
void rig_say_in(struct rig *rig, const char *channel, const char *user, const char *text);
void rig_say(struct rig *rig, const char *user, const char *text); /* in the channel "den" */

void rig_forget(struct rig *rig);
/* The plain text of all that was delivered to a channel or user. The caller frees it. */
char *rig_text_to(const struct rig *rig, const char *address);

/* Reads and writes a channel's open table behind the main loop's back, to set up a position. */
struct table *rig_load(struct rig *rig, const char *channel);
struct table *rig_load_game(struct rig *rig, int64_t id); /* which may be over */
void rig_save(struct rig *rig, struct table *t); /* frees it */
/*
 * Starts classic on the beginner board, with `options`, and plays a fixed draft. `users` are
 * separated by spaces, and "bot" seats a computer. Everyone then has an empty hand.
 */
void rig_start_game(struct rig *rig, const char *channel, const char *users, const char *options);
