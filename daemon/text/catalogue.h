/*
 * daemon/text/catalogue.h: every sentence that the bot says, whole and with named blanks.
 * The sentences are in the .txt files that the build lists in `sentences`, and are compiled in.
 *
 *     # a comment
 *     points.now = {player} has {points}.
 *     hand.size = {count} {count|card|cards}
 *         An indented line goes on in a new line of the same sentence.
 *
 * {name} is a blank, {name|one|many} chooses by its number, *stars* make bold and `backticks` make
 * code, where a leading ! becomes the channel's prefix. Any thread may read the catalogue.
 */
#pragma once

#include "adapters/post.h"

struct blank {
	const char *name;
	enum { BLANK_TEXT, BLANK_QUOTED, BLANK_MENTION, BLANK_NUMBER, BLANK_POST } type;
	const char *text, *user;
	int number;
	const struct post *post;
};

/* Our own words; a user's words, which stay text; a ping; a number; a phrase made earlier. */
#define TEXT(name, value) ((struct blank){ name, BLANK_TEXT, .text = (value) })
#define QUOTED(name, value) ((struct blank){ name, BLANK_QUOTED, .text = (value) })
#define MENTION(name, id, value) ((struct blank){ name, BLANK_MENTION, (value), (id) })
#define NUMBER(name, value) ((struct blank){ name, BLANK_NUMBER, .number = (value) })
#define PHRASE(name, value) ((struct blank){ name, BLANK_POST, .post = (value) })
/* As QUOTED, for the name of a user who may have no seat and no score. */
#define USER_NAME(name, id, value) ((struct blank){ name, BLANK_QUOTED, (value), (id) })

/* The blanks, ended as the functions below want them. The first argument is the key. */
#define KEY_AND_BLANKS(...) KEY_AND_BLANKS_(__VA_ARGS__, (struct blank){ 0 })
#define KEY_AND_BLANKS_(key, ...) key, ((const struct blank[]){ __VA_ARGS__ })

/* The sentence as it is written, or NULL. */
const char *catalogue_find(const char *key);
/* The same for the key "GROUP.NAME". */
const char *catalogue_find_part(const char *group, const char *name);
/* That key itself, which lasts for good, or NULL if the catalogue lacks it. */
const char *catalogue_key(const char *group, const char *name);
/* As catalogue_find(), but NULL too if the sentence has a blank or a mark. */
const char *catalogue_find_plain(const char *key);
/* As catalogue_find(), but "GAME.KEY" takes the place of "KEY" if the catalogue has it. */
const char *catalogue_find_in(const char *game, const char *key);
/* Adds the sentence to `post`. A missing sentence or blank is a bug, and is logged as critical. */
void catalogue_write(struct post *post, const char *prefix, const char *key,
                     const struct blank blanks[]);
/* The sentence as plain text, which the caller frees: `words("hand.size", NUMBER("count", 3))`. */
#define words(...) catalogue_words(KEY_AND_BLANKS(__VA_ARGS__))
char *catalogue_words(const char *key, const struct blank blanks[]);
