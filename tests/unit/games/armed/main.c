/* Usage: test_armed [GAMES], where GAMES is how many each match between computers has. */
#include <stdlib.h>

#include "tests/unit/games/armed/given.h"

int main(int argc, char **argv)
{
	int failed = test_odds() + test_player(argc > 1 ? strtol(argv[1], NULL, 10) : 20);

	for (tested_revision = 1; tested_revision <= NEWEST_REVISION; tested_revision++) {
		print_message("Revision %d\n", tested_revision);
		failed += test_setup() + test_economy() + test_movement() + test_battles() +
		          test_captures();
	}
	return failed > 0;
}
