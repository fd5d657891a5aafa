/* Reading a sync, and judging rooms by their state. */
#include "tests/unit/matrix/given.h"

#include "adapters/matrix/clocks.h"
#include "adapters/matrix/privacy.h"
#include "base/array.h"
#include "tests/unit/matrix/bot.h"

#define STATE(type, sender, key, content) \
	"{'type': 'm.room." type "', 'event_id': '$', 'sender': '" sender "', 'state_key': '" key \
	"', 'content': {" content "}}"
#define MEMBER(user, membership) STATE("member", user, user, "'membership': '" membership "'")
#define SAYS(time, text) \
	"{'type': 'm.room.message', 'event_id': '$', 'sender': '@ann:x', 'origin_server_ts': " time \
	", 'content': {'msgtype': 'm.text', 'body': '" text "'}}"
#define ROOM(id, events) "'" id "': {'timeline': {'events': [" events "]}}"

static void assert_heard(const char *rooms, const char *expected)
{
	struct bot *bot = bot_new();
	g_autofree char *text = g_strdup_printf("{'rooms': {'join': {%s}}}", rooms);
	json_auto_t *batch = given_json(text);

	batch_read(bot->account, batch, BATCH_LIVE);
	assert_string_equal(g_strchomp(bot->heard->str), expected);
	bot_free(bot);
}

static void rooms_are_interleaved_by_time_but_keep_their_own_order(void **state)
{
	assert_heard(ROOM("!a", SAYS("1", "a") "," SAYS("5", "c") "," SAYS("2", "d")) "," ROOM(
			     "!b", SAYS("3", "b") "," SAYS("6", "e")),
	             "a b c d e");
}

static void events_of_the_wrong_shape_are_passed_over(void **state)
{
	assert_heard("'!b': 7, 'c': {}, " ROOM("!a", "7, {}, {'type': 7, 'sender': []}, "
	                                             "{'type': 'm.reaction', 'sender': '@ann:x', "
	                                             "'event_id': '$'}, " SAYS("'now'", "fine")),
	             "fine");
}

#define RENAMED(user) \
	"{'type': 'm.room.member', 'event_id': '$', 'sender': '" user "', 'state_key': '" user \
	"', 'content': {'membership': 'join'}, 'unsigned': {'prev_content': {'membership': 'join'}}}"
#define PRIVATE_TO(user) STATE("create", "@bot:x", "", "'settlerd.owner': '" user "'")

static void a_join_is_an_arrival_but_a_new_name_or_a_private_room_is_not(void **state)
{
	assert_heard(ROOM("!a", MEMBER("@ann:x", "leave") "," MEMBER("@ann:x", "join")),
	             "-@ann:x +@ann:x");
	assert_heard(ROOM("!a", MEMBER("@ann:x", "invite") "," RENAMED("@bo:x")), "");
	assert_heard(ROOM("!a", PRIVATE_TO("@ann:x") "," MEMBER("@ann:x", "join")), "");
}

enum { SECOND = 1000, HOUR = 3600 * SECOND };

/* How long ago the bot takes it to have been sent. */
static int64_t delay_of(struct bot *bot, int64_t stamp, int64_t now)
{
	json_auto_t *event =
		json_pack("{ss sI}", "sender", "@ann:far", "origin_server_ts", (json_int_t)stamp);

	clocks_observe(bot->account, event, now, true);
	return (now - clocks_sent_at(bot->account, event, now)) / SECOND;
}

static void a_delay_is_told_from_a_clock_that_is_wrong(void **state)
{
	for (int64_t error = -HOUR; error <= HOUR; error += HOUR) {
		struct bot *bot = bot_new();
		int64_t now = 100LL * HOUR;

		assert_int_equal(delay_of(bot, now + error, now), 0);
		json_object_clear(bot->account->clocks); /* as at a restart */
		now += 2LL * HOUR;
		assert_int_equal(delay_of(bot, now + error - HOUR, now), 3600);
		assert_int_equal(delay_of(bot, now + error - HOUR + SECOND, now), 3599);
		assert_int_equal(delay_of(bot, now + error, now), 0);
		bot_free(bot);
	}
}

static void a_clock_that_is_set_back_is_believed_the_second_time(void **state)
{
	struct bot *bot = bot_new();
	int64_t now = 100LL * HOUR;

	assert_int_equal(delay_of(bot, now, now), 0);
	assert_int_equal(delay_of(bot, now - HOUR, now), 3600);
	now += 8LL * SECOND;
	assert_int_equal(delay_of(bot, now - HOUR, now), 0);
	bot_free(bot);
}

