#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <string.h>

#include "base/array.h"
#include "config/config.h"
#include "engine/games/list.h"

typedef struct config config;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(config, config_free)

static const struct config_key keys[] = {
	{ "matrix", "homeserver" },
	{ "matrix", "token", .secret = true },
	{ "matrix", "rooms" },
	{ NULL },
};

static struct config *given_bytes(const char *bytes, size_t size)
{
	struct error err;
	struct config *parsed = config_parse(rulesets, "/etc/x/my.conf", bytes, size, keys, &err);

	if (!parsed)
		fail_msg("%s", err.text);
	return parsed;
}

static struct config *given(const char *text)
{
	return given_bytes(text, strlen(text));
}

static void assert_refused(const char *text, const char *expected)
{
	struct error err;

	assert_null(config_parse(rulesets, "my.conf", text, strlen(text), keys, &err));
	if (!g_str_has_prefix(err.text, expected))
		fail_msg("\"%s\" does not start with \"%s\"", err.text, expected);
}

static void assert_option(const struct settings *s, const char *name, const char *value,
                          enum origin origin)
{
	const struct option *option = option_find(&s->options, name);
	char text[OPTION_TEXT];

	assert_string_equal(option_format(&s->options, option, text), value);
	assert_int_equal(s->origins[option_index(&s->options, option)], origin);
}

static bool is_locked(const struct settings *s, const char *name)
{
	return s->locked[option_index(&s->options, option_find(&s->options, name))];
}

static void assert_key(const struct config *c, const char *key, const char *value)
{
	g_autoptr(GHashTable) matrix = config_platform(c, "matrix");

	assert_non_null(g_hash_table_lookup(matrix, key));
	assert_string_equal(g_hash_table_lookup(matrix, key), value);
}

static void a_channel_beats_its_parent_which_beats_the_defaults(void **state)
{
	g_autoptr(config) c = given("[channel thread]\npoints = 12\n"
	                            "[channel room]\npoints = 11\ndice = deck\n"
	                            "[defaults]\npoints = 8\ndice = random\ngifts = on\n");
	struct settings thread = config_settings(c, "thread", "room");
	struct settings other = config_settings(c, "other", NULL);

	assert_option(&thread, "points", "12", FROM_CHANNEL_CONFIG);
	assert_option(&thread, "dice", "deck", FROM_CHANNEL_CONFIG);
	assert_option(&thread, "gifts", "on", FROM_CONFIG);
	assert_option(&thread, "undo", "on", FROM_DEFAULT);
	assert_option(&other, "points", "8", FROM_CONFIG);
}

static void a_section_beats_its_preset_wherever_that_stands(void **state)
{
	g_autoptr(config) c = given("[defaults]\npoints = 9\npreset = Long\n"
	                            "[preset long]\npoints = 13\nhand-limit = 9\n");
	struct settings s = config_settings(c, "den", NULL);

	assert_option(&s, "points", "9", FROM_CONFIG);
	assert_option(&s, "hand-limit", "9", FROM_CONFIG);
}

static void assert_preset(const struct config *c, const char *name, const char *expected)
{
	const struct preset *preset = config_preset(c, name);
	g_autoptr(GString) sets = g_string_new(NULL);

	for (int i = 0; i < preset->count; i++)
		g_string_append_printf(sets, "%s%s=%s", i ? " " : "", preset->sets[i].option->name,
		                       preset->sets[i].value);
	assert_string_equal(sets->str, expected);
}

static void five_presets_are_built_in(void **state)
{
	g_autoptr(config) c = config_default(rulesets);

	assert_preset(c, "beginner", "board=beginner draft=auto robber=friendly");
	assert_preset(c, "strict", "trading=before-build before-roll=knight board=spiral undo=off");
	assert_preset(c, "QUICK", "points=8 draft=auto timer=90s");
	assert_preset(c, "async", "timer=24h timeout=remind");
	assert_preset(c, "duel", "points=15 deals=off hand-limit=9 robber=friendly dice=deck");
	assert_null(config_presets(c)[5]);
}

static void an_operator_may_replace_a_built_in_preset(void **state)
{
	g_autoptr(config) c = given("[preset quick]\npoints = 6\n");

	assert_preset(c, "quick", "points=6");
	assert_preset(c, "async", "timer=24h timeout=remind");
}

