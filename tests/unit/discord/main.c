#include "tests/unit/discord/suites.h"

#include <glib.h>

json_t *json_of(const char *text)
{
	g_autofree char *proper = g_strdelimit(g_strdup(text), "'", '"');
	json_t *json = json_loads(proper, JSON_DECODE_ANY, NULL);

	assert_non_null(json);
	return json;
}

int main(void)
{
	return test_events() + test_requests() + test_writing() > 0;
}
