#include "adapters/matrix/common/notes.h"

#include <stdlib.h>

json_t *note_read(struct chat_sink *sink, const char *key)
{
	g_autofree char *text = sink->recall(sink, key);

	return text ? json_loads(text, 0, NULL) : NULL;
}

json_t *note_read_array(struct chat_sink *sink, const char *key)
{
	json_auto_t *note = note_read(sink, key);

	return json_is_array(note) ? json_incref(note) : json_array();
}

void note_write(struct chat_sink *sink, const char *key, const json_t *value)
{
	char *text = value ? json_dumps(value, JSON_COMPACT) : NULL;

	sink->remember(sink, key, text);
	free(text);
}

static char *user_key(const char *kind, const char *user)
{
	return g_strconcat(kind, " ", user, NULL);
}

json_t *user_note_read(struct chat_sink *sink, const char *kind, const char *user)
{
	g_autofree char *key = user_key(kind, user);

	return note_read(sink, key);
}

json_t *user_note_read_array(struct chat_sink *sink, const char *kind, const char *user)
{
	g_autofree char *key = user_key(kind, user);

	return note_read_array(sink, key);
}

void user_note_write(struct chat_sink *sink, const char *kind, const char *user,
                     const json_t *value)
{
	g_autofree char *key = user_key(kind, user);

	note_write(sink, key, value);
}
