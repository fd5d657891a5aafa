#include <glib.h>

#include "tests/unit/picture/suite.h"

int main(void)
{
	/* Pango and the catalogue report bad text and missing sentences by logging them. */
	g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
	return test_drawing() + test_names() + test_sketch() + test_inca() + test_armed() != 0;
}
