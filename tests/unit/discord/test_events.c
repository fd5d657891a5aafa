#include "tests/unit/discord/suites.h"

#include "adapters/discord/permissions.h"
#include "base/array.h"

enum { GUILD = 1, BOT = 2, OWNER = 3, ANN = 4, DEN = 10, THREAD = 11, HELPERS = 20, MUTED = 21 };

#define MESSAGE "'id': '9', 'channel_id': '10', 'content': '!kick <@!5>'"
#define AUTHOR "'author': {'id': '4', 'username': 'ann99', 'global_name': 'Ann'}"
#define INTERACTION "'id': '9', 'channel_id': '10', 'token': 't', 'user': {'id': '4'}"

static struct inbound *read_with(struct inbound *(*reader)(const json_t *), const char *text)
{
	json_auto_t *json = json_of(text);

	return reader(json);
}

static void a_message_gives_its_sender_by_their_nickname(void **state)
{
	struct inbound *inbound =
		read_with(inbound_from_message, "{" MESSAGE "," AUTHOR ", 'guild_id': '1',"
	                                        " 'member': {'nick': 'Annie', 'roles': ['20']}}");

	assert_int_equal(inbound->user, ANN);
	assert_int_equal(inbound->guild, GUILD);
	assert_string_equal(inbound->name, "Annie");
	assert_string_equal(inbound->text, "!kick <@5>");
	assert_true(ids_contain(inbound->roles, HELPERS));
	inbound_free(inbound);
}

static void only_a_persons_own_plain_message_is_a_inbound(void **state)
{
	static const char *const others[] = {
		"{" MESSAGE ", 'author': {'id': '4', 'bot': true}}",
		"{" MESSAGE "," AUTHOR ", 'webhook_id': '8'}",
		"{" MESSAGE "," AUTHOR ", 'edited_timestamp': '2026-01-01T00:00:00Z'}",
		"{" MESSAGE "," AUTHOR
		", 'type': 18}", /* a new thread, whose name is the content */
		"{" MESSAGE ", 'author': {'id': '../4'}}",
		"{" MESSAGE ", 'author': {'id': '99999999999999999999999'}}",
		"{" MESSAGE "}",
		"[]",
	};

	for (int i = 0; i < COUNT_OF(others); i++)
		assert_null(read_with(inbound_from_message, others[i]));
}

static void an_interaction_reads_as_a_line(void **state)
{
	static const char *const cases[][2] = {
		{ "'type': 2, 'data': {'name': 'roll'}", "roll" },
		{ "'type': 2, 'data': {'name': 'road', 'options': [{'value': '1-2'}]}",
		  "road 1-2" },
		{ "'type': 4, 'data': {'name': 'road'}", "road " },
		{ "'type': 3, 'data': {'component_type': 2, 'custom_id': 'end'}", "end" },
		{ "'type': 3, 'data': {'component_type': 3, 'values': ['city 3']}", "city 3" },
		{ "'type': 3, 'data': {'component_type': 3, 'custom_id': 'm', 'values': []}",
		  NULL },
		{ "'type': 2, 'data': {'name': 'table', 'options': [{'type': 1, 'name': 'vote', "
		  "'options': [{'value': 'yes'}]}]}",
		  "vote yes" },
		{ "'type': 5, 'data': {'custom_id': 'offer', 'components': ["
		  "{'component': {'custom_id': '0', 'values': ['wood', '2 ore']}},"
		  "{'component': {'custom_id': '1to', 'values': []}},"
		  "{'component': {'custom_id': '2for', 'values': ['brick']}}]}",
		  "offer wood 2 ore for brick" },
		{ "'type': 5, 'data': {'name': 'roll'}", NULL },
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		g_autofree char *text = g_strdup_printf("{" INTERACTION ", %s}", cases[i][0]);
		struct inbound *inbound = read_with(inbound_from_interaction, text);

		assert_int_equal(g_strcmp0(inbound ? inbound->text : NULL, cases[i][1]), 0);
		inbound_free(inbound);
	}
}

static void a_leading_mention_of_the_bot_or_its_role_is_cut_off(void **state)
{
	assert_string_equal(inbound_after_mention(" <@2>, roll", BOT, 0), "roll");
	assert_string_equal(inbound_after_mention("<@&30> roll", BOT, 30), "roll");
	assert_null(inbound_after_mention("<@22> roll", BOT, 30));
	assert_null(inbound_after_mention("thanks <@2>", BOT, 30));
}

static void apply(struct guilds *guilds, const char *event, const char *data)
{
	json_auto_t *json = json_of(data);

	guilds_apply(guilds, event, json);
}

