#include "daemon/cli/redact.h"

#include <string.h>

#include "daemon/text/catalogue.h"

/* Returns whether `object`, a member of some list, is to stay in it. */
typedef bool visit_fn(struct redaction *r, json_t *object);

static void visit_objects(struct redaction *r, json_t *json, visit_fn *visit)
{
	const char *key;
	json_t *value;

	json_object_foreach(json, key, value) {
		if (g_str_equal(key, "new_channel"))
			visit(r, value);
		visit_objects(r, value, visit);
	}
	for (size_t i = json_array_size(json); i-- > 0;) {
		if (!visit(r, json_array_get(json, i)))
			json_array_remove(json, i);
		else
			visit_objects(r, json_array_get(json, i), visit);
	}
}

static const char *text_at(const json_t *object, const char *key)
{
	return json_string_value(json_object_get(object, key));
}

static bool is_theirs(const struct redaction *r, const json_t *object)
{
	return g_strcmp0(text_at(object, "user"), r->user) == 0;
}

/* As a whole word, so that erasing "ann" leaves "planned" and "Hannah" alone. */
static void replace_word(GString *text, const char *word, const char *replacement)
{
	size_t from = 0, length = strlen(word);

	for (const char *at; length > 0 && (at = strstr(text->str + from, word));) {
		from = at - text->str;
		if ((from > 0 && g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at)))) ||
		    g_unichar_isalnum(g_utf8_get_char(at + length))) {
			from += length;
			continue;
		}
		g_string_insert(g_string_erase(text, from, length), from, replacement);
		from += strlen(replacement);
	}
}

/* NULL if it names them nowhere. */
static char *without_names(const struct redaction *r, const char *text)
{
	g_autofree char *someone = words("name.none");
	g_autoptr(GString) changed = g_string_new(text);
	GHashTableIter names;
	void *name;

	if (!text)
		return NULL;
	replace_word(changed, r->user, someone); /* first, since a name may be a part of it */
	g_hash_table_iter_init(&names, r->names);
	while (g_hash_table_iter_next(&names, &name, NULL))
		replace_word(changed, name, someone);
	return g_str_equal(changed->str, text) ? NULL : g_strdup(changed->str);
}

static bool names_them(const struct redaction *r, const char *text)
{
	g_autofree char *changed = without_names(r, text);

	return changed != NULL;
}

/* A damaged text cannot be edited, so it goes as a whole if it names them. */
static char *edit(struct redaction *r, const char *saved, visit_fn *visit)
{
	g_autofree char *valid = g_utf8_make_valid(saved, -1);
	json_auto_t *old = json_loads(saved, 0, NULL);
	json_auto_t *new = json_deep_copy(old);

	if (!old)
		return names_them(r, valid) ? g_strdup("") : NULL;
	visit(r, new);
	visit_objects(r, new, visit);
	return json_equal(old, new) ? NULL : json_dumps(new, JSON_COMPACT);
}

/* A seat and a request for one have a "name", and the parts of a post have the other two. */
static bool note_names(struct redaction *r, json_t *object)
{
	static const char *const keys[] = { "name", "mention", "quoted", NULL };

	for (const char *const *key = keys; *key && is_theirs(r, object); key++) {
		if (text_at(object, *key))
			g_hash_table_add(r->names, g_strdup(text_at(object, *key)));
	}
	return true;
}

char *collect_names(void *redaction, const char *saved)
{
	g_free(edit(redaction, saved, note_names));
	return NULL;
}

/* A game at which they have a seat is deleted as a whole. Until then it must stay loadable. */
static bool keep_in_table(struct redaction *r, json_t *object)
{
	return !is_theirs(r, object) || json_object_get(object, "colour");
}

char *redact_table(void *redaction, const char *saved)
{
	return edit(redaction, saved, keep_in_table);
}

static bool file_names_them(const struct redaction *r, const char *base64)
{
	gsize size;
	g_autofree guchar *bytes = g_base64_decode(base64, &size);
	g_autofree char *text = g_utf8_make_valid(bytes ? (char *)bytes : "", size);

	return names_them(r, text);
}

static bool keep_in_post(struct redaction *r, json_t *object)
{
	static const char *const keys[] = { "quoted", "block", "code", "name", "label", NULL };
	bool is_file = text_at(object, "type") && text_at(object, "data");

	if ((is_file && (file_names_them(r, text_at(object, "data")) ||
	                 names_them(r, text_at(object, "alt")))) ||
	    names_them(r, text_at(object, "command")))
		return false;
	if (!is_file && names_them(r, text_at(object, "data"))) /* a span's, for programs */
		json_object_del(object, "data");
	if (is_theirs(r, object)) {
		g_autofree char *someone = words("name.none");

		json_object_clear(object);
		json_object_set_new(object, "text", json_string(someone));
	}
	for (const char *const *key = keys; *key; key++) {
		g_autofree char *changed = without_names(r, text_at(object, *key));

		if (changed)
			json_object_set_new(object, *key, json_string(changed));
	}
	return true;
}

char *redact_post(void *redaction, const char *saved)
{
	return edit(redaction, saved, keep_in_post);
}
