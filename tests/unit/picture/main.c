#include <glib.h>

#include "tests/unit/picture/suite.h"

int main(int argc, char **argv)
{
	/* Pango and the catalogue report bad text and missing sentences by logging them. */
	g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
	if (g_strcmp0(argv[1], "--without-fonts") == 0)
		return test_without_fonts();
	return test_drawing() + test_framing() + test_names() + test_recap() + test_sketch() +
	               test_inca() !=
	       0;
}
