#include "tests/unit/matrix/given.h"

int main(void)
{
	return run_text_tests() + run_batch_tests() + run_decryption_tests() + run_settings_tests();
}
