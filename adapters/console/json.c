/* adapters/console/json.c: one JSON object a line, for tests and for bridges to other systems. */
#include <string.h>

#include "adapters/console/mode.h"
#include "base/json_error.h"

enum { LONGEST_ID = 255 };

struct json_mode {
	struct console_mode mode;
	json_t *id; /* of the line in hand, or NULL */
};

static void write_line(struct console_mode *mode, json_t *line)
{
	json_dumpf(line, mode->out, JSON_COMPACT);
	fputc('\n', mode->out);
	json_decref(line);
}

static void end_answer(struct console_mode *mode)
{
	json_t *id = g_steal_pointer(&((struct json_mode *)mode)->id);

	write_line(mode, json_pack("{so}", "done", id ? id : json_true()));
}

static void refuse(struct console_mode *mode, const char *why)
{
	write_line(mode, json_pack("{ss}", "error", why));
}

static bool is_absent(const json_t *value)
{
	return !value || json_is_null(value);
}

/* Leaves `*out` NULL where the key is absent. */
static bool read_text(const json_t *object, const char *key, const char **out, struct error *err)
{
	const json_t *value = json_object_get(object, key);

	*out = json_string_value(value);
	return *out || is_absent(value) || error_set(err, "\"%s\" must be a string", key);
}

static bool read_id(const json_t *object, const char *key, const char **out, struct error *err)
{
	if (!read_text(object, key, out, err))
		return false;
	if (*out && (!**out || strlen(*out) > LONGEST_ID))
		return error_set(err, "\"%s\" must have 1 to %d bytes", key, LONGEST_ID);
	return true;
}

/* `line` borrows from `object`. */
static bool read_line(json_t *object, struct line *line, struct error *err)
{
	const json_t *id = json_object_get(object, "id");
	const json_t *moderator = json_object_get(object, "moderator");

	if (!json_is_object(object))
		return error_set(err, "the line must be a JSON object");
	if (json_is_integer(id))
		json_object_set_new(object, "id",
		                    json_sprintf("%" JSON_INTEGER_FORMAT, json_integer_value(id)));
	if (!read_id(object, "id", &line->id, err) || !read_id(object, "user", &line->user, err) ||
	    !read_id(object, "channel", &line->channel, err) ||
	    !read_text(object, "name", &line->name, err) ||
	    !read_text(object, "text", &line->text, err))
		return false;
	if (!line->user || !line->text)
		return error_set(err, "\"%s\" is missing", line->user ? "text" : "user");
	if (!is_absent(moderator) && !json_is_boolean(moderator))
		return error_set(err, "\"moderator\" must be true or false");
	line->moderator = json_is_true(moderator);
	line->channel_name = line->channel;
	return true;
}

static bool take(struct console_mode *mode, const char *text)
{
	struct line line = { 0 };
	struct error err;
	json_error_t syntax;

	if (!text[strspn(text, " \t")])
		return false;
	json_auto_t *object = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &syntax);
	json_t *id = json_object_get(object, "id");

	if (json_is_string(id) || json_is_integer(id))
		((struct json_mode *)mode)->id = json_incref(id);
	if (!object) {
		json_error_explain(&syntax, text, &err);
		error_prefix(&err, "bad JSON at column %d: ", syntax.column);
	} else if (read_line(object, &line, &err)) {
		mode->sink->hear(mode->sink, &line);
		return true;
	}
	refuse(mode, err.text);
	return false;
}

static json_t *mentions_in(const struct post *post)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
	json_t *users = json_array();

	for (guint i = 0; i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		if (span->style == SPAN_MENTION && g_hash_table_add(seen, span->user))
			json_array_append_new(users, json_string(span->user));
	}
	return users;
}

static void write_post(struct console_mode *mode, const struct envelope *to,
                       const struct post *post, const char *data, char **paths)
{
	g_autofree char *text = post_plain(post);
	json_t *files = json_array();

	for (; paths && *paths; paths++)
		json_array_append_new(files, json_string(*paths));
	json_t *line = json_pack("{ss* ss* ss so so}", "channel", to->channel, "user", to->user,
	                         "text", paths ? text : g_strchomp(text), "mentions",
	                         mentions_in(post), "files", files);

	if (data)
		json_object_update_new(line, json_loads(data, 0, NULL));
	write_line(mode, line);
}

/* A line has room for one span's data, so the next such span begins another. */
static void show(struct console_mode *mode, const struct envelope *to, const struct post *post,
                 char **paths)
{
	struct post *part = post_new();
	const char *data = NULL;

	for (guint i = 0; i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		if (span->data && data) {
			write_post(mode, to, part, data, NULL);
			post_clear(part);
		}
		data = span->data ? span->data : data;
		post_add_span(part, span);
	}
	write_post(mode, to, part, data, paths);
	post_free(part);
}

static void json_mode_free(struct console_mode *mode)
{
	json_decref(((struct json_mode *)mode)->id);
	g_free(mode);
}

struct console_mode *json_mode_new(FILE *out, struct chat_sink *sink)
{
	struct json_mode *json = g_new0(struct json_mode, 1);

	json->mode =
		(struct console_mode){ take, refuse, show, end_answer, json_mode_free, out, sink };
	return &json->mode;
}
