#include "tests/unit/matrix/given.h"

#include <glib.h>

json_t *given_json(const char *text)
{
	g_autofree char *proper = g_strdelimit(g_strdup(text), "'", '"');
	json_error_t error;
	json_t *json = json_loads(proper, 0, &error);

	if (!json)
		fail_msg("%s in %s", error.text, proper);
	return json;
}
