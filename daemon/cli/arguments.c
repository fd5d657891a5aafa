#include "daemon/cli/subcommands.h"

#include <string.h>

#include "base/log.h"

bool parse_arguments(const struct usage *usage, int *argc, char ***argv)
{
	g_autoptr(GOptionContext) context = g_option_context_new(usage->arguments);
	g_autoptr(GError) error = NULL;
	const char *command = g_get_prgname();

	g_option_context_set_summary(context, usage->summary);
	if (usage->flags)
		g_option_context_add_main_entries(context, usage->flags, NULL);
	if (!g_option_context_parse(context, argc, argv, &error))
		log_error("%s; see '%s --help'", error->message, command);
	else if (*argc - 1 < usage->least)
		log_error("'%s' needs %s", command, usage->arguments);
	else if (*argc - 1 > usage->most)
		log_error("unexpected '%s'; see '%s --help'", (*argv)[usage->most + 1], command);
	else
		return true;
	return false;
}

bool parse_seed(const char *text, uint64_t *seed)
{
	guint64 number;

	if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL)) {
		log_error("--seed takes a whole number that is not negative");
		return false;
	}
	*seed = number;
	return true;
}

char *printable(const char *text)
{
	char *copy = g_utf8_make_valid(text, -1);

	for (char *c = copy; *c; c = g_utf8_next_char(c)) {
		if (g_unichar_iscntrl(g_utf8_get_char(c)))
			memset(c, ' ', g_utf8_next_char(c) - c);
	}
	return copy;
}
