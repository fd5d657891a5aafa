/* daemon/cli/main.c: finds the subcommand and runs it. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/nearest.h"
#include "daemon/cli/subcommands.h"

struct subcommand {
	const char *name, *help;
	int (*run)(int argc, char **argv);
};

static int help_main(int argc, char **argv);

static const struct subcommand subcommands[] = {
	{ "console", "Play at this terminal, with no network", console_main },
	{ "check-config", "Check the config file", check_config_main },
	{ "check-map", "Check a map, and draw it", check_map_main },
	{ "doctor", "Check tokens, permissions, the database and the fonts", doctor_main },
	{ "games", "List the open tables", games_main },
	{ "end", "End a table", end_main },
	{ "ignore", "Ignore a user's commands", ignore_main },
	{ "unignore", "Stop ignoring a user", unignore_main },
	{ "reset-score", "Reset a user's score", reset_score_main },
	{ "backup", "Copy the database, even while the bot runs", backup_main },
	{ "restore", "Put a backup in the database's place", restore_main },
	{ "erase", "Delete what is stored about one user", erase_main },
	{ "reset-identity", "Replace the bot's cross-signing keys on Matrix", reset_identity_main },
	{ "referee", "Judge a game record, line by line", referee_main },
	{ "verify", "Check a finished game against its seed", verify_main },
	{ "simulate", "Play games between computer players", simulate_main },
	{ "help", "Show this list", help_main },
	{ NULL },
};

static int help_main(int argc, char **argv)
{
	puts("settlerd moderates games of Catan in Discord and Matrix.\n"
	     "\n"
	     "Usage:\n"
	     "  settlerd [--config FILE] [--db FILE]   Run the bot, in the foreground\n"
	     "  settlerd COMMAND [--help]\n"
	     "  settlerd --version\n"
	     "\n"
	     "Commands:");
	for (const struct subcommand *s = subcommands; s->name; s++)
		printf("  %-16s%s\n", s->name, s->help);
	return EXIT_SUCCESS;
}

static int run_subcommand(int argc, char **argv)
{
	struct nearest nearest = { .typed = argv[0] };

	for (const struct subcommand *s = subcommands; s->name; s++) {
		if (strcmp(s->name, argv[0]) == 0) {
			g_autofree char *name = g_strconcat("settlerd ", s->name, NULL);

			g_set_prgname(name);
			return s->run(argc, argv);
		}
		nearest_consider(&nearest, s->name);
	}
	if (nearest.best)
		log_error("there is no command '%s'; did you mean '%s'?", argv[0], nearest.best);
	else
		log_error("there is no command '%s'; see 'settlerd --help'", argv[0]);
	return EXIT_USAGE;
}

int main(int argc, char **argv)
{
	const char *first = argc > 1 ? argv[1] : "";

	/* Text is UTF-8 throughout, even under a service manager that sets no locale. */
	if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
		setlocale(LC_CTYPE, "C.UTF-8");
	if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0)
		return help_main(argc, argv);
	if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0) {
		puts("settlerd " SETTLERD_VERSION);
		return EXIT_SUCCESS;
	}
	if (argc > 1 && first[0] != '-')
		return run_subcommand(argc - 1, argv + 1);
	g_set_prgname("settlerd");
	return daemon_main(argc, argv);
}
