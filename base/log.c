#include "base/log.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static const struct {
	const char *word;
	const char *priority; /* the journal reads this syslog prefix */
} levels[] = {
	[LEVEL_ERROR] = { "error: ", "<3>" },
	[LEVEL_WARNING] = { "warning: ", "<4>" },
	[LEVEL_INFO] = { "", "<6>" },
	[LEVEL_DEBUG] = { "debug: ", "<7>" },
};

static enum log_level threshold = LEVEL_INFO;

void log_set_level(enum log_level level)
{
	threshold = level;
}

void log_at(enum log_level level, const char *format, ...)
{
	char line[1024];
	va_list args;

	if (level > threshold)
		return;
	va_start(args, format);
	vsnprintf(line, sizeof line, format, args);
	va_end(args);
	for (char *c = line; *c; c++) {
		if (g_ascii_iscntrl(*c))
			*c = ' ';
	}
	if (g_log_writer_is_journald(STDERR_FILENO))
		fprintf(stderr, "%s%s\n", levels[level].priority, line);
	else
		fprintf(stderr, "settlerd: %s%s\n", levels[level].word, line);
}
