#include "daemon/narration/narrator.h"

#include "daemon/narration/game_ui.h"

struct arena {
	GPtrArray *memory, *posts, *lists;
};

struct list {
	const struct narrator *narrator;
	GPtrArray *items; /* of struct post, borrowed */
};

struct arena *arena_new(void)
{
	struct arena *arena = g_new(struct arena, 1);

	arena->memory = g_ptr_array_new_with_free_func(g_free);
	arena->posts = g_ptr_array_new_with_free_func((GDestroyNotify)post_free);
	arena->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
	return arena;
}

void arena_free(struct arena *arena)
{
	g_ptr_array_unref(arena->memory);
	g_ptr_array_unref(arena->posts);
	g_ptr_array_unref(arena->lists);
	g_free(arena);
}

void *arena_own(const struct narrator *n, void *memory)
{
	g_ptr_array_add(n->arena->memory, memory);
	return memory;
}

struct post *arena_post(const struct narrator *n)
{
	struct post *post = post_new();

	g_ptr_array_add(n->arena->posts, post);
	return post;
}

const char *key_of(const struct narrator *n, const char *group, const char *name)
{
	return arena_own(n, g_strconcat(group, ".", name, NULL));
}

const char *version_of(const struct narrator *n, const char *key, const char *name)
{
	const char *version = name ? key_of(n, key, name) : key;

	return narrator_find(n, version) ? version : key;
}

static bool is_of_older_revision(const struct narrator *n)
{
	return n->view && n->view->known.rules == n->rules &&
	       n->view->known.options.revision < n->rules->revision;
}

/* "KEY@N" with the lowest N that is not below the game's revision, and otherwise `key`. */
static const char *key_for_revision(const struct narrator *n, const char *key)
{
	if (!is_of_older_revision(n))
		return key;
	for (int last = n->view->known.options.revision; last < n->rules->revision; last++) {
		const char *older = arena_own(n, g_strdup_printf("%s@%d", key, last));

		if (catalogue_find(older))
			return older;
	}
	return key;
}

/* The key of the wording that `game` has for `key`, or NULL. */
static const char *own_key(const struct narrator *n, const char *game, const char *key)
{
	if (!is_of_older_revision(n))
		return catalogue_key(game, key);
	const char *own = key_for_revision(n, key_of(n, game, key));

	return catalogue_find(own) ? own : NULL;
}

static const char *key_for_game(const struct narrator *n, const char *key)
{
	const char *own = own_key(n, n->rules->name, key);

	for (const char *const *name = n->ui->wordings; !own && name && *name; name++)
		own = own_key(n, *name, key);
	return own ? own : key_for_revision(n, key);
}

const char *narrator_key(const struct narrator *n, const char *key)
{
	const char *typed = key_for_game(n, key);
	const char *pressed = n->by_buttons ? catalogue_key("pressed", typed) : NULL;

	return pressed ? pressed : typed;
}

const char *narrator_find(const struct narrator *n, const char *key)
{
	return catalogue_find(narrator_key(n, key));
}

struct post *narrator_phrase(const struct narrator *n, const char *key, const struct blank blanks[])
{
	struct post *post = arena_post(n);

	catalogue_write(post, n->prefix, narrator_key(n, key), blanks);
	return post;
}

const char *narrator_plain(const struct narrator *n, const char *key, const struct blank blanks[])
{
	const char *own = narrator_key(n, key), *as_written = catalogue_find_plain(own);

	if (as_written)
		return as_written;
	g_autoptr(post_t) post = post_new();

	catalogue_write(post, n->prefix, own, blanks);
	return post_text(n, post);
}

void say_post(struct post *post, const struct post *more)
{
	guint count = post->spans->len;

	if (count > 0 && more->spans->len > 0 && *post_span(more, 0)->text != '\n' &&
	    !g_str_has_suffix(post_span(post, count - 1)->text, "\n"))
		post_add(post, SPAN_TEXT, " ");
	post_append(post, more);
}

void narrator_say(const struct narrator *n, struct post *post, const char *key,
                  const struct blank blanks[])
{
	g_autoptr(post_t) sentence = post_new();

	catalogue_write(sentence, n->prefix, narrator_key(n, key), blanks);
	say_post(post, sentence);
}

const char *post_text(const struct narrator *n, const struct post *post)
{
	return arena_own(n, post_plain(post));
}

struct list *list_new(const struct narrator *n)
{
	struct list *list = arena_own(n, g_new(struct list, 1));

	*list = (struct list){ n, g_ptr_array_new() };
	g_ptr_array_add(n->arena->lists, list->items);
	return list;
}

void list_add_post(struct list *list, const struct post *item)
{
	g_ptr_array_add(list->items, (struct post *)item);
}

void list_add_phrase(struct list *list, const char *key, const struct blank blanks[])
{
	list_add_post(list, narrator_phrase(list->narrator, key, blanks));
}

int list_length(const struct list *list)
{
	return list->items->len;
}

static struct post *join(const struct list *list, const char *between, const char *before_last)
{
	struct post *joined = arena_post(list->narrator);

	for (guint i = 0; i < list->items->len; i++) {
		const struct post *item = g_ptr_array_index(list->items, i);

		if (i == 0)
			post_append(joined, item);
		else
			joined = phrase(list->narrator,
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
