#include "adapters/discord/payload.h"

#include "adapters/discord/components.h"
#include "adapters/discord/fields.h"
#include "adapters/discord/markdown.h"

enum { MAX_CONTENT = 2000, MAX_ALT_TEXT = 1024, MAX_MENTIONS = 100 };

bool payload_fits(const struct post *post)
{
	g_autofree char *content = markdown_of(post);

	return text_units(content) <= MAX_CONTENT && post->files->len <= PAYLOAD_MAX_FILES;
}

static json_t *allowed_mentions(const struct post *post)
{
	g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
	json_t *users = json_array();

	for (guint i = 0; i < post->spans->len && json_array_size(users) < MAX_MENTIONS; i++) {
		const struct span *span = post_span(post, i);

		if (span->style == SPAN_MENTION && id_parse(span->user) &&
		    g_hash_table_add(listed, span->user))
			json_array_append_new(users, json_string(span->user));
	}
	return json_pack("{s:[], s:o}", "parse", "users", users);
}

static json_t *attachments(const struct post *post)
{
	json_t *list = json_array();

	for (guint i = 0; i < post->files->len && i < PAYLOAD_MAX_FILES; i++) {
		const struct attachment *file = post_file(post, i);
		json_t *alt = file->alt ? text_clipped(file->alt, MAX_ALT_TEXT) : NULL;

		json_array_append_new(list, json_pack("{s:s, s:s, s:o*}", "id", id_text(i).digits,
		                                      "filename", file->name, "description", alt));
	}
	return list;
}

json_t *payload_of(const struct post *post)
{
	g_autofree char *content = markdown_of(post);
	json_t *body = json_pack("{s:s, s:o}", "content", content, "allowed_mentions",
	                         allowed_mentions(post));

	if (post->suggestions->len > 0)
		json_object_set_new(body, "components", components_of(post));
	if (post->files->len > 0)
		json_object_set_new(body, "attachments", attachments(post));
	return body;
}
