#include "adapters/post.h"

#include <string.h>

static void clear_span(void *item)
{
	struct span *span = item;

	g_free(span->text);
	g_free(span->user);
	g_free(span->data);
}

static void clear_file(void *item)
{
	struct attachment *file = item;

	g_free(file->name);
	g_free(file->media_type);
	g_free(file->alt);
	g_bytes_unref(file->data);
}

static void clear_suggestion(void *item)
{
	struct suggestion *suggestion = item;

	g_free(suggestion->label);
	g_free(suggestion->command);
	g_free(suggestion->emoji);
	g_free(suggestion->menu);
}

static GArray *array_of(size_t size, GDestroyNotify clear)
{
	GArray *array = g_array_new(FALSE, FALSE, size);

	g_array_set_clear_func(array, clear);
	return array;
}

/* Few posts have files or suggestions. Until one has, it shares this array, which stays empty. */
static GArray *nothing(void)
{
	static GArray *empty;

	if (g_once_init_enter(&empty))
		g_once_init_leave(&empty, g_array_new(FALSE, FALSE, 1));
	return empty;
}

struct post *post_new(void)
{
	struct post *post = g_new(struct post, 1);

	*post = (struct post){ array_of(sizeof(struct span), clear_span), nothing(), nothing() };
	return post;
}

struct post *post_copy(const struct post *post)
{
	struct post *copy = post_new();

	post_append(copy, post);
	return copy;
}

void post_free(struct post *post)
{
	if (!post)
		return;
	g_array_unref(post->spans);
	if (post->files != nothing())
		g_array_unref(post->files);
	if (post->suggestions != nothing())
		g_array_unref(post->suggestions);
	g_free(post);
}

void post_clear(struct post *post)
{
	g_array_set_size(post->spans, 0);
	g_array_set_size(post->files, 0);
	g_array_set_size(post->suggestions, 0);
}

bool post_is_empty(const struct post *post)
{
	return post->spans->len == 0 && post->files->len == 0;
}

size_t post_length(const struct post *post)
{
	size_t length = 0;

	for (guint i = 0; i < post->spans->len; i++)
		length += strlen(post_span(post, i)->text);
	return length;
}

void post_cut(struct post *post, size_t length)
{
	guint kept = 0;

	while (length > 0 && kept < post->spans->len) {
		char *text = post_span(post, kept++)->text;
		size_t bytes = strnlen(text, length);

		text[bytes] = '\0';
		length -= bytes;
	}
	g_array_set_size(post->spans, kept);
}

static struct span *last_span(const struct post *post)
{
	return post->spans->len > 0 ? post_span(post, post->spans->len - 1) : NULL;
}

/* Runs of one style are joined, so that no adapter closes and reopens its markup inside a word. */
static bool continues(const struct span *last, const struct span *next)
{
	return last && last->style == next->style && last->tint == next->tint &&
	       last->countdown_to == next->countdown_to && !last->user && !next->user &&
	       !next->data;
}

/* Of the span's text, only the first `length` bytes count. */
static void add_span(struct post *post, const struct span *span, size_t length)
{
	struct span *last = last_span(post);

	if (length == 0)
		return;
	if (!continues(last, span)) {
		struct span copy = *span;

		copy.text = NULL;
		copy.user = g_strdup(span->user);
		copy.data = g_strdup(span->data);
		g_array_append_val(post->spans, copy);
		last = last_span(post);
	}
	size_t had = last->text ? strlen(last->text) : 0;

	last->text = g_realloc(last->text, had + length + 1);
	*(char *)mempcpy(last->text + had, span->text, length) = '\0';
}

void post_add_span(struct post *post, const struct span *span)
{
	add_span(post, span, strlen(span->text));
}

void post_add_bytes(struct post *post, enum span_style style, const char *text, size_t length)
{
	add_span(post, &(struct span){ .style = style, .text = (char *)text }, length);
}

void post_add(struct post *post, enum span_style style, const char *text)
{
	post_add_span(post, &(struct span){ .style = style, .text = (char *)text });
}

