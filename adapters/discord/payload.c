#include "adapters/discord/payload.h"

#include "adapters/discord/components.h"
#include "adapters/discord/fields.h"
#include "adapters/discord/markdown.h"

enum { MAX_CONTENT = 2000, MAX_ALT_TEXT = 1024, MAX_MENTIONS = 100 };

bool payload_fits(const struct post *post)
{
	g_autofree char *content = markdown_of(post, NULL);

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

static char *content_of(const struct post *post, const struct emoji *emoji)
{
	g_autofree char *decorated = markdown_of(post, emoji);

	return text_units(decorated) <= MAX_CONTENT ? g_steal_pointer(&decorated)
	                                            : markdown_of(post, NULL);
}

json_t *payload_of(const struct post *post, const struct emoji *emoji)
{
	g_autofree char *content = content_of(post, emoji);
	json_t *body = json_pack("{s:s, s:o}", "content", content, "allowed_mentions",
	                         allowed_mentions(post));

	if (post->suggestions->len > 0)
		json_object_set_new(body, "components", components_of(post, emoji));
	if (post->files->len > 0)
		json_object_set_new(body, "attachments", attachments(post));
	return body;
}

json_t *payload_with_nonce(const struct post *post, const struct emoji *emoji, const char *key)
{
	json_t *body = payload_of(post, emoji);

	json_object_set_new(body, "nonce", json_string(key));
	json_object_set_new(body, "enforce_nonce", json_true());
	return body;
}

/* What an edit leaves out stays as it was. */
json_t *payload_of_edit(const struct post *post, bool keeps_files, const struct emoji *emoji)
{
	json_t *body = post ? payload_of(post, emoji) : json_object();

	json_object_update_missing_new(body, json_pack("{s:[]}", "components"));
	if (post && !keeps_files)
		json_object_update_missing_new(body, json_pack("{s:[]}", "attachments"));
	return body;
}
