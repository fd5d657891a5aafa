#include "tests/unit/games/seafarers/given.h"

int main(void)
{
	return test_ships() + test_pirate() + test_land() + test_sea_maps() + test_sea_player() > 0;
}
