/* daemon/cli/subcommands.h: each is a main() of its own, with its name in argv[0]. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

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

/* Says what is wrong, if anything. */
bool parse_seed(const char *text, uint64_t *seed);

/* Text from outside, without what could steer a terminal. The caller frees it. */
char *printable(const char *text);

/* Flags that several subcommands share. Each fills a string that the caller frees. */
#define CONFIG_FLAG(out) \
	{ \
		"config", 'c', 0, G_OPTION_ARG_FILENAME, out, "Read this config file", "FILE" \
	}
#define DATABASE_FLAG(out) \
	{ \
		"db", 0, 0, G_OPTION_ARG_FILENAME, out, "Use this database, not the config's", \
			"FILE" \
	}
#define SEED_FLAG(out) \
	{ \
		"seed", 0, 0, G_OPTION_ARG_STRING, out, "Make chance and computers repeatable", \
			"N" \
	}

int daemon_main(int argc, char **argv);
int console_main(int argc, char **argv);
int check_config_main(int argc, char **argv);
int check_map_main(int argc, char **argv);
int doctor_main(int argc, char **argv);
int games_main(int argc, char **argv);
int end_main(int argc, char **argv);
int ignore_main(int argc, char **argv);
int unignore_main(int argc, char **argv);
int reset_score_main(int argc, char **argv);
int backup_main(int argc, char **argv);
int restore_main(int argc, char **argv);
int erase_main(int argc, char **argv);
int reset_identity_main(int argc, char **argv);
int referee_main(int argc, char **argv);
int simulate_main(int argc, char **argv);
int verify_main(int argc, char **argv);
