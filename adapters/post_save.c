/* A post as JSON, which is how it waits in the outbox. */
#include <string.h>

#include "adapters/post.h"
#include "base/array.h"

static const char *const style_names[] = {
	[SPAN_TEXT] = "text",   [SPAN_BOLD] = "bold",     [SPAN_CODE] = "code",
	[SPAN_BLOCK] = "block", [SPAN_QUOTED] = "quoted", [SPAN_MENTION] = "mention",
};

static void save_span(struct json_writer *w, const struct span *span)
{
	jw_object(w, NULL);
	jw_string(w, style_names[span->style], span->text);
	jw_string(w, "user", span->user);
	jw_string(w, "data", span->data);
	if (span->tint)
		jw_int(w, "tint", span->tint);
	if (span->countdown_to)
		jw_int(w, "countdown_to", span->countdown_to);
	jw_end_object(w);
}

static void save_file(struct json_writer *w, const struct attachment *file)
{
	gsize size;
	const guchar *bytes = g_bytes_get_data(file->data, &size);
	g_autofree char *data = g_base64_encode(bytes, size);

	jw_object(w, NULL);
	jw_string(w, "name", file->name);
	jw_string(w, "type", file->media_type);
	jw_string(w, "alt", file->alt);
	jw_int(w, "width", file->width);
	jw_int(w, "height", file->height);
	jw_string(w, "data", data);
	jw_end_object(w);
}

static void save_suggestion(struct json_writer *w, const struct suggestion *s)
{
	jw_object(w, NULL);
	jw_string(w, "label", s->label);
	jw_string(w, "command", s->command);
	jw_string(w, "emoji", s->emoji);
	jw_string(w, "menu", s->menu);
	jw_end_object(w);
}

void post_save(struct json_writer *w, const char *key, const struct post *post)
{
	jw_object(w, key);
	jw_list(w, "spans");
	for (guint i = 0; i < post->spans->len; i++)
		save_span(w, post_span(post, i));
	jw_end_list(w);
	jw_list(w, "files");
	for (guint i = 0; i < post->files->len; i++)
		save_file(w, post_file(post, i));
	jw_end_list(w);
	jw_list(w, "suggestions");
	for (guint i = 0; i < post->suggestions->len; i++)
		save_suggestion(w, post_suggestion(post, i));
	jw_end_list(w);
	jw_end_object(w);
}

static bool load_span(struct post *post, json_t *saved)
{
	struct span span = {
		.user = (char *)json_string_value(json_object_get(saved, "user")),
		.tint = json_integer_value(json_object_get(saved, "tint")),
		.countdown_to = json_integer_value(json_object_get(saved, "countdown_to")),
		.data = (char *)json_string_value(json_object_get(saved, "data")),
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
