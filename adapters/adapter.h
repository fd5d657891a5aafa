/*
 * adapters/adapter.h: the one interface between the daemon and a chat platform.
 * An adapter moves messages and knows no Catan. Everything here runs on the loop's thread, and
 * strings are valid UTF-8, borrowed for the length of the call.
 */
#pragma once

#include <uv.h>

#include "adapters/form.h"
#include "adapters/post.h"
#include "base/error.h"

/* Something that a person typed or pressed. */
struct line {
	const char *id; /* unique on the platform; one seen before is not played again; or NULL */
	const char *channel; /* NULL in private */
	const char *channel_name; /* as people know it, or NULL */
	const char *parent; /* the channel whose settings this one inherits, or NULL */
	const char *thread; /* where in the channel to answer, or NULL */
	const char *user;
	const char *name; /* the display name, or NULL */
	const char *text; /* a mention of someone reads "<@their id>"; one of the bot is cut off */
	int64_t sent_at; /* Unix milliseconds, or 0 */
	bool addressed; /* surely meant for the bot, so it needs no prefix */
	bool moderator;
	bool late; /* typed while the bot was away */
	bool private_reply; /* can be answered in place for the sender alone, so refusals go to
	                       `user` */
	bool may_open_channel; /* as far as the adapter knows, `open_channel` would work from here
	                        */
	/* The id of the message whose button this was, if only the sender sees that; or NULL. */
	const char *private_message;
};

/* Where a post goes: to a channel, or else privately to a user. */
struct envelope {
	const char *channel, *user; /* exactly one is set */
	const char *thread; /* as the line that caused it had, or NULL */
	const char *cause; /* the id of that line, or NULL */
	const char *key; /* 24 letters and digits; the same whenever this post is sent again */
};

enum send_outcome {
	SEND_DELIVERED,
	SEND_LIMITED, /* surely not delivered; this destination waits `wait_ms` */
	SEND_ALL_LIMITED, /* surely not delivered; the whole platform waits `wait_ms` */
	SEND_UNSURE, /* network or server trouble; the same post comes again after a back-off */
	SEND_FILES_REFUSED, /* the post comes again with words in place of its files */
	SEND_REJECTED, /* this post can never be delivered, but the next might be */
	/*
	 * A channel's posts wait until someone speaks there or the sink hears `reachable`.
	 * A private post is dropped, and the game's channel is told how its owner can get it.
	 */
	SEND_UNREACHABLE,
	/* The message is gone or cannot be edited. If it can be later, that is after `wait_ms`. */
	SEND_NOT_EDITABLE,
};

struct send_result {
	enum send_outcome outcome;
	unsigned wait_ms;
	const char *why; /* for the log, unless delivered */
	/*
	 * Of the message or channel that was made or edited, or NULL. What follows a space in a
	 * message's id is what the adapter needs to reach it, and may differ from time to time.
	 */
	const char *id;
};

/* A change to a message that the bot has sent. */
struct edit {
	const char *message; /* its id */
	const struct post
		*post; /* all that it shall show; if NULL, it only loses its suggestions */
	bool keeps_files; /* unless `post` has some */
};

/* A new thread or room, for one table. */
struct channel_request {
	const char *parent; /* the channel that it belongs to */
	const char *name; /* it may hold what users chose */
	const char *const *users; /* to be added or invited; ends with NULL */
	const struct post *notice; /* for `parent`, where it shows the way to the new channel */
	const char *key; /* as in struct envelope; the same key must not open a second channel */
};

typedef void sent_fn(void *arg, const struct send_result *result);
typedef void done_fn(void *arg);

/* A command, for platforms that list them or complete them as they are typed. */
struct command_info {
	const char *name, *help;
	const char *usage; /* of its arguments; "" if it takes none */
	bool needs_arguments;
	/* Where a platform's list is short, it is a subcommand of `group`, unless that is NULL. */
	const char *group, *group_help;
};

/* A small picture that a platform may show beside the words for a thing. */
struct icon {
	const char *name; /* lower-case letters */
	const char *words[2]; /* for one of the thing, and for several */
};

struct completion {
	char label[100], arguments[100];
};

/*
 * The key of a note that the daemon writes, before any adapter opens, when the database has been
 * restored from a backup. All other notes are then older than what the platform has seen of us. Its
 * value is new each time: the time of that start, in Unix milliseconds. Adapters only read it.
 */
#define NOTE_RESTORED "restored"

/* The daemon's side. One sink serves one adapter, and outlives it. */
struct chat_sink {
	/*
	 * Lines that are heard in one turn of the loop share a commit. Returns false for other
	 * talk, which costs no write.
	 */
	bool (*hear)(struct chat_sink *, const struct line *);
	/* Fills `out` with ways to finish `line`, such as "settle 2", and returns how many. */
	int (*complete)(struct chat_sink *, const struct line *, struct completion *out, int most);
	/* Whether a form should ask for the rest of `line`, instead of it being heard. */
	bool (*form)(struct chat_sink *, const struct line *, struct form *out);
	const struct command_info *commands; /* ends with a NULL name */
	const struct icon *icons; /* the same */
	GBytes *(*draw_icon)(struct chat_sink *, const struct icon *); /* a PNG; the caller's */

	/* Posts the catalogue's sentence `key` through the outbox; `detail` fills its {detail}. */
	void (*tell)(struct chat_sink *, const char *channel, const char *user, const char *key,
	             const char *detail);
	/* The same sentence as plain text, which the caller frees. */
	char *(*phrase)(struct chat_sink *, const char *key, const char *detail);

