/*
 * daemon/play/sitting.h: one visit to a table, for a line, a deadline or the computers' moves.
 * It loads the table, gathers what is said, and at its end adds the new state and the letters to
 * the open transaction. Nothing leaves it before that.
 */
#pragma once

#include "config/settings.h"
#include "daemon/narration/deeds.h"
#include "daemon/narration/nouns.h"
#include "daemon/outbox/outbox.h"
#include "daemon/table/table_cache.h"

/* The surroundings that all sittings on one platform share. */
struct venue {
	const char *platform;
	struct store *store;
	const struct config *config;
	struct outbox *outbox;
	struct table_cache *tables;
	struct host_counters *counters;
	const uint64_t *seed; /* or NULL */
	int64_t (*now)(void);
};

/* A line that tells one player's moves. */
struct move_line {
	int seat; /* NO_SEAT if no further move may join it */
	size_t end; /* the post's length after it */
	struct deeds deeds;
};

struct sitting {
	const struct venue *venue;
	const struct line *line; /* NULL where nobody spoke */
	struct errand *errand;
	int64_t now;
	bool late; /* it catches up on the time when the bot was away */

	const char *channel; /* the table's, or else the line's; or NULL */
	struct settings settings; /* of that channel */
	struct table *table; /* or NULL */
	int seat; /* that the sender owns, or NO_SEAT */
	struct voice voice; /* with the public view */
	const struct command *command; /* the one being run */
	bool pressed; /* it came from a button */
	bool chain_broken; /* it was not refused, but did not do what later commands may count on */
	bool withdrew; /* an offer, so the next one from this line takes its place */
	bool typed_blind; /* its sender cannot have seen the last dice, card or theft */

	struct post *public; /* for the channel */
	struct move_line last_line; /* of `public` */
	bool quiet; /* moves are logged but not told */
	struct post *refusal;
	bool refusal_is_secret, mute_refusal;
	GArray *letters;

	/* What the end of the sitting needs to know. */
	char *saved; /* the table as it was loaded */
	const struct duty *duties[MAX_SEATS]; /* as they were then */
	int stamp; /* as it was then */
	unsigned hands_due; /* a bit for each seat that gets its hand */
	bool rolled, ask_again, restart_clock;
};

struct sitting *sitting_new(const struct venue *venue, const struct line *line,
                            struct errand *errand);
/* Says what is next, saves the table and hands the letters to the outbox. */
void sitting_end(struct sitting *s);
void sitting_free(struct sitting *s);

void sitting_enter_channel(struct sitting *s, const char *channel);
/* A table that is damaged is set aside and reported. */
bool sitting_take_table(struct sitting *s, int64_t id);
/* The channel's last game that was won or abandoned, or 0. */
int64_t last_game_in_channel(const struct sitting *s);
bool sitting_take_last_game(struct sitting *s);
/* Puts `table`, which is new, in the place of the present one. */
void sitting_lay_table(struct sitting *s, const struct table *table);
/* Brings `seat` and `voice` up to date. Call it whenever the table has changed. */
void sitting_refresh(struct sitting *s);
/* A voice that knows what `seat` knows, as the game stands now. */
const struct voice *voice_of(struct sitting *s, int seat);

/* The letter for the channel, or for one user. */
struct letter *channel_letter(struct sitting *s);
struct letter *user_letter(struct sitting *s, const char *user, const char *name);
/* For a seat's secrets. With open hands, that is the channel's. */
struct letter *secret_letter(struct sitting *s, int seat);
/* For what only the sender asked: it goes back the way that their line came. */
struct letter *reply_letter(struct sitting *s);

/* These word the refusal and return false, so that a command can end with `return refuse(...)`. */
#define refuse(s, ...) sitting_refuse(s, false, KEY_AND_BLANKS(__VA_ARGS__))
#define refuse_secretly(s, ...) sitting_refuse(s, true, KEY_AND_BLANKS(__VA_ARGS__))
bool sitting_refuse(struct sitting *s, bool secretly, const char *key, const struct blank blanks[]);
/* Adds a sentence for the channel, or for the sender. */
#define announce(s, ...) say(&(s)->voice, (s)->public, __VA_ARGS__)
#define reply(s, ...) say_line(&(s)->voice, reply_letter(s)->post, __VA_ARGS__)

const char *sender_name(const struct sitting *s);
#define SENDER(s, blank) QUOTED(blank, sender_name(s))
#define SEAT(s, blank, seat) PLAYER(&(s)->voice, blank, seat)
