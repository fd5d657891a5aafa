/* A value that meets an option's stated rule is accepted, and works. */
#include "engine/option_types.h"
#include "tests/unit/daemon/tests.h"

static void assert_set(struct rig *rig, const char *channel, const char *name, const char *value)
{
	g_autofree char *text = g_strdup_printf("!set %s %s", name, value);
	g_autofree char *pair = g_strdup_printf("now have `%s=%s`", name, value);

	rig_forget(rig);
	rig_hear(rig, (struct line){
			      .channel = channel, .user = "mo", .text = text, .moderator = true });
	rig_settle(rig);
	if (times_told(rig, channel, pair) != 1)
		fail_msg("`%s` is not taken as it is", text);
}

static void assert_prefix_works(struct rig *rig, const char *prefix)
{
	g_autofree char *channel = g_strconcat("room", prefix, NULL);
	g_autofree char *command = g_strconcat(prefix, "costs", NULL);

	assert_set(rig, channel, "prefix", prefix);
	rig_say_in(rig, channel, "ann", "costs");
	rig_say_in(rig, channel, "ann", command);
	if (times_told(rig, channel, "Development card") != 1)
		fail_msg("the prefix %s does not work", prefix);
}

static void every_prefix_that_the_rule_allows_works(void **state)
{
	static const char *const longer[] = { "==",  "!!",  "...", "s'", "''", "to",
		                              "pls", ">>>", "«",   "🎲",  "§",  "c!" };

	for (int c = '!'; c <= '~'; c++) {
		if (g_ascii_ispunct(c) && c != '`' && c != ';')
			assert_prefix_works(*state, (char[]){ (char)c, 0 });
	}
	for (size_t i = 0; i < G_N_ELEMENTS(longer); i++)
		assert_prefix_works(*state, longer[i]);
}

static void every_listed_choice_and_each_bound_is_accepted(void **state)
{
	static const char *const bounds[][2] = {
		{ "hand-limit", "4" }, { "hand-limit", "30" }, { "timer", "10s" },
		{ "timer", "14d" },    { "points", "3" },
	};
	struct rig *rig = *state;
	const char *choice;

	rig_say(rig, "ann", "!new");
	g_autofree struct table *t = rig_load(rig, "den");

	FOR_EACH_OPTION(o, &t->options) {
		for (int i = 0; (choice = option_choice_at(&t->options, o, i)); i++)
			assert_set(rig, o->name, o->name, choice);
	}
	for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++)
		assert_set(rig, "attic", bounds[i][0], bounds[i][1]);
}

int test_option_values(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(every_prefix_that_the_rule_allows_works),
		rig_test(every_listed_choice_and_each_bound_is_accepted),
	};

	return cmocka_run_group_tests_name("option values", tests, NULL, NULL);
}
