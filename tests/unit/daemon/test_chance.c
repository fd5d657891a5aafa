/* The dealer. */
#include <string.h>

#include "tests/unit/daemon/tests.h"

static void all_36_rolls_are_equally_likely(void **state)
{
	enum { EACH = 1000 };
	struct fair_chance chance = fair_chance_repeatable("dice");
	int seen[36] = { 0 };
	double chi_squared = 0;

	for (int i = 0; i < 36 * EACH; i++)
		seen[chance.base.below(&chance.base, 36)]++;
	for (int i = 0; i < 36; i++)
		chi_squared += (double)(seen[i] - EACH) * (seen[i] - EACH) / EACH;
	assert_true(chi_squared < 66.6); /* exceeded once in 1,000 with 35 degrees of freedom */
}

static unsigned first_draw(struct fair_chance chance)
{
	return chance.base.below(&chance.base, 1U << 30);
}

static void a_restored_fair_chance_goes_on_where_it_was(void **state)
{
	struct fair_chance chance = fair_chance_repeatable("one"), restored;

	chance.base.below(&chance.base, 6);
	assert_true(fair_chance_restore(&restored, fair_chance_seed(&chance).text, chance.salt,
	                                chance.draws));
	assert_int_equal(first_draw(restored), first_draw(chance));
	assert_false(fair_chance_restore(&restored, "abc", "", 0));
}

static void the_salt_changes_the_draws_but_not_the_hash(void **state)
{
	struct fair_chance plain = fair_chance_repeatable("one"), salted = plain;

	g_strlcpy(salted.salt, "m7", sizeof salted.salt);
	assert_int_not_equal(first_draw(plain), first_draw(salted));
	assert_string_equal(fair_chance_commitment(&plain).text,
	                    fair_chance_commitment(&salted).text);
}

static void no_two_tables_share_a_seed(void **state)
{
	struct fair_chance one = fair_chance_random(), other = fair_chance_random();

	assert_string_not_equal(fair_chance_seed(&one).text, fair_chance_seed(&other).text);
}

int test_chance(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(all_36_rolls_are_equally_likely),
		cmocka_unit_test(a_restored_fair_chance_goes_on_where_it_was),
		cmocka_unit_test(the_salt_changes_the_draws_but_not_the_hash),
		cmocka_unit_test(no_two_tables_share_a_seed),
	};

	return cmocka_run_group_tests_name("chance", tests, NULL, NULL);
}