static void a_channels_locks_replace_those_of_the_defaults(void **state)
{
	g_autoptr(config) c = given("[defaults]\nlocked = timer, Hand_Limit\n"
	                            "[channel free]\nlocked = none\n"
	                            "[channel league]\nlocked = all\n");
	struct settings usual = config_settings(c, "den", NULL);
	struct settings freed = config_settings(c, "free", NULL);
	struct settings league = config_settings(c, "league", NULL);

	assert_true(is_locked(&usual, "timer") && is_locked(&usual, "hand-limit"));
	assert_false(is_locked(&usual, "points"));
	assert_false(is_locked(&freed, "timer"));
	assert_true(is_locked(&league, "points"));
}

static void files_as_people_save_them_read_like_the_clean_one(void **state)
{
	static const char *const forms[] = {
		"[defaults]\nhand-limit = 9\n",
		"\ufeff[defaults]\r\nhand-limit = 9\r\n",
		"[defaults]\rhand-limit=9",
		"\n\n  [ Defaults ]  \n\n\tundo = on\n\t\tHAND_LIMIT\t=\t9  \n\n",
		"[defaults] # all\n; note\n# note\nhand limit: 9 # nine\n",
		"[defaults];all\nhand-limit = \"9\" ; nine\n",
		"[defaults]\nhand-limit = '9'#nine\n",
		"[defaults]\nhand-limit\u00a0=\u00a0“9”\n",
		"[defaults]\nhand-limit = 9\n[matrix]\ntoken = # later\n[defaults]\nhand-limit = 9 #x",
	};

	for (int i = 0; i < COUNT_OF(forms); i++) {
		gsize size;
		const char *text = forms[i] + (g_str_has_prefix(forms[i], "\ufeff") ? 3 : 0);
		g_autofree char *wide = g_convert(text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
		g_autoptr(config) utf8 = given(forms[i]);
		g_autoptr(config) utf16 = given_bytes(wide, size);

		assert_int_equal(config_settings(utf8, "den", NULL).options.hand_limit, 9);
		assert_int_equal(config_settings(utf16, "den", NULL).options.hand_limit, 9);
		assert_null(config_platform(utf8, "matrix"));
	}
}

static void room_ids_survive_as_the_names_of_sections(void **state)
{
	static const char *const ids[] = {
		"!AbC:example.org",
		"#den:example.org",
		"!x:[2001:db8::1]:8448",
		"!0123456789012345678901234567890123456789012:a.rather.long.server.example.org",
	};

	for (int i = 0; i < COUNT_OF(ids); i++) {
		g_autofree char *text =
			g_strdup_printf("[Channel %s] # [ours]\npoints = 5", ids[i]);
		g_autoptr(config) c = given(text);

		assert_int_equal(config_settings(c, ids[i], NULL).options.points, 5);
		assert_int_equal(config_settings(c, "!abc:example.org", NULL).options.points, 0);
	}
}

static void long_tokens_and_comment_marks_survive_in_values(void **state)
{
	g_autofree char *token = g_strnfill(4000, 'x');
	g_autofree char *text = g_strdup_printf("[matrix]\ntoken = %s#;:=!\n"
	                                        "rooms = #a:b.org #c:d.org !e:f.org # three\n"
	                                        "[defaults]\nprefix = #\n"
	                                        "[channel a]\nprefix = \"#!\" ; quoted\n",
	                                        token);
	g_autofree char *expected = g_strconcat(token, "#;:=!", NULL);
	g_autoptr(config) c = given(text);

	assert_key(c, "token", expected);
	assert_key(c, "rooms", "#a:b.org #c:d.org !e:f.org");
	assert_string_equal(config_settings(c, "den", NULL).options.prefix, "#");
	assert_string_equal(config_settings(c, "a", NULL).options.prefix, "#!");
}

static void a_misspelling_gets_a_suggestion(void **state)
{
	assert_refused("[defualts]",
	               "my.conf:1: unknown section 'defualts'; did you mean 'defaults'?");
	assert_refused("[matrix]\n\ntokne = x",
	               "my.conf:3: unknown key 'tokne'; did you mean 'token'?");
	assert_refused("[defaults]\ntimr = 1h",
	               "my.conf:2: unknown key 'timr'; did you mean 'timer'?");
	assert_refused("[defaults]\npreset = quik",
	               "my.conf:2: unknown preset 'quik'; did you mean");
	assert_refused("[defaults]\nlocked = undoo",
	               "my.conf:2: unknown option 'undoo'; did you mean");
	assert_refused("[settlerd]\nlog-level = warn",
	               "my.conf:2: unknown log level 'warn'; the choices");
}

static void a_mistake_is_refused_with_its_line_and_cause(void **state)
{
	assert_refused("points = 8",
	               "my.conf:1: 'points' belongs under a heading such as [defaults]");
	assert_refused("[defaults]\ntoken = x",
	               "my.conf:2: 'token' belongs under a heading such as [matrix]");
	assert_refused("[defaults\n", "my.conf:1: a heading ends with ]");
	assert_refused("[defaults]\npoints 8", "my.conf:2: expected 'key = value'");
	assert_refused("[defaults]\npoints =", "my.conf:2: 'points' has no value");
	assert_refused("[defaults]\npoints = \"8", "my.conf:2: the quote \" is never closed");
	assert_refused("[defaults]\npoints = 8\npoints = 9",
	               "my.conf:3: 'points' has another value at my.conf:2");
	assert_refused("[preset x]\ndice = loaded", "my.conf:2: dice cannot be \"loaded\"");
	assert_refused("[defaults]\npriests = on\nrules = classic",
	               "my.conf:2: priests = on does not fit");
	assert_refused("[channel]", "my.conf:1: [channel] needs the id");
	assert_refused("[preset classic]", "my.conf:1: 'classic' is a rule set");
	assert_refused("[settlerd]\nretention-days = 0", "my.conf:2: retention-days is a number");
	assert_refused("[settlerd]\nmetrics = here:80",
	               "my.conf:2: metrics is off, or an IP address");
	assert_refused("[defaults]\n# caf\351", "my.conf:2: the line is not valid UTF-8");
}

static void a_token_in_the_wrong_place_is_not_quoted(void **state)
{
	assert_refused(
		"[matrix]\nc2VjcmV0LXNlY3JldC1zZWNyZXQtc2VjcmV0==",
		"my.conf:2: unknown key; the choices are homeserver, token, token-file, rooms");
}

static void the_daemons_own_keys_are_read(void **state)
{
	g_autoptr(config) c = given("[settlerd]\ndatabase = games.db\nlog-level = Debug\n"
	                            "retention-days = 30\nmetrics = [::1]:9464\n");
	g_autoptr(config) plain = config_default(rulesets);
	int port;

	assert_string_equal(config_database(c), "/etc/x/games.db");
	assert_int_equal(config_log_level(c), LEVEL_DEBUG);
	assert_int_equal(config_retention_days(c), 30);
	assert_string_equal(config_metrics(c, &port), "::1");
	assert_int_equal(port, 9464);
	assert_null(config_metrics(plain, &port));
	assert_int_equal(config_retention_days(plain), 0);
}

static void the_environment_beats_the_file(void **state)
{
	const char *environment[] = {
		"MATRIX_TOKEN=\"new\"\r",
		"MATRIX_HOMESERVER=",
		"SETTLERD_LOG_LEVEL=error",
		NULL,
	};
	g_autoptr(config) c = given("[matrix]\nhomeserver = here\ntoken-file = /nowhere\n");
	struct error err;

	assert_true(config_complete(c, (char **)environment, &err));
	assert_key(c, "token", "new");
	assert_key(c, "homeserver", "here");
	assert_int_equal(config_log_level(c), LEVEL_ERROR);
}

static void a_platforms_complaint_is_pinned_on_the_key_that_it_names(void **state)
{
	g_autoptr(config) c = given("[matrix]\nhomeserver = here\ntoken = t\nrooms = r\n");
	struct error err;

	error_set(&err, "rooms must be on the homeserver");
	config_blame(c, "matrix", &err);
	assert_string_equal(err.text, "/etc/x/my.conf:4: rooms must be on the homeserver");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_channel_beats_its_parent_which_beats_the_defaults),
		cmocka_unit_test(a_section_beats_its_preset_wherever_that_stands),
		cmocka_unit_test(five_presets_are_built_in),
		cmocka_unit_test(an_operator_may_replace_a_built_in_preset),
		cmocka_unit_test(a_channels_locks_replace_those_of_the_defaults),
		cmocka_unit_test(files_as_people_save_them_read_like_the_clean_one),
		cmocka_unit_test(room_ids_survive_as_the_names_of_sections),
		cmocka_unit_test(long_tokens_and_comment_marks_survive_in_values),
		cmocka_unit_test(a_misspelling_gets_a_suggestion),
		cmocka_unit_test(a_mistake_is_refused_with_its_line_and_cause),
		cmocka_unit_test(a_token_in_the_wrong_place_is_not_quoted),
		cmocka_unit_test(the_daemons_own_keys_are_read),
		cmocka_unit_test(the_environment_beats_the_file),
		cmocka_unit_test(a_platforms_complaint_is_pinned_on_the_key_that_it_names),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
