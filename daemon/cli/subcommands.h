/* daemon/cli/subcommands.h: each is a main() of its own, with its name in argv[0]. */
#pragma once

int referee_main(int argc, char **argv);
int simulate_main(int argc, char **argv);
int verify_main(int argc, char **argv);
