/*
 * daemon/table/table.h: all that a channel's game is beyond its rules: seats, offers, votes,
 * chance. It is a plain struct, which is loaded for each message and saved after it. A member that
 * table_save.c does not know is lost at a restart.
 */
#pragma once

#include "daemon/table/fair_chance.h"
#include "daemon/table/offers.h"
#include "daemon/table/roster.h"
#include "daemon/table/scene.h"
#include "daemon/table/votes.h"

enum phase { PHASE_LOBBY, PHASE_PLAYING, PHASE_WON, PHASE_ABANDONED, PHASE_SHELVED };

/* A clock is held until the prompt that it belongs to has been delivered. */
enum clock_state { CLOCK_STOPPED, CLOCK_RUNNING, CLOCK_REMINDED, CLOCK_RUN_OUT, CLOCK_HELD };

/* What a game's result does on the ladder. An unrated one adds only to games and wins. */
enum counting { COUNTS_RATED, COUNTS_UNRATED, COUNTS_NOT };

enum { LESSONS_BYTES = 512 };

struct tutorial {
	bool on; /* the table is one, so it explains itself and is not rated */
	char given[LESSONS_BYTES]; /* the names of its lessons so far, each followed by a space */
};

/* When `!me autopass on` will end the turn; see daemon/play/deadlines.h. */
struct pending_pass {
	bool is_set, has_clock;
	int64_t lag_ms, clock_lag_ms; /* after the table's stored deadline */
};

/* The table holds on for a player who has time off: see daemon/play/waiting.h. */
struct hold {
	int seat;
	int64_t since, until; /* `until` is 0 where it does not hold */
};

struct table {
	int64_t id;
	char channel_name[NAME_BYTES];
	char thread[ID_BYTES]; /* where in the channel it was last played */
	enum phase phase;
	struct options options;
	struct roster roster;
	struct fair_chance chance;
	struct tutorial tutorial;
	int stamp; /* grows whenever the lobby or the game changes, so that what is stale shows */
	int64_t moved_at; /* when it was opened, or its record last reached a new length */
	enum counting counting;
	bool hosted; /* its seats are reserved, and moderators run it */
	bool in_tournament; /* the one of its home channel; it is hosted too */
	bool follows_prefix; /* it has the channel's prefix, also when that changes */
	bool unreachable; /* the bot cannot post in its channel */
	char barred_user[ID_BYTES]; /* who was removed from the lobby, and cannot join it again */

	/* The rest means something only once the game has started. */
	struct game game;
	int lines; /* in its record */
	int most_lines; /* that the record has had; an undo does not lower it */
	bool started_by_guest; /* by somebody other than its opener */
	int64_t taken_up_at; /* after it was last shelved, or 0 */
	int rolls[13]; /* how often each sum came up */
	struct offers offers;
	struct votes votes;

	int undoer; /* who may take back the last move, or NO_SEAT */
	struct game before_last;
	bool move_undone; /* and none has been made since */

	bool board_changed; /* since the last picture */
	struct places recent;

	bool paused; /* by a player */
	bool paused_by_host; /* as well, so only a moderator resumes it */
	bool asleep; /* because nobody seems to be there */
	struct hold hold;
	int64_t held_until; /* when it last stopped holding on */
	int64_t nudged_at;
	int nudges; /* since the last move */
	enum clock_state clock;
	int64_t used_before_move_ms; /* by whoever may undo; it counts again if they do */
	int64_t extra_time_ms; /* given for the present decision */
	struct pending_pass pass;
	int unanswered; /* time-outs since a person last spoke */
	int64_t blind_before; /* a late move typed before this missed the last chance event */
};

static inline bool table_is_open(const struct table *t)
{
	return t && (t->phase == PHASE_LOBBY || t->phase == PHASE_PLAYING);
}

static inline bool table_has_game(const struct table *t)
{
	return t && t->lines > 0;
}

/* Whether the game goes on by itself: computers move and timers run. */
bool table_is_running(const struct table *t);
/* When the last move was made, or the last time off ended or will end. */
int64_t table_idle_since(const struct table *t);
/* How long the table may go without a move before it counts as deserted. */
int64_t table_patience_ms(const struct table *t);
/* It differs for the lobby, the draft and each turn. */
int table_turn(const struct table *t);
/* A bit for each seat that the game waits for. */
unsigned table_waits_for(const struct table *t);
/* Draws the chance for the decision `m`, plays it and appends what happened to `out`. */
struct verdict table_play(struct table *t, struct move *m, struct events *out);

char *table_save(const struct table *t); /* the caller frees it */
/* Fills in all but the id. */
bool table_load(const struct ruleset *const *games, const char *saved, struct table *out,
                struct error *err);
