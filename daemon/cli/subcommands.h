/* daemon/cli/subcommands.h: each is a main() of its own, with its name in argv[0]. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { EXIT_USAGE = 2 };

/* What `settlerd NAME --help` shows, and how many arguments may follow the flags. */
struct usage {
	const char *arguments; /* such as "[FILE]", or NULL */
	const char *summary;
	int least, most;
	const GOptionEntry *flags; /* or NULL */
};

/* Takes the flags out of `argv`. Says what is wrong, if anything, and answers --help itself. */
bool parse_arguments(const struct usage *usage, int *argc, char ***argv);

int referee_main(int argc, char **argv);
int simulate_main(int argc, char **argv);
int verify_main(int argc, char **argv);
