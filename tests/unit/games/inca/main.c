#include "tests/unit/games/inca/given.h"

int main(void)
{
	return test_inca() + test_inca_tribes() + test_inca_priests() > 0;
}