#define OLD_ROOM ROOM("!old", STATE("tombstone", "@ann:x", "", "'replacement_room': '!new'"))
#define NEW_ROOM(predecessor) \
	ROOM("!new", \
	     STATE("create", "@ann:x", "", \
	           "'predecessor': {'room_id': '" predecessor "'}") "," MEMBER("@bot:x", "join"))

static void games_move_only_between_rooms_that_name_each_other(void **state)
{
	assert_heard(OLD_ROOM "," NEW_ROOM("!old"), "!old>!new");
	assert_heard(NEW_ROOM("!old") "," OLD_ROOM, "!old>!new");
	assert_heard(OLD_ROOM "," NEW_ROOM("!other"), "");
	assert_heard(ROOM("!old", "") "," NEW_ROOM("!old"), "");
}

static int64_t power_of_ann(const char *creation, const char *powers)
{
	json_auto_t *first = given_json(creation), *second = given_json(powers);
	struct room *room = room_new("!a", NULL);
	int64_t power;

	room_apply(room, first, "@bot:x");
	room_apply(room, second, "@bot:x");
	power = room_power(room, "@ann:x");
	room_free(room);
	return power;
}

static void power_is_read_as_each_room_version_means_it(void **state)
{
	const char *eleven = STATE("create", "@ann:x", "", "'room_version': '11'");
	const char *twelve = STATE("create", "@bo:x", "",
	                           "'room_version': '12', 'additional_creators': ['@ann:x']");
	const char *lowly = STATE("power_levels", "@ann:x", "", "'users_default': 5");
	const char *written = STATE("power_levels", "@ann:x", "", "'users': {'@ann:x': '50'}");

	assert_int_equal(power_of_ann(eleven, "{}"), 100);
	assert_int_equal(power_of_ann(eleven, lowly), 5);
	assert_int_equal(power_of_ann(eleven, written), 50);
	assert_int_equal(power_of_ann(twelve, lowly), INT64_MAX);
}

static void a_private_room_holds_just_two_and_is_closed(void **state)
{
#define BOTH MEMBER("@bot:x", "join") "," MEMBER("@ann:x", "invite") ","
	static const struct {
		const char *events;
		enum privacy privacy;
	} cases[] = {
		{ BOTH MEMBER("@bo:x", "leave"), PRIVACY_OK },
		{ BOTH STATE("third_party_invite", "@ann:x", "t", ""), PRIVACY_OK },
		{ BOTH STATE("third_party_invite", "@ann:x", "t", "'key': 1"), PRIVACY_SHARED },
		{ BOTH MEMBER("@bo:x", "invite"), PRIVACY_SHARED },
		{ BOTH MEMBER("odd", "join"), PRIVACY_SHARED },
		{ BOTH STATE("join_rules", "@ann:x", "", "'join_rule': 'restricted'"),
		  PRIVACY_OPEN },
		{ BOTH STATE("encryption", "@ann:x", "", ""), PRIVACY_OK },
		{ BOTH STATE("tombstone", "@ann:x", "", ""), PRIVACY_ABANDONED },
		{ MEMBER("@bot:x", "join") "," MEMBER("@ann:x", "leave"), PRIVACY_ABANDONED },
		{ MEMBER("@bot:x", "ban") "," MEMBER("@ann:x", "join"), PRIVACY_ABANDONED },
		{ MEMBER("@bot:x", "join"), PRIVACY_UNINVITED },
		{ "", PRIVACY_ABANDONED },
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		g_autofree char *text = g_strdup_printf("[%s]", cases[i].events);
		json_auto_t *events = given_json(text);

		assert_int_equal(privacy_of(events, "@bot:x", "@ann:x"), cases[i].privacy);
	}
}

int run_batch_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(rooms_are_interleaved_by_time_but_keep_their_own_order),
		cmocka_unit_test(events_of_the_wrong_shape_are_passed_over),
		cmocka_unit_test(a_join_is_an_arrival_but_a_new_name_or_a_private_room_is_not),
		cmocka_unit_test(a_delay_is_told_from_a_clock_that_is_wrong),
		cmocka_unit_test(a_clock_that_is_set_back_is_believed_the_second_time),
		cmocka_unit_test(games_move_only_between_rooms_that_name_each_other),
		cmocka_unit_test(power_is_read_as_each_room_version_means_it),
		cmocka_unit_test(a_private_room_holds_just_two_and_is_closed),
	};

	return cmocka_run_group_tests_name("batches", tests, NULL, NULL);
}
