/* A post as JSON, which is how it waits in the outbox. */
#include <string.h>

#include "adapters/post.h"
#include "base/array.h"

static const char *const style_names[] = {
	[SPAN_TEXT] = "text",   [SPAN_BOLD] = "bold",     [SPAN_CODE] = "code",
	[SPAN_BLOCK] = "block", [SPAN_QUOTED] = "quoted", [SPAN_MENTION] = "mention",
};

static json_t *save_span(const struct span *span)
{
	return json_pack("{ss ss* so*}", style_names[span->style], span->text, "user", span->user,
	                 "tint", span->tint ? json_integer(span->tint) : NULL);
}

static json_t *save_file(const struct attachment *file)
{
	gsize size;
	const guchar *bytes = g_bytes_get_data(file->data, &size);
	char *data = g_base64_encode(bytes, size);
	json_t *saved = json_pack("{ss ss ss* si si ss}", "name", file->name, "type",
	                          file->media_type, "alt", file->alt, "width", file->width,
	                          "height", file->height, "data", data);

	g_free(data);
	return saved;
}

static json_t *save_suggestion(const struct suggestion *s)
{
	return json_pack("{ss ss ss* ss*}", "label", s->label, "command", s->command, "emoji",
	                 s->emoji, "menu", s->menu);
}

json_t *post_save(const struct post *post)
{
	json_t *spans = json_array(), *files = json_array(), *suggestions = json_array();

	for (guint i = 0; i < post->spans->len; i++)
		json_array_append_new(spans, save_span(post_span(post, i)));
	for (guint i = 0; i < post->files->len; i++)
		json_array_append_new(files, save_file(post_file(post, i)));
	for (guint i = 0; i < post->suggestions->len; i++)
		json_array_append_new(suggestions, save_suggestion(post_suggestion(post, i)));
	return json_pack("{so so so}", "spans", spans, "files", files, "suggestions", suggestions);
}

static bool load_span(struct post *post, json_t *saved)
{
	struct span span = {
		.user = (char *)json_string_value(json_object_get(saved, "user")),
		.tint = json_integer_value(json_object_get(saved, "tint")),
	};

	for (int style = 0; style < COUNT_OF(style_names) && !span.text; style++) {
		span.style = style;
		span.text = (char *)json_string_value(json_object_get(saved, style_names[style]));
	}
	if (!span.text || (span.style == SPAN_MENTION && !span.user))
		return false;
	post_add_span(post, &span);
	return true;
}

static bool load_file(struct post *post, json_t *saved)
{
	struct attachment file = { 0 };
	const char *data;
	gsize size;

	if (json_unpack(saved, "{ss ss s?s si si ss}", "name", &file.name, "type", &file.media_type,
	                "alt", &file.alt, "width", &file.width, "height", &file.height, "data",
	                &data))
		return false;
	guchar *bytes = g_base64_decode(data, &size);

	file.data = g_bytes_new_take(bytes, size);
	post_attach(post, &file);
	g_bytes_unref(file.data);
	return true;
}

static bool load_suggestion(struct post *post, json_t *saved)
{
	const char *label, *command, *emoji = NULL, *menu = NULL;

	if (json_unpack(saved, "{ss ss s?s s?s}", "label", &label, "command", &command, "emoji",
	                &emoji, "menu", &menu))
		return false;
	post_suggest(post, label, command, emoji, menu);
	return true;
}

static bool load_each(struct post *post, const json_t *list, bool (*load)(struct post *, json_t *))
{
	for (size_t i = 0; i < json_array_size(list); i++) {
		if (!load(post, json_array_get(list, i)))
			return false;
	}
	return json_is_array(list);
}

struct post *post_load(const json_t *saved)
{
	struct post *post = post_new();

	if (load_each(post, json_object_get(saved, "spans"), load_span) &&
	    load_each(post, json_object_get(saved, "files"), load_file) &&
	    load_each(post, json_object_get(saved, "suggestions"), load_suggestion))
		return post;
	post_free(post);
	return NULL;
}
