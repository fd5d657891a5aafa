#include "adapters/matrix/common/notes.h"

#include <stdlib.h>

json_t *note_read(struct chat_sink *sink, const char *key)
{
	g_autofree char *text = sink->recall(sink, key);

	return text ? json_loads(text, 0, NULL) : NULL;
}

void note_write(struct chat_sink *sink, const char *key, const json_t *value)
{
	char *text = json_dumps(value, JSON_COMPACT);

	sink->remember(sink, key, text);
	free(text);
}
