#include "adapters/matrix/common/objects.h"

#include <glib.h>

json_t *object_at(json_t *object, const char *key)
{
	if (!json_is_object(json_object_get(object, key)))
		json_object_set_new(object, key, json_object());
	return json_object_get(object, key);
}

bool array_has_text(const json_t *array, const char *text)
{
	for (size_t i = 0; i < json_array_size(array); i++) {
		if (g_strcmp0(json_string_value(json_array_get(array, i)), text) == 0)
			return true;
	}
	return false;
}

void array_add_once(json_t *array, const char *text)
{
	if (!array_has_text(array, text))
		json_array_append_new(array, json_string(text));
}

/* GLib allocates with malloc(), as Jansson does. */
char *canonical_text(const json_t *value)
{
	return json_dumps(value, JSON_COMPACT | JSON_SORT_KEYS);
}
