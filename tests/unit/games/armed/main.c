/* Usage: test_armed [GAMES], where GAMES is how many each match between computers has. */
#include <stdlib.h>

#include "tests/unit/games/armed/given.h"

int main(int argc, char **argv)
{
	int failed = test_setup() + test_economy() + test_movement() + test_battles() +
	             test_odds() + test_captures() +
	             test_player(argc > 1 ? strtol(argv[1], NULL, 10) : 20);

	return failed > 0;
}