/* All may view (1024) and send (2048). In the den, helpers manage (16); the muted can't send. */
static int given_a_guild(void **state)
{
	*state = guilds_new();
	apply(*state, "READY", "{'user': {'id': '2'}, 'guilds': [{'id': '1'}]}");
	assert_true(guilds_awaited(*state));
	apply(*state, "GUILD_CREATE",
	      "{'id': '1', 'owner_id': '3', 'members': [{'user': {'id': '2'}, 'roles': []}],"
	      " 'roles': [{'id': '1', 'permissions': '3072'}, {'id': '20', 'name': 'Helpers'},"
	      "           {'id': '21', 'name': 'Muted'}],"
	      " 'channels': [{'id': '10', 'type': 0, 'parent_id': '99', 'permission_overwrites':"
	      "   [{'id': '20', 'allow': '2064'}, {'id': '21', 'deny': '2048'}]}],"
	      " 'threads': [{'id': '11', 'type': 11, 'parent_id': '10'}]}");
	assert_false(guilds_awaited(*state));
	return 0;
}

static int free_guilds(void **state)
{
	guilds_free(*state);
	return 0;
}

static bool moderates(struct guilds *guilds, snowflake user, snowflake channel, snowflake role,
                      const char *named)
{
	g_autoptr(GArray) roles = g_array_new(false, false, sizeof role);
	struct inbound inbound = {
		.guild = GUILD, .channel = channel, .user = user, .roles = roles
	};

	g_array_append_val(roles, role);
	return permissions_moderate(guilds, &inbound, (char *const[]){ (char *)named, NULL });
}

static void moderators_manage_the_channel_or_have_a_named_role(void **state)
{
	assert_true(moderates(*state, OWNER, DEN, MUTED, NULL));
	assert_true(moderates(*state, ANN, DEN, HELPERS, NULL));
	assert_true(moderates(*state, ANN, THREAD, HELPERS, NULL));
	assert_true(moderates(*state, ANN, DEN, MUTED, "muted"));
	assert_true(moderates(*state, ANN, DEN, MUTED, "21"));
	assert_false(moderates(*state, ANN, DEN, MUTED, "helpers"));
	apply(*state, "CHANNEL_UPDATE", "{'guild_id': '1', 'id': '10'}");
	assert_false(moderates(*state, ANN, DEN, HELPERS, NULL));
}

static bool may_send(struct guilds *guilds, snowflake channel)
{
	return !permissions_lacking(guilds, channel, BOT, MAY_SEND);
}

static void one_roles_allowance_beats_anothers_denial(void **state)
{
	apply(*state, "GUILD_MEMBER_UPDATE",
	      "{'guild_id': '1', 'user': {'id': '2'}, 'roles': ['21']}");
	assert_false(may_send(*state, DEN));
	apply(*state, "GUILD_MEMBER_UPDATE",
	      "{'guild_id': '1', 'user': {'id': '2'}, 'roles': ['20', '21']}");
	assert_true(may_send(*state, DEN));
}

static void a_thread_needs_its_own_permission_and_no_lock(void **state)
{
	assert_int_equal(guilds_channel(*state, THREAD)->parent, DEN);
	assert_int_equal(guilds_channel(*state, DEN)->parent, 0);
	assert_false(may_send(*state, THREAD));
	apply(*state, "GUILD_ROLE_UPDATE",
	      "{'guild_id': '1', 'role': {'id': '1', 'permissions': '274877907968'}}");
	assert_true(may_send(*state, THREAD));
	assert_false(may_send(*state, DEN));
	apply(*state, "THREAD_UPDATE",
	      "{'guild_id': '1', 'id': '11', 'type': 11, 'parent_id': '10',"
	      " 'thread_metadata': {'locked': true}}");
	assert_false(may_send(*state, THREAD));
}

static void a_guild_takes_its_channels_with_it_unless_it_is_an_outage(void **state)
{
	apply(*state, "GUILD_DELETE", "{'id': '1', 'unavailable': true}");
	assert_false(guilds_channel(*state, DEN)->guild->available);
	apply(*state, "GUILD_DELETE", "{'id': '1'}");
	assert_null(guilds_channel(*state, DEN));
}

#define guild_test(name) cmocka_unit_test_setup_teardown(name, given_a_guild, free_guilds)

int test_events(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_message_gives_its_sender_by_their_nickname),
		cmocka_unit_test(only_a_persons_own_plain_message_is_a_inbound),
		cmocka_unit_test(an_interaction_reads_as_a_line),
		cmocka_unit_test(a_leading_mention_of_the_bot_or_its_role_is_cut_off),
		guild_test(moderators_manage_the_channel_or_have_a_named_role),
		guild_test(one_roles_allowance_beats_anothers_denial),
		guild_test(a_thread_needs_its_own_permission_and_no_lock),
		guild_test(a_guild_takes_its_channels_with_it_unless_it_is_an_outage),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
