/*
 * adapters/post.h: what the bot says, as structure rather than markup.
 * A post owns all that it holds. Each adapter escapes every span for its platform.
 */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/json_writer.h"

enum span_style {
	SPAN_TEXT, /* may hold line breaks */
	SPAN_BOLD,
	SPAN_CODE, /* a command to type; never holds a backtick or a line break */
	SPAN_BLOCK, /* fixed-width lines; neighbouring ones make one block */
	SPAN_QUOTED, /* what a user chose, such as a name: it must not ping, format or link */
	SPAN_MENTION, /* pings `user`; `text` is their name, and as untrusted as SPAN_QUOTED */
};

struct span {
	enum span_style style;
	char *text;
	char *user; /* whose name the text is, where that is known, so that it can be erased */
	uint32_t tint; /* 0xRRGGBB for terminals, or 0 for none */
	int64_t countdown_to; /* in Unix seconds, or 0; a live countdown may replace `text` */
	char *data; /* a JSON object that tells programs what the text from here on says, or NULL */
};

struct attachment {
	char *name, *media_type;
	char *alt; /* what it shows, for those who cannot see it */
	int width, height; /* 0 unless it is a picture */
	GBytes *data;
};

/* A next step that a platform may offer as a button, a menu entry or a reaction. */
struct suggestion {
	char *label;
	char *command; /* opaque, at most 100 bytes; comes back as the text of an addressed line */
	char *emoji; /* or NULL; those that have one are worth a reaction */
	char *menu; /* or NULL; neighbours that share this title belong in one menu */
};

/* Others may read and shorten these arrays. Only the functions below add to them. */
struct post {
	GArray *spans; /* of struct span */
	GArray *files; /* of struct attachment */
	GArray *suggestions; /* of struct suggestion, the most useful first */
};

#define post_span(post, i) (&g_array_index((post)->spans, struct span, i))
#define post_file(post, i) (&g_array_index((post)->files, struct attachment, i))
#define post_suggestion(post, i) (&g_array_index((post)->suggestions, struct suggestion, i))

struct post *post_new(void);
struct post *post_copy(const struct post *post);
void post_free(struct post *post); /* accepts NULL */
typedef struct post post_t; /* only for g_autoptr() */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(post_t, post_free)
void post_clear(struct post *post);
bool post_is_empty(const struct post *post);
size_t post_length(const struct post *post); /* of its spans' text, in bytes */
/* Takes back the text that was added since the post had that length. */
void post_cut(struct post *post, size_t length);

/* All of these copy what they are given. */
void post_add(struct post *post, enum span_style style, const char *text);
void post_add_bytes(struct post *post, enum span_style style, const char *text, size_t length);
void post_add_span(struct post *post, const struct span *span);
void post_mention(struct post *post, const char *user, const char *name);
void post_attach(struct post *post, const struct attachment *file);
void post_attach_text(struct post *post, const char *name, const char *media_type,
                      const char *text);
void post_suggest(struct post *post, const char *label, const char *command, const char *emoji,
                  const char *menu);
/* Adds the spans and files of `more`. Its suggestions, if it has any, replace those of `post`. */
void post_append(struct post *post, const struct post *more);
/* Starts a new line, unless the post is at the start of one. */
void post_break(struct post *post);
/* As post_append(), from a new line on. `more` may be NULL. */
void post_append_lines(struct post *post, const struct post *more);
/* A new post with the lines of both. `second` may be NULL. */
struct post *post_joined(const struct post *first, const struct post *second);
/* A new post with only the text between those lengths, less line breaks and spaces at its ends. */
struct post *post_excerpt(const struct post *post, size_t from, size_t to);

bool post_has_mention(const struct post *post);
/* The text without any markup but backticks around code. The caller frees it. */
char *post_plain(const struct post *post);

/* Takes `post`, and returns it cut into posts that `fits` allows, at line ends where it can. */
GPtrArray *post_split(struct post *post, bool (*fits)(const struct post *));

void post_save(struct json_writer *w, const char *key, const struct post *post);
struct post *post_load(const json_t *saved); /* NULL if it is damaged */
