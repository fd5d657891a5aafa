#include "tests/unit/players/given.h"

int main(void)
{
	return run_choice_tests() + run_haggle_tests() + run_inca_tests() + run_expert_tests() +
	       run_prospect_tests() + run_review_tests() + run_game_tests();
}