void post_mention(struct post *post, const char *user, const char *name)
{
	post_add_span(post, &(struct span){ SPAN_MENTION, (char *)name, (char *)user });
}

void post_attach(struct post *post, const struct attachment *file)
{
	struct attachment copy = *file;

	copy.name = g_strdup(file->name);
	copy.media_type = g_strdup(file->media_type);
	copy.alt = g_strdup(file->alt);
	copy.data = g_bytes_ref(file->data);
	if (post->files == nothing())
		post->files = array_of(sizeof copy, clear_file);
	g_array_append_val(post->files, copy);
}

void post_attach_text(struct post *post, const char *name, const char *media_type, const char *text)
{
	g_autoptr(GBytes) data = g_bytes_new(text, strlen(text));

	post_attach(post, &(struct attachment){ (char *)name, (char *)media_type, .data = data });
}

void post_suggest(struct post *post, const char *label, const char *command, const char *emoji,
                  const char *menu)
{
	struct suggestion s = { g_strdup(label), g_strdup(command), g_strdup(emoji),
		                g_strdup(menu) };

	if (post->suggestions == nothing())
		post->suggestions = array_of(sizeof s, clear_suggestion);
	g_array_append_val(post->suggestions, s);
}

void post_append(struct post *post, const struct post *more)
{
	for (guint i = 0; i < more->spans->len; i++)
		post_add_span(post, post_span(more, i));
	for (guint i = 0; i < more->files->len; i++)
		post_attach(post, post_file(more, i));
	if (more->suggestions->len > 0)
		g_array_set_size(post->suggestions, 0);
	for (guint i = 0; i < more->suggestions->len; i++) {
		const struct suggestion *s = post_suggestion(more, i);

		post_suggest(post, s->label, s->command, s->emoji, s->menu);
	}
}

void post_break(struct post *post)
{
	const struct span *last = last_span(post);

	if (last && !g_str_has_suffix(last->text, "\n"))
		post_add(post, SPAN_TEXT, "\n");
}

void post_append_lines(struct post *post, const struct post *more)
{
	if (more && more->spans->len > 0)
		post_break(post);
	if (more)
		post_append(post, more);
}

struct post *post_joined(const struct post *first, const struct post *second)
{
	struct post *both = post_copy(first);

	post_append_lines(both, second);
	return both;
}

struct post *post_excerpt(const struct post *post, size_t from, size_t to)
{
	g_autoptr(GString) all = g_string_new(NULL);
	struct post *excerpt = post_new();

	for (guint i = 0; i < post->spans->len; i++)
		g_string_append(all, post_span(post, i)->text);
	to = MIN(to, all->len);
	while (from < to && g_ascii_isspace(all->str[from]))
		from++;
	while (from < to && g_ascii_isspace(all->str[to - 1]))
		to--;
	for (size_t i = 0, start = 0, end; i < post->spans->len && start < to; i++, start = end) {
		struct span span = *post_span(post, i);
		size_t first = MAX(start, from);

		end = start + strlen(span.text);
		g_autofree char *text =
			g_strndup(all->str + MIN(first, to), MAX(MIN(end, to), first) - first);

		span.text = text;
		post_add_span(excerpt, &span);
	}
	return excerpt;
}

bool post_has_mention(const struct post *post)
{
	for (guint i = 0; i < post->spans->len; i++) {
		if (post_span(post, i)->style == SPAN_MENTION)
			return true;
	}
	return false;
}

char *post_plain(const struct post *post)
{
	if (post->spans->len == 1 && post_span(post, 0)->style == SPAN_TEXT)
		return g_strdup(post_span(post, 0)->text);
	GString *text = g_string_new(NULL);

	for (guint i = 0; i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		if (span->style == SPAN_CODE)
			g_string_append_printf(text, "`%s`", span->text);
		else if (span->style == SPAN_MENTION)
			g_string_append_printf(text, "@%s", span->text);
		else
			g_string_append(text, span->text);
	}
	return g_string_free(text, FALSE);
}
