/* The option table. What each option does to a game is tested beside the rule that it changes. */
#include <string.h>

#include "base/array.h"
#include "engine/games/list.h"
#include "engine/option_types.h"
#include "tests/unit/engine/given.h"
#include "tests/unit/engine/groups.h"

static void values_are_read_as_people_type_them(void **state)
{
	static const char *const cases[][3] = {
		{ "Hand_Limit", " 9 ", "9" },
		{ "hand-limit", "None", "off" },
		{ "gifts", "YES", "on" },
		{ "undo", "false", "off" },
		{ "trading", "Before_Build", "before-build" },
		{ "points", "22", "22" },
		{ "timer", "90s", "90s" },
		{ "timer", "120 seconds", "2m" },
		{ "timer", "1h30m", "90m" },
		{ "timer", "1D", "24h" },
		{ "timer", "14d", "14d" },
		{ "prefix", "c!", "c!" },
		{ "prefix", "🎲🎲🎲", "🎲🎲🎲" },
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		struct options o = options_default(rulesets);
		const struct option *option = option_find(&o, cases[i][0]);
		char text[OPTION_TEXT];
		struct error err;

		assert_true(option_set(&o, option, cases[i][1], &err));
		assert_string_equal(option_format(&o, option, text), cases[i][2]);
		assert_false(option_is_default(&o, option));
	}
}

static void a_bad_value_changes_nothing_and_is_told_the_allowed_ones(void **state)
{
	static const char *const cases[][2] = {
		{ "rules", "chess" },
		{ "points", "2" },
		{ "points", "99" },
		{ "points", "8x" },
		{ "points", "" },
		{ "points", "99999999999999999999" },
		{ "hand-limit", "3" },
		{ "hand-limit", "31" },
		{ "gifts", "maybe" },
		{ "timer", "9s" },
		{ "timer", "15d" },
		{ "timer", "90" },
		{ "timer", "-2m" },
		{ "timer", "9999999d" },
		{ "timer", "2 months" },
		{ "prefix", "" },
		{ "prefix", "!!!!" },
		{ "prefix", "a b" },
		{ "prefix", "`" },
		{ "prefix", ";" },
		{ "prefix", "\x01" },
		{ "prefix", "\xc2\xa0" },
		{ "prefix", "\xe2\x80" },
		{ "prefix", "\xc0\xa1" },
		{ "prefix", "\xed\xa0\x80" },
	};
	const struct options untouched = options_default(rulesets);

	for (int i = 0; i < COUNT_OF(cases); i++) {
		const struct option *option = option_find(&untouched, cases[i][0]);
		struct options o = untouched;
		char allowed[OPTION_VALUES_TEXT];
		struct error err;

		assert_false(option_set(&o, option, cases[i][1], &err));
		option->type->describe(option, &o, allowed);
		assert_non_null(strstr(err.text, allowed));
		assert_memory_equal(&o, &untouched, sizeof o);
	}
}

static void the_first_choice_is_the_default_and_every_choice_can_be_set(void **state)
{
	const struct options all = options_default(rulesets);

	FOR_EACH_OPTION(option, &all) {
		for (int i = 0; option_choice_at(&all, option, i); i++) {
			struct options o = options_default(rulesets);
			char text[OPTION_TEXT];
			struct error err;

			assert_true(
				option_set(&o, option, option_choice_at(&all, option, i), &err));
			assert_string_equal(option_format(&o, option, text),
			                    option_choice_at(&all, option, i));
			assert_int_equal(option_is_default(&o, option), i == 0);
		}
	}
}

static void rule_sets_name_only_real_options_and_add_none_twice(void **state)
{
	const struct options all = options_default(rulesets);

	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		for (const char *const *name = (*rules)->options; *name; name++)
			assert_non_null(option_find(&all, *name));
	}
	for (int i = 0; option_at(&all, i); i++)
		assert_int_equal(option_index(&all, option_find(&all, option_at(&all, i)->name)),
		                 i);
}

static void an_option_that_does_not_fit_the_rule_set_is_dropped(void **state)
{
	struct options o = given_options("priests=on gifts=on timer=90s");

	assert_false(option_fits(&o, option_find(&o, "priests")));
	options_drop_unfit(&o);
	assert_false(option_number(&o, option_find(&o, "priests")));
	assert_true(o.gifts);
	assert_int_equal(o.timer, 90);
}

int test_options(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(values_are_read_as_people_type_them),
		cmocka_unit_test(a_bad_value_changes_nothing_and_is_told_the_allowed_ones),
		cmocka_unit_test(the_first_choice_is_the_default_and_every_choice_can_be_set),
		cmocka_unit_test(rule_sets_name_only_real_options_and_add_none_twice),
		cmocka_unit_test(an_option_that_does_not_fit_the_rule_set_is_dropped),
	};

	return cmocka_run_group_tests_name("options", tests, NULL, NULL);
}
