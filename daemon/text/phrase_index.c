#include "daemon/text/phrase_index.h"

#include <glib.h>

struct phrase_index {
	GArray *by_first_byte[UCHAR_MAX + 1];
};

void phrase_index_add(struct phrase_index *index, const char *words, const void *meaning)
{
	GArray **phrases = &index->by_first_byte[(unsigned char)*words];
	struct indexed_phrase phrase = { words, meaning };

	if (!*phrases)
		*phrases = g_array_new(TRUE, FALSE, sizeof phrase);
	g_array_append_val(*phrases, phrase);
}

static const struct phrase_index *index_of(const void *list, index_fn *fill)
{
	static GHashTable *indices;

	if (!indices)
		indices = g_hash_table_new(NULL, NULL);
	struct phrase_index *index = g_hash_table_lookup(indices, list);

	if (!index) {
		index = g_new0(struct phrase_index, 1);
		fill(index, list);
		g_hash_table_insert(indices, (void *)list, index);
	}
	return index;
}

const struct indexed_phrase *phrases_like(const char *text, const void *list, index_fn *fill)
{
	static const struct indexed_phrase none;
	const GArray *phrases =
		list ? index_of(list, fill)->by_first_byte[(unsigned char)*text] : NULL;

	return phrases ? (const struct indexed_phrase *)phrases->data : &none;
}
