/* Cuts a long post into several that a platform takes. */
#include <string.h>

#include "adapters/post.h"

/* The longest piece that is never cut. Every platform takes this much, however it is escaped. */
enum { PIECE_CHARACTERS = 200 };

struct splitter {
	bool (*fits)(const struct post *);
	GPtrArray *parts;
	struct post *part; /* the one being filled */
};

static bool try_adding(struct splitter *s, const struct post *more)
{
	struct post *longer = post_copy(s->part);

	post_append(longer, more);
	if (!post_is_empty(s->part) && !s->fits(longer)) {
		post_free(longer);
		return false;
	}
	post_free(s->part);
	s->part = longer;
	return true;
}

static void add_whole(struct splitter *s, const struct post *more)
{
	if (try_adding(s, more))
		return;
	g_ptr_array_add(s->parts, s->part);
	s->part = post_copy(more);
}

static void add_in_pieces(struct splitter *s, const struct span *span)
{
	for (const char *rest = span->text; *rest;) {
		glong characters = MIN(g_utf8_strlen(rest, -1), PIECE_CHARACTERS);
		size_t length = g_utf8_offset_to_pointer(rest, characters) - rest;
		const char *space = rest[length] ? memrchr(rest, ' ', length) : NULL;
		struct post *piece = post_new();
		struct span cut = *span;

		cut.text = g_strndup(rest, space ? (size_t)(space + 1 - rest) : length);
		rest += strlen(cut.text);
		post_add_span(piece, &cut);
		add_whole(s, piece);
		post_free(piece);
		g_free(cut.text);
	}
}

/* Takes the spans out of `line`. */
static void add_line(struct splitter *s, struct post *line)
{
	if (s->fits(line)) {
		add_whole(s, line);
	} else {
		for (guint i = 0; i < line->spans->len; i++)
			add_in_pieces(s, post_span(line, i));
	}
	g_array_set_size(line->spans, 0);
}

GPtrArray *post_split(struct post *post, bool (*fits)(const struct post *))
{
	struct splitter s = { fits, g_ptr_array_new_with_free_func((GDestroyNotify)post_free) };

	if (!fits || fits(post)) {
		g_ptr_array_add(s.parts, post);
		return s.parts;
	}
	struct post *line = post_new();

	s.part = post_new();
	for (guint i = 0; i < post->spans->len; i++) {
		struct span span = *post_span(post, i);

		for (const char *rest = span.text; *rest;) {
			const char *end = strchrnul(rest, '\n');

			span.text = g_strndup(rest, end - rest + 1);
			rest += strlen(span.text);
			post_add_span(line, &span);
			g_free(span.text);
			if (*end)
				add_line(&s, line);
		}
	}
	add_line(&s, line);
	/* What remains are the files and suggestions, which go with the last part. */
	g_array_set_size(post->spans, 0);
	post_append(s.part, post);
	g_ptr_array_add(s.parts, s.part);
	post_free(line);
	post_free(post);
	return s.parts;
}