	/*
	 * The adapter's own notes, such as a sync position. A note is committed with the lines
	 * heard before it, or not at all. A NULL `value` forgets it. The caller frees what `recall`
	 * gives. A note whose key has a user's id as a later word, as in "devices USER", is about
	 * that user, and is erased with them; see also `erase_from_notes`.
	 */
	void (*remember)(struct chat_sink *, const char *key, const char *value);
	char *(*recall)(struct chat_sink *, const char *key);
	/* Commits the notes soon, and then calls the adapter's `notes_saved`. */
	void (*save_notes)(struct chat_sink *);
	/* Whether words go as a picture's caption in `channel`; `usual` unless it has chosen. */
	bool (*wants_captions)(struct chat_sink *, const char *channel, bool usual);
	/* The channels with a lobby or a running game. The caller frees them with g_strfreev(). */
	char **(*busy_channels)(struct chat_sink *);

	/* Online means logged in and caught up. Only then are posts sent and do timers run. */
	void (*online)(struct chat_sink *, bool online);
	/* The bot may post in `channel` again, or no longer may; its table waits meanwhile. */
	void (*reachable)(struct chat_sink *, const char *channel, bool reachable);
	/* `user` is gone from `channel`. */
	void (*departed)(struct chat_sink *, const char *channel, const char *user);
	/* `user` has joined `channel`, perhaps not for the first time. */
	void (*arrived)(struct chat_sink *, const char *channel, const char *user);
	/* A channel goes on under a new id, and its games and settings follow it. */
	void (*moved)(struct chat_sink *, const char *from, const char *to);
	/*
	 * The adapter has stopped for good. `why` says in one sentence what the operator must fix,
	 * or is NULL where input has simply ended.
	 */
	void (*finished)(struct chat_sink *, const char *why);
};

/* A key of the platform's section in the config file. PLATFORM_KEY in the environment beats it. */
struct adapter_key {
	const char *name;
	bool secret; /* never shown; may also come from a file or a systemd credential */
};

/* One line of `settlerd doctor`. `remedy` is NULL where all is well. */
typedef void finding_fn(void *arg, const char *finding, const char *remedy);

/* What an adapter is given for one of the operator's commands. The daemon may be running. */
struct operator_job {
	uv_loop_t *loop; /* the adapter runs it until the job is done */
	GHashTable *settings;
	struct chat_sink *notes; /* has only `recall`, and a `remember` that commits at once */
	finding_fn *report;
	void *arg;
};

/* Each adapter's own struct begins with this. */
struct adapter {
	const struct adapter_ops *ops;
};

struct adapter_ops {
	const char *name; /* of its config section, and of the platform in the database */
	const struct adapter_key *keys; /* ends with a NULL name */
	bool text_board; /* shows the board as tinted text rather than as a picture */
	bool small_pictures; /* some of its clients show a picture only about 200 pixels high */
	bool has_threads; /* what `open_channel` opens is a thread, so any `!new` may open one */
	bool ids_are_names; /* so a user who has not spoken yet can be named without a mention */
	bool has_forms; /* it asks the sink's `form` about each press */
	bool has_countdowns; /* it shows a span's `countdown_to` */
	bool trusted; /* its senders need no flood guard */

	/* Whether `settings`, the values of `keys` by name, make sense. No network. Optional. */
	bool (*check)(GHashTable *settings, struct error *);
	/* The caller owns the result. It copies what it needs of `settings`. */
	struct adapter *(*open)(uv_loop_t *, GHashTable *settings, struct chat_sink *,
	                        struct error *);
	/* Whether this, typed as a mention, has the form of a user's id. NULL if anything has. */
	bool (*is_user_id)(const char *id);
	/* Whether the platform takes this as one message. NULL if it takes any. */
	bool (*fits)(const struct post *);
	/*
	 * Copies what it needs and returns at once. `sent` runs exactly once, later, on the loop.
	 * Each destination has one send under way at a time.
	 */
	void (*send)(struct adapter *, const struct envelope *, const struct post *, sent_fn *sent,
	             void *arg);
	/* As `send`, but it notifies nobody. Optional. */
	void (*edit)(struct adapter *, const struct envelope *, const struct edit *, sent_fn *sent,
	             void *arg);
	/*
	 * As `send`, and the result has the new channel's id. SEND_REJECTED and SEND_UNREACHABLE
	 * both mean that there will be none. Optional.
	 */
	void (*open_channel)(struct adapter *, const struct channel_request *, sent_fn *sent,
	                     void *arg);
	/*
	 * Runs once for every line heard, later, when its effects are on disk, computer players
	 * have had their say and all those posts have been dealt with. Optional.
	 */
	void (*line_done)(struct adapter *, const char *line_id);
	/*
	 * Answers `save_notes`, later. If `on_disk`, every note so far would survive a power cut.
	 * If not, the commit failed, and they go along with the next. Optional.
	 */
	void (*notes_saved)(struct adapter *, bool on_disk);
	/*
	 * Takes a user out of notes whose keys do not name them. `notes` has all of the platform's
	 * by key, and owns its strings. It needs no open adapter. Optional.
	 */
	void (*erase_from_notes)(GHashTable *notes, const char *user);
	/* Runs after that, to drop from memory whatever would be written back. Optional. */
	void (*forget)(struct adapter *, const char *user);
	/* Fails pending sends as unsure, closes its handles, frees itself, then calls `done`. */
	void (*close)(struct adapter *, done_fn *done, void *arg);
	/* Replaces the keys by which the platform's clients know the bot. Optional. */
	void (*reset_identity)(const struct operator_job *);
	/* Tries the settings against the platform, and changes nothing. Optional. */
	void (*diagnose)(const struct operator_job *);
	/* Tries them by sending each kind of message to `channel` and deleting it. Optional. */
	void (*try_channel)(uv_loop_t *loop, GHashTable *settings, const char *channel, GBytes *png,
	                    finding_fn *report, void *arg);
};
