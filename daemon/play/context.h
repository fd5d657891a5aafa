/*
 * daemon/play/context.h: one unit of work on a table: a line, a deadline or the computers' moves.
 * It loads the table, gathers what is said, and at its end adds the new state and the items to
 * the open transaction. Nothing leaves it before that.
 */
#pragma once

#include "config/settings.h"
#include "daemon/narration/actions.h"
#include "daemon/narration/nouns.h"
#include "daemon/outbox/outbox.h"
#include "daemon/table/table_cache.h"

/* The surroundings that all contexts on one platform share. */
struct environment {
	const char *platform;
	struct store *store;
	const struct config *config;
	const struct game_ui *const *games; /* ends with NULL */
	const struct ruleset *const *rulesets; /* the same games, as the engine knows them */
	struct outbox *outbox;
	struct table_cache *tables;
	struct counters *counters;
	const uint64_t *seed; /* or NULL */
	int64_t (*now)(void);
	const struct adapter_ops *ops; /* which show what the platform can do */
};

/* A line that tells one player's moves. */
struct move_line {
	int seat; /* NO_SEAT if no further move may join it */
	size_t end; /* the post's length after it */
	struct actions actions;
};

/* A post that the context has gathered, and where it will go. */
struct addressed_item {
	struct address to;
	struct outbox_item *item;
	bool complete; /* nothing more is added to it */
};

#define addressed_item_at(ctx, i) (&g_array_index((ctx)->items, struct addressed_item, i))

GArray *addressed_items_new(void); /* the array frees the items that it holds */

/* A table other than the context's own, at which its work has made it a computer's move. */
struct woken_table {
	int64_t game;
	const struct woken_table *next;
};

/* What the flood guard allows one line, and what the line has done. See cost.h. */
struct spending {
	bool limited; /* false where there is no guard */
	int allowance;
	int light_allowance; /* the part of it that is not heavy use */
	int commands; /* that have been tried */
	int record_lines; /* that it has read, to replay them */
	const char *looks; /* answered since the last other command, or NULL; in the arena */
	bool acted; /* it ran a command that is not a look */
	bool mixes; /* its chain has commands that are not looks */
	bool ran_out; /* before one of its commands */
	bool gives_way; /* the game's posts may overtake its answers */
};

/* What the messages with live buttons showed when the table was loaded. See layout.h. */
struct shown {
	int turn; /* as table_turn() gives it */
	int votes; /* how many were open */
	int offer_count;
	int offers[MAX_OFFERS]; /* the numbers of those that were open */
};

struct context {
	const struct environment *env;
	const struct line *line; /* NULL where nobody spoke */
	struct line_ref *line_ref;
	int64_t now;
	bool unsaved; /* the database cannot be written, so its posts are sent from memory */

	const char *channel; /* the table's, or else the line's; or NULL */
	const char *parent; /* the channel whose thread or room that is, or NULL */
	const char *home; /* whose ladder and presets count: `parent`, or else `channel` */
	struct settings settings; /* of `channel` */
	struct table *table; /* or NULL */
	int seat; /* that the sender owns, or NO_SEAT */
	struct narrator narrator; /* with the public view */
	const struct command *command; /* the one being run */
	const char *args; /* its arguments */
	const char *typed; /* all of it, as it was typed and then folded */
	bool is_trial; /* it is run only to see whether it is refused, so it may skip costly answers
	                */
	bool pressed; /* it came from a button */
	bool chain_broken; /* it was not refused, but did not do what later commands may count on */
	bool withdrew; /* an offer, so the next one from this line takes its place */
	int first_offer; /* the number of the first that this line has made, or 0 */
	bool typed_blind; /* its sender cannot have seen the last dice, card or theft */

	struct post *public; /* for the channel */
	struct move_line last_line; /* of `public` */
	const struct section *section; /* the last of `public`, or NULL; see sections.h */
	bool quiet; /* moves are logged but not told */
	struct post *refusal;
	struct post
		*shortfall; /* what the sender lacks for the refused move, for their eyes only */
	bool refusal_is_secret, mute_refusal;
	struct spending spending;
	GArray *items; /* of struct addressed_item */
	const struct woken_table *woken; /* in the arena */
	int64_t damaged_game; /* the last one that it has set aside, or 0 */

