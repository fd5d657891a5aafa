#include "daemon/narration/voice.h"

struct scratch {
	GPtrArray *memory, *posts, *lists;
};

struct list {
	const struct voice *voice;
	GPtrArray *items; /* of struct post, borrowed */
};

struct scratch *scratch_new(void)
{
	struct scratch *scratch = g_new(struct scratch, 1);

	scratch->memory = g_ptr_array_new_with_free_func(g_free);
	scratch->posts = g_ptr_array_new_with_free_func((GDestroyNotify)post_free);
	scratch->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
	return scratch;
}

void scratch_free(struct scratch *scratch)
{
	g_ptr_array_unref(scratch->memory);
	g_ptr_array_unref(scratch->posts);
	g_ptr_array_unref(scratch->lists);
	g_free(scratch);
}

void *keep(const struct voice *v, void *memory)
{
	g_ptr_array_add(v->scratch->memory, memory);
	return memory;
}

struct post *scratch_post(const struct voice *v)
{
	struct post *post = post_new();

	g_ptr_array_add(v->scratch->posts, post);
	return post;
}

const char *key_of(const struct voice *v, const char *group, const char *name)
{
	return keep(v, g_strconcat(group, ".", name, NULL));
}

const char *version_of(const struct voice *v, const char *key, const char *name)
{
	const char *version = name ? key_of(v, key, name) : key;

	return voice_find(v, version) ? version : key;
}

const char *voice_key(const struct voice *v, const char *key)
{
	const char *own = key_of(v, v->rules->name, key);

	return catalogue_find(own) ? own : key;
}

const char *voice_find(const struct voice *v, const char *key)
{
	return catalogue_find(voice_key(v, key));
}

struct post *voice_phrase(const struct voice *v, const char *key, const struct blank blanks[])
{
	struct post *post = scratch_post(v);

	catalogue_write(post, v->prefix, voice_key(v, key), blanks);
	return post;
}

void say_post(struct post *post, const struct post *more)
{
	guint count = post->spans->len;

	if (count > 0 && more->spans->len > 0 && *post_span(more, 0)->text != '\n' &&
	    !g_str_has_suffix(post_span(post, count - 1)->text, "\n"))
		post_add(post, SPAN_TEXT, " ");
	post_append(post, more);
}

void voice_say(const struct voice *v, struct post *post, const char *key,
               const struct blank blanks[])
{
	say_post(post, voice_phrase(v, key, blanks));
}

const char *post_text(const struct voice *v, const struct post *post)
{
	return keep(v, post_plain(post));
}

struct list *list_new(const struct voice *v)
{
	struct list *list = keep(v, g_new(struct list, 1));

	*list = (struct list){ v, g_ptr_array_new() };
	g_ptr_array_add(v->scratch->lists, list->items);
	return list;
}

void list_add_post(struct list *list, const struct post *item)
{
	g_ptr_array_add(list->items, (struct post *)item);
}

void list_add_phrase(struct list *list, const char *key, const struct blank blanks[])
{
	list_add_post(list, voice_phrase(list->voice, key, blanks));
}

int list_length(const struct list *list)
{
	return list->items->len;
}

static struct post *join(const struct list *list, const char *between, const char *before_last)
{
	struct post *joined = scratch_post(list->voice);

	for (guint i = 0; i < list->items->len; i++) {
		const struct post *item = g_ptr_array_index(list->items, i);

		if (i == 0)
			post_append(joined, item);
		else
			joined = phrase(list->voice,
			                i + 1 < list->items->len ? between : before_last,
			                PHRASE("some", joined), PHRASE("more", item));
	}
	return joined;
}

struct post *list_and(const struct list *list)
{
	return join(list, "list.comma", "list.and");
}

struct post *list_clauses(const struct list *list)
{
	return join(list, "list.comma", list_length(list) > 2 ? "list.comma_and" : "list.and");
}

struct post *list_or(const struct list *list)
{
	return join(list, "list.comma", "list.or");
}

struct post *list_commas(const struct list *list)
{
	return join(list, "list.comma", "list.comma");
}

struct post *list_dots(const struct list *list)
{
	return join(list, "list.dot", "list.dot");
}
