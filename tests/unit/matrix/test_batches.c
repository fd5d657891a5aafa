/* Reading a sync, and judging rooms by their state. */
#include "tests/unit/matrix/given.h"

#include "adapters/matrix/batch.h"
#include "adapters/matrix/privacy.h"
#include "base/array.h"

#define STATE(type, sender, key, content) \
	"{'type': 'm.room." type "', 'event_id': '$', 'sender': '" sender "', 'state_key': '" key \
	"', 'content': {" content "}}"
#define MEMBER(user, membership) STATE("member", user, user, "'membership': '" membership "'")
#define SAYS(time, text) \
	"{'type': 'm.room.message', 'event_id': '$', 'sender': '@ann:x', 'origin_server_ts': " time \
	", 'content': {'msgtype': 'm.text', 'body': '" text "'}}"
#define ROOM(id, events) "'" id "': {'timeline': {'events': [" events "]}}"

/* A sink that writes down the lines that it hears and the channels that move. */
struct listener {
	struct chat_sink sink;
	GString *heard;
};

static bool hear(struct chat_sink *sink, const struct line *line)
{
	g_string_append_printf(((struct listener *)sink)->heard, "%s ", line->text);
	return true;
}

static void moved(struct chat_sink *sink, const char *from, const char *to)
{
	g_string_append_printf(((struct listener *)sink)->heard, "%s>%s ", from, to);
}

static void tell(struct chat_sink *sink, const char *channel, const char *user, const char *key,
                 const char *detail)
{
}

static void remember(struct chat_sink *sink, const char *key, const char *value)
{
}

static char *recall(struct chat_sink *sink, const char *key)
{
	return NULL;
}

static char **busy_channels(struct chat_sink *sink)
{
	return g_new0(char *, 1);
}

static void reachable(struct chat_sink *sink, const char *channel, bool is_reachable)
{
}

static void assert_heard(const char *rooms, const char *expected)
{
	g_autoptr(GString) heard = g_string_new(NULL);
	struct listener listener = {
		.sink = { .hear = hear,
		          .moved = moved,
		          .tell = tell,
		          .remember = remember,
		          .recall = recall,
		          .busy_channels = busy_channels,
		          .reachable = reachable },
		.heard = heard,
	};
	struct matrix_settings settings = { 0 };
	struct account *account = account_new("@bot:x", &settings, &listener.sink);
	g_autofree char *text = g_strdup_printf("{'rooms': {'join': {%s}}}", rooms);
	json_auto_t *batch = given_json(text);

	batch_read(account, batch, BATCH_LIVE);
	account_free(account);
	assert_string_equal(g_strchomp(heard->str), expected);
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
		{ BOTH STATE("encryption", "@ann:x", "", ""), PRIVACY_ENCRYPTED },
		{ BOTH STATE("tombstone", "@ann:x", "", ""), PRIVACY_ABANDONED },
		{ MEMBER("@bot:x", "join") "," MEMBER("@ann:x", "leave"), PRIVACY_ABANDONED },
		{ MEMBER("@bot:x", "ban") "," MEMBER("@ann:x", "join"), PRIVACY_ABANDONED },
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
		cmocka_unit_test(games_move_only_between_rooms_that_name_each_other),
		cmocka_unit_test(power_is_read_as_each_room_version_means_it),
		cmocka_unit_test(a_private_room_holds_just_two_and_is_closed),
	};

	return cmocka_run_group_tests_name("batches", tests, NULL, NULL);
}
