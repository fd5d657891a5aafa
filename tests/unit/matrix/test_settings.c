/* The [matrix] section. */
#include "tests/unit/matrix/given.h"

#include <string.h>

#include "adapters/matrix/settings.h"
#include "base/array.h"

#define ENOUGH "homeserver=http://synapse:8008/;token=secret;"

/* `text` is "key=value;key=value". */
static bool read_settings(const char *text, struct matrix_settings *settings, struct error *err)
{
	g_autoptr(GHashTable) values = g_uri_parse_params(text, -1, ";", G_URI_PARAMS_NONE, NULL);

	assert_non_null(values);
	return matrix_settings_read(settings, values, err);
}

static void an_error_names_the_key_and_shows_no_secret(void **state)
{
	static const char *const cases[][2] = {
		{ "token=secret", "set homeserver" },
		{ "user=bot;password=secret", "set homeserver" },
		{ "homeserver=https://x", "set token" },
		{ "homeserver=matrix.example.org;token=secret", "homeserver: " },
		{ "homeserver=https://bot:secret@x;token=t", "homeserver: " },
		{ "homeserver=https://x;token=Bearer secret", "token holds" },
		{ ENOUGH "password=secret", "password needs user" },
		{ ENOUGH "user=@bot", "user must be" },
		{ ENOUGH "ca-file=/no/such/file", "ca-file: " },
		{ ENOUGH "invite-from=@ann", "invite-from takes" },
		{ ENOUGH "invite-from=*.example.org", "invite-from takes" },
		{ ENOUGH "invite-from=,", "invite-from names nobody" },
		{ ENOUGH "moderator-level=high", "moderator-level must" },
		{ ENOUGH "captions=maybe", "captions must" },
	};
	struct matrix_settings settings;
	struct error err;

	for (int i = 0; i < COUNT_OF(cases); i++) {
		assert_false(read_settings(cases[i][0], &settings, &err));
		if (!g_str_has_prefix(err.text, cases[i][1]) || strstr(err.text, "secret"))
			fail_msg("%s gave: %s", cases[i][0], err.text);
	}
}

static void inviters_are_named_by_id_or_by_server(void **state)
{
	struct matrix_settings settings;
	struct error err;

	assert_true(read_settings(ENOUGH "invite-from=@ann:a.org, b.org", &settings, &err));
	assert_string_equal(settings.homeserver, "http://synapse:8008");
	assert_true(matrix_may_invite(&settings, "@ann:a.org"));
	assert_true(matrix_may_invite(&settings, "@bo:b.org"));
	assert_false(matrix_may_invite(&settings, "@bo:a.org"));
	assert_false(matrix_may_invite(&settings, "@bo:b.org.example"));
	matrix_settings_clear(&settings);
}

int run_settings_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_error_names_the_key_and_shows_no_secret),
		cmocka_unit_test(inviters_are_named_by_id_or_by_server),
	};

	return cmocka_run_group_tests_name("settings", tests, NULL, NULL);
}
