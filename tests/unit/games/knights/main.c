#include "tests/unit/games/knights/given.h"

int main(void)
{
	return test_cities() + test_knights() + test_barbarians() + test_progress() + test_cards() +
	               test_sea() >
	       0;
}
