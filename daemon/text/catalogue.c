#include "daemon/text/catalogue.h"

#include <string.h>

#include "daemon/text/labels.h"

extern const unsigned char catalogue_source[]; /* made by embed.sh */

enum { KEY_BYTES = 128 };

static void *load(void *unused)
{
	GHashTable *sentences = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	g_auto(GStrv) lines = g_strsplit((const char *)catalogue_source, "\n", -1);

	for (char **line = lines; *line; line++) {
		const char *equals = strstr(*line, " = ");

		if (**line == '#' || !equals)
			continue;
		char *key = g_strndup(*line, equals - *line);
		GString *sentence = g_string_new(equals + strlen(" = "));

		while (line[1] && g_ascii_isspace(*line[1]))
			g_string_append_printf(sentence, "\n%s", g_strchug(*++line));
		if (strlen(key) >= KEY_BYTES)
			g_critical("the catalogue's key %s is too long", key);
		if (g_hash_table_contains(sentences, key))
			g_critical("the catalogue has %s twice", key);
		g_hash_table_insert(sentences, key, g_string_free(sentence, FALSE));
	}
	return sentences;
}

static GHashTable *all_sentences(void)
{
	static GOnce loaded = G_ONCE_INIT;

	return g_once(&loaded, load, NULL);
}

const char *catalogue_find(const char *key)
{
	return g_hash_table_lookup(all_sentences(), key);
}

struct entry {
	void *key, *sentence; /* both NULL if there is none */
};

static struct entry find_entry(const char *group, const char *name)
{
	char key[KEY_BYTES];
	struct entry found = { NULL };

	if (strlen(group) + sizeof "." + strlen(name) > sizeof key)
		return found;
	stpcpy(stpcpy(stpcpy(key, group), "."), name);
	g_hash_table_lookup_extended(all_sentences(), key, &found.key, &found.sentence);
	return found;
}

const char *catalogue_find_part(const char *group, const char *name)
{
	return find_entry(group, name).sentence;
}

const char *catalogue_key(const char *group, const char *name)
{
	return find_entry(group, name).key;
}

const char *catalogue_find_plain(const char *key)
{
	const char *sentence = catalogue_find(key);

	return sentence && !strpbrk(sentence, "{`*") ? sentence : NULL;
}

const char *catalogue_find_in(const char *game, const char *key)
{
	const char *own = catalogue_find_part(game, key);

	return own ? own : catalogue_find(key);
}

/* One sentence on its way into a post. */
struct writer {
	struct post *post;
	const char *key, *prefix;
	const struct blank *blanks;
	enum span_style style;
};

static const struct blank *blank_named(const struct writer *w, const char *name, size_t length)
{
	for (const struct blank *blank = w->blanks; blank->name; blank++) {
		if (*blank->name == *name && strncmp(blank->name, name, length) == 0 &&
		    !blank->name[length])
			return blank;
	}
	g_critical("the sentence %s has nothing for {%.*s}", w->key, (int)length, name);
	return NULL;
}

/* Inside a command, even a user's words must not end the code span that keeps them harmless. */
static void fill_code(struct writer *w, const char *text)
{
	g_autofree char *code = g_strdelimit(g_strdup(text), "`\n", ' ');

	post_add(w->post, SPAN_CODE, code);
}

static void fill(struct writer *w, const struct blank *blank)
{
	if (blank->type == BLANK_NUMBER) {
		post_add(w->post, w->style, number_label(blank->number).text);
	} else if (blank->type == BLANK_POST) {
		post_append(w->post, blank->post);
	} else if (w->style == SPAN_CODE) {
		fill_code(w, blank->text);
	} else if (blank->type == BLANK_MENTION) {
		post_mention(w->post, blank->user, blank->text);
	} else if (blank->type == BLANK_QUOTED) {
		post_add_span(w->post, &(struct span){ SPAN_QUOTED, (char *)blank->text,
		                                       (char *)blank->user });
	} else {
		post_add(w->post, w->style, blank->text);
	}
}

/* `name` is what follows a brace: "name}" or "name|one|many}". Returns what follows that. */
static const char *write_blank(struct writer *w, const char *name)
{
	const char *end = strchrnul(name, '}'), *one = memchr(name, '|', end - name);
	const char *many = one ? memchr(one + 1, '|', end - one - 1) : NULL;
	const struct blank *blank = blank_named(w, name, (one ? one : end) - name);

	if (blank && many && blank->number == 1)
		post_add_bytes(w->post, w->style, one + 1, many - one - 1);
	else if (blank && many)
		post_add_bytes(w->post, w->style, many + 1, end - many - 1);
	else if (blank)
		fill(w, blank);
	return *end ? end + 1 : end;
}

/* Writes the text, mark or blank that `rest` starts with, and returns what follows it. */
static const char *write_next(struct writer *w, const char *rest)
{
	if (*rest == '`' || *rest == '*') {
		enum span_style marked = *rest++ == '`' ? SPAN_CODE : SPAN_BOLD;

		w->style = w->style == marked ? SPAN_TEXT : marked;
		if (w->style != SPAN_CODE || *rest != '!')
			return rest;
		post_add(w->post, SPAN_CODE, w->prefix);
		return rest + 1;
	}
	if (*rest == '{')
		return write_blank(w, rest + 1);
	size_t length = strcspn(rest, "{`*");

	post_add_bytes(w->post, w->style, rest, length);
	return rest + length;
}

void catalogue_write(struct post *post, const char *prefix, const char *key,
                     const struct blank blanks[])
{
	struct writer w = { post, key, prefix, blanks, SPAN_TEXT };
	const char *rest = catalogue_find(key);

	if (!rest) {
		g_critical("the catalogue has no sentence %s", key);
		post_add(post, SPAN_TEXT, key);
		return;
	}
	while (*rest)
		rest = write_next(&w, rest);
}

char *catalogue_words(const char *key, const struct blank blanks[])
{
	const char *as_written = catalogue_find_plain(key);

	if (as_written)
		return g_strdup(as_written);
	struct post *post = post_new();

	catalogue_write(post, "!", key, blanks);
	char *text = post_plain(post);

	post_free(post);
	return text;
}
