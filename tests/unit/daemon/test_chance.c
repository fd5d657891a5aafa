/* The dealer. */
#include <string.h>

#include "tests/unit/daemon/tests.h"

static void all_36_rolls_are_equally_likely(void **state)
{
	enum { EACH = 1000 };
	struct dealer dealer = dealer_repeatable("dice");
	int seen[36] = { 0 };
	double chi_squared = 0;

	for (int i = 0; i < 36 * EACH; i++)
		seen[dealer.chance.below(&dealer.chance, 36)]++;
	for (int i = 0; i < 36; i++)
		chi_squared += (double)(seen[i] - EACH) * (seen[i] - EACH) / EACH;
	assert_true(chi_squared < 66.6); /* exceeded once in 1,000 with 35 degrees of freedom */
}

static unsigned first_draw(struct dealer dealer)
{
	return dealer.chance.below(&dealer.chance, 1U << 30);
}

static void a_restored_dealer_goes_on_where_it_was(void **state)
{
	struct dealer dealer = dealer_repeatable("one"), restored;

	dealer.chance.below(&dealer.chance, 6);
	assert_true(
		dealer_restore(&restored, dealer_seed(&dealer).text, dealer.salt, dealer.draws));
	assert_int_equal(first_draw(restored), first_draw(dealer));
	assert_false(dealer_restore(&restored, "abc", "", 0));
}

static void the_salt_changes_the_draws_but_not_the_hash(void **state)
{
	struct dealer plain = dealer_repeatable("one"), salted = plain;

	g_strlcpy(salted.salt, "m7", sizeof salted.salt);
	assert_int_not_equal(first_draw(plain), first_draw(salted));
	assert_string_equal(dealer_commitment(&plain).text, dealer_commitment(&salted).text);
}

static void no_two_tables_share_a_seed(void **state)
{
	struct dealer one = dealer_random(), other = dealer_random();

	assert_string_not_equal(dealer_seed(&one).text, dealer_seed(&other).text);
}

int test_chance(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(all_36_rolls_are_equally_likely),
		cmocka_unit_test(a_restored_dealer_goes_on_where_it_was),
		cmocka_unit_test(the_salt_changes_the_draws_but_not_the_hash),
		cmocka_unit_test(no_two_tables_share_a_seed),
	};

	return cmocka_run_group_tests_name("chance", tests, NULL, NULL);
}
