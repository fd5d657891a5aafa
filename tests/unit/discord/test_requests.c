#include "tests/unit/discord/suites.h"

#include "adapters/discord/buckets.h"
#include "adapters/discord/discord.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/slash.h"
#include "base/array.h"

static void a_bucket_binds_its_routes_for_one_resource(void **state)
{
	struct buckets *buckets = buckets_new();

	buckets_name(buckets, "POST a", "shared");
	buckets_name(buckets, "PATCH a", "shared");
	buckets_exhaust(buckets, "POST a", "den", 1000, 500);
	assert_int_equal(buckets_wait(buckets, "PATCH a", "den", 1100), 400);
	assert_int_equal(buckets_wait(buckets, "POST a", "den", 1500), 0);
	assert_int_equal(buckets_wait(buckets, "POST a", "hall", 1100), 0);
	assert_int_equal(buckets_wait(buckets, "GET a", "den", 1100), 0);
	buckets_free(buckets);
}

static void no_second_sees_more_than_fifty_requests(void **state)
{
	struct buckets *buckets = buckets_new();
	uint64_t sent[200], now = 1;

	for (int i = 0; i < COUNT_OF(sent); i++) {
		for (unsigned wait; (wait = buckets_pace(buckets, now));)
			now += wait;
		sent[i] = now++;
		assert_true(i < 50 || sent[i] - sent[i - 50] >= 1000);
	}
	assert_true(now < 5000);
	buckets_free(buckets);
}

static void no_ten_minutes_see_ten_thousand_refusals(void **state)
{
	struct buckets *buckets = buckets_new();
	static uint64_t refused[25000];
	uint64_t now = 1;

	for (int i = 0; i < COUNT_OF(refused); i++) {
		now += buckets_global_wait(buckets, now) + 20;
		buckets_count_refusal(buckets, refused[i] = now);
		assert_true(i < 10000 || now - refused[i - 10000] > 600000);
	}
	assert_true(now < 3600000);
	buckets_free(buckets);
}

static void each_answer_has_its_outcome(void **state)
{
	static const struct {
		struct rest_reply reply;
		bool files;
		enum send_outcome outcome;
	} cases[] = {
		{ { .temporary = true }, true, SEND_UNSURE },
		{ { .status = 403, .temporary = true }, false, SEND_UNSURE },
		{ { .status = 403, .code = 400001 }, true, SEND_FILES_REFUSED },
		{ { .status = 403, .code = 400001 }, false, SEND_UNREACHABLE },
		{ { .status = 429 }, false, SEND_LIMITED },
		{ { .status = 429, .global = true }, false, SEND_ALL_LIMITED },
		{ { .status = 400, .code = 40003 }, false, SEND_LIMITED },
		{ { .status = 400, .code = 50035 }, false, SEND_REJECTED },
		{ { .status = 403, .code = 200000 }, true, SEND_REJECTED },
		{ { .status = 413 }, true, SEND_FILES_REFUSED },
		{ { .status = 403, .code = 50013 }, true, SEND_FILES_REFUSED },
		{ { .status = 403, .code = 50013 }, false, SEND_UNREACHABLE },
		{ { .status = 403, .code = 50001 }, true, SEND_UNREACHABLE },
		{ { .status = 400, .code = 50083 }, true, SEND_UNREACHABLE },
		{ { .status = 404, .code = 10003 }, false, SEND_UNREACHABLE },
	};

	for (int i = 0; i < COUNT_OF(cases); i++)
		assert_int_equal(outcome_of(&cases[i].reply, cases[i].files).outcome,
		                 cases[i].outcome);
}

static void slash_commands_are_compared_by_what_they_say(void **state)
{
	struct command_info commands[] = {
		{ "roll", "Roll.", "" },
		{ "city", "Upgrade.", "[CORNER]" },
		{ 0 },
	};
	json_auto_t *registered =
		json_of("[{'id': '5', 'type': 1, 'name': 'city', 'description': 'Upgrade.',"
	                "  'contexts': [1, 0], 'integration_types': [0], 'options': [{'type': 3,"
	                "  'name': 'arguments', 'description': '[CORNER]', 'autocomplete': true}]},"
	                " {'id': '6', 'type': 1, 'name': 'roll', 'description': 'Roll.',"
	                "  'contexts': [0, 1], 'integration_types': [0]}]");
	json_auto_t *same = slash_definitions(commands), *fewer = slash_definitions(commands + 1);
	json_auto_t *stricter = NULL;

	commands[1].needs_arguments = true;
	stricter = slash_definitions(commands);
	assert_true(slash_same(same, registered));
	assert_false(slash_same(fewer, registered));
	assert_false(slash_same(stricter, registered));
}

static void settings_are_checked_without_showing_the_token(void **state)
{
	static const char *const cases[][3] = {
		{ "token", " Bot s3cret.x\r\n", NULL },
		{ "token", "", "token is missing" },
		{ "token", "s3cret\nX-Header: 1", "no bot token has" },
		{ "token", "\"s3cret\"", "no bot token has" },
		{ "api", "http://127.0.0.1:8080/api/v10/", NULL },
		{ "api", "http://example.org/api/v10", "loopback only" },
		{ "ca-file", "/nonexistent/ca.pem", "cannot read /nonexistent/ca.pem" },
	};

	g_unsetenv("SSL_CERT_FILE");
	for (int i = 0; i < COUNT_OF(cases); i++) {
		g_autoptr(GHashTable) settings = g_hash_table_new(g_str_hash, g_str_equal);
		struct error err = { 0 };

		g_hash_table_insert(settings, (char *)"token", (char *)"s3cret");
		g_hash_table_insert(settings, (char *)cases[i][0], (char *)cases[i][1]);
		assert_int_equal(discord_adapter.check(settings, &err), !cases[i][2]);
		assert_true(!cases[i][2] || strstr(err.text, cases[i][2]));
		assert_null(strstr(err.text, "s3cret"));
	}
}

int test_requests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_bucket_binds_its_routes_for_one_resource),
		cmocka_unit_test(no_second_sees_more_than_fifty_requests),
		cmocka_unit_test(no_ten_minutes_see_ten_thousand_refusals),
		cmocka_unit_test(each_answer_has_its_outcome),
		cmocka_unit_test(slash_commands_are_compared_by_what_they_say),
		cmocka_unit_test(settings_are_checked_without_showing_the_token),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
