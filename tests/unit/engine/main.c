#include "tests/unit/engine/groups.h"

int main(void)
{
	int failed = test_boards() + test_turns() + test_building() + test_cards() + test_awards() +
	             test_options() + test_secrets() + test_saving() + test_modules() + test_maps();

	return failed > 0;
}