	/* What the end of the context needs to know. */
	char *saved; /* the table as it was loaded */
	const struct duty *duties[MAX_SEATS]; /* as they were then */
	int stamp; /* as it was then */
	struct shown shown;
	struct asked *asked; /* the ways to answer its questions; the narrator owns them */
	unsigned hands_due; /* a bit for each seat that gets its hand */
	bool rolled, traded, changed_board, ask_again, clock_was_reset;
	bool hint_due; /* a worker is to look for the sender's best move */
	bool review_due; /* the sender has joined the queue for one */
	bool table_changed; /* known only once it is saved */
	bool advanced; /* by a move that did not just replace one that was undone */
};

struct context *context_new(const struct environment *env, const struct line *line,
                            struct line_ref *line_ref);
/* Says what is next, saves the table and hands the items to the outbox. */
void context_end(struct context *ctx);
/* The same, but the items join those of `outer`, so that they go if its command is refused. */
void context_end_within(struct context *inner, struct context *outer);
void context_free(struct context *ctx);

void context_enter_channel(struct context *ctx, const char *channel);
/* A table that is damaged is set aside and reported. */
bool context_load_table(struct context *ctx, int64_t id);
/* Marks the game as damaged, and tells the channel. */
void context_set_aside(struct context *ctx, int64_t id);
/* The channel's last game that was won or abandoned, or 0. */
int64_t last_game_in_channel(const struct context *ctx);
bool context_load_last_game(struct context *ctx);
/* Puts `table`, which is new, in the place of the present one. */
void context_set_table(struct context *ctx, const struct table *table);
/* Brings `seat` and `narrator` up to date. Call it whenever the table has changed. */
void context_refresh(struct context *ctx);
/* A narrator that knows what `seat` knows, as the game stands now. */
const struct narrator *narrator_of(struct context *ctx, int seat);
/* The public narrator, for asking `seat` in the way that they play: by typing or by buttons. */
const struct narrator *narrator_to(struct context *ctx, int seat);

/* The item for the channel, or for one user. */
struct outbox_item *channel_item(struct context *ctx);
struct outbox_item *user_item(struct context *ctx, const char *user, const char *name);
/* A new item for the channel, which goes out after those that the context has already. */
struct outbox_item *further_channel_item(struct context *ctx);
/* A context in the home channel of `ctx`, in which nobody spoke. End it within `ctx`. */
struct context *context_beside(const struct context *ctx);
/* Takes `item`, which goes out as it is, after those that the context has already. */
void context_add_item(struct context *ctx, const struct address *to, struct outbox_item *item);
/* For a seat's secrets. With open hands, that is the channel's. */
struct outbox_item *secret_item(struct context *ctx, int seat);
/* For what only the sender asked: it goes back the way that their line came. */
struct outbox_item *reply_item(struct context *ctx);
/* A new item that goes the same way, after that one. */
struct outbox_item *further_reply_item(struct context *ctx);

/* These word the refusal and return false, so that a command can end with `return refuse(...)`. */
#define refuse(ctx, ...) context_refuse(ctx, false, KEY_AND_BLANKS(__VA_ARGS__))
#define refuse_secretly(ctx, ...) context_refuse(ctx, true, KEY_AND_BLANKS(__VA_ARGS__))
bool context_refuse(struct context *ctx, bool secretly, const char *key,
                    const struct blank blanks[]);
/* Adds a sentence for the channel, or for the sender. */
#define announce(ctx, ...) say(&(ctx)->narrator, (ctx)->public, __VA_ARGS__)
#define reply(ctx, ...) say_line(&(ctx)->narrator, reply_item(ctx)->post, __VA_ARGS__)

const char *sender_name(const struct context *ctx);
#define SENDER(ctx, blank) USER_NAME(blank, (ctx)->line->user, sender_name(ctx))
#define SEAT(ctx, blank, seat) PLAYER(&(ctx)->narrator, blank, seat)
