/*
 * daemon/narration/narrator.h: what sentences are made with: names, a prefix, and one view of the
 * game. A narrator cannot say what its view does not hold, so the public one cannot let a secret
 * slip.
 */
#pragma once

#include "daemon/table/roster.h"
#include "daemon/text/catalogue.h"

/* Strings, posts and lists that a narrator hands out live here, until the whole of it is freed. */
struct arena;

struct narrator {
	struct arena *arena;
	const char *prefix;
	const struct ruleset *rules;
	const struct game_ui *ui;
	const struct roster *roster; /* NULL where there is no table */
	const struct view *view; /* NULL where there is no game */
	const char *command; /* the name of the last one typed, or NULL */
	bool by_buttons; /* it speaks to someone who has pressed one, and need not be told to type
	                  */
};

struct arena *arena_new(void);
void arena_free(struct arena *arena);
/* Takes over `memory`, which came from GLib, and returns it. */
void *arena_own(const struct narrator *n, void *memory);
struct post *arena_post(const struct narrator *n);

/*
 * The key that this game uses for `key`. "GAME.KEY" takes its place in that rule set, and either of
 * them with "@N" after it does so in games of revision N or older. For a narrator that
 * is `by_buttons`, "pressed.KEY" takes the place of whichever of those is chosen.
 */
const char *narrator_key(const struct narrator *n, const char *key);
/* That sentence as it is written, or NULL. */
const char *narrator_find(const struct narrator *n, const char *key);
/* "GROUP.NAME" */
const char *key_of(const struct narrator *n, const char *group, const char *name);
/* "KEY.NAME" if there is such a sentence, and otherwise `key`. `name` may be NULL. */
const char *version_of(const struct narrator *n, const char *key, const char *name);

/* Each takes a key and then blanks: `say(v, post, "lobby.joined", PLAYER(v, "player", seat))`. */
#define say(n, post, ...) narrator_say(n, post, KEY_AND_BLANKS(__VA_ARGS__))
#define say_line(n, post, ...) (post_break(post), say(n, post, __VA_ARGS__))
#define phrase(n, ...) narrator_phrase(n, KEY_AND_BLANKS(__VA_ARGS__))
#define plain(n, ...) narrator_plain(n, KEY_AND_BLANKS(__VA_ARGS__))
/* Adds the sentence, after a space if the line has begun. */
void narrator_say(const struct narrator *n, struct post *post, const char *key,
                  const struct blank blanks[]);
struct post *narrator_phrase(const struct narrator *n, const char *key,
                             const struct blank blanks[]);
const char *narrator_plain(const struct narrator *n, const char *key, const struct blank blanks[]);
const char *post_text(const struct narrator *n, const struct post *post);
/* Adds `more` as narrator_say() adds a sentence. */
void say_post(struct post *post, const struct post *more);

/* Phrases that become "a, b and c". */
struct list;

struct list *list_new(const struct narrator *n);
#define list_add(list, ...) list_add_phrase(list, KEY_AND_BLANKS(__VA_ARGS__))
void list_add_phrase(struct list *list, const char *key, const struct blank blanks[]);
void list_add_post(struct list *list, const struct post *item);
int list_length(const struct list *list);
/* These leave an empty list as an empty post. */
struct post *list_and(const struct list *list);
struct post *list_clauses(const struct list *list); /* "a, b, and c" */
struct post *list_or(const struct list *list);
struct post *list_commas(const struct list *list);
struct post *list_dots(const struct list *list);
