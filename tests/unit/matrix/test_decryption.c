/* What the bot checks before it believes an encrypted message. */
#include "tests/unit/matrix/given.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/crypto/libolm.h"
#include "adapters/matrix/crypto/signatures.h"
#include "adapters/matrix/incoming.h"
#include "base/array.h"
#include "tests/unit/matrix/bot.h"

static struct bot *bot;
static struct peer *ann;

static int set_up(void **state)
{
	bot = bot_new();
	ann = peer_new(bot);
	return 0;
}

static int tear_down(void **state)
{
	peer_free(ann);
	bot_free(bot);
	return 0;
}

/* Takes `payload`. */
static void share(json_t *payload)
{
	g_autofree char *text = canonical_text(payload);

	bot_receive(bot, peer_encrypt_for_device(ann, text));
	json_decref(payload);
}

static json_t *message(const char *room_id, const char *body)
{
	json_auto_t *payload = json_pack("{ss ss s{ss ss}}", "type", "m.room.message", "room_id",
	                                 room_id, "content", "msgtype", "m.text", "body", body);
	g_autofree char *text = canonical_text(payload);

	return peer_encrypt_for_room(ann, text);
}

static void say(const char *body)
{
	bot_receive_in(bot, "!a", message("!a", body));
}

static void assert_heard(const char *expected)
{
	assert_string_equal(g_strchomp(bot->heard->str), expected);
	g_string_truncate(bot->heard, 0);
}

static void assert_last_notice(const char *key)
{
	const json_t *requests = bot->account->requests;

	assert_true(field_is(json_array_get(requests, json_array_size(requests) - 1), "key", key));
}

static void a_key_counts_only_if_its_payload_names_both_devices(void **state)
{
	static const char *const changes[] = {
		"{'sender': '@bo:x'}",
		"{'recipient': '@bo:x'}",
		"{'recipient_keys': {'ed25519': 'other'}}",
		"{'keys': {'ed25519': 'other'}}",
		"{'sender_device_keys': {'user_id': '@bo:x'}}",
		"{'sender_device_keys': {'unsigned by it': 1}}",
		"{'type': 'm.forwarded_room_key'}",
		"{'content': {'room_id': '!other'}}",
		"{'content': {'session_id': 'other'}}",
		"{'content': {'algorithm': 'other'}}",
	};
	json_t *sound = peer_room_key(ann, "!a");

	say("!roll");
	for (int i = 0; i < COUNT_OF(changes); i++) {
		json_auto_t *change = given_json(changes[i]);
		json_t *payload = json_deep_copy(sound);

		json_object_update_recursive(payload, change);
		share(payload);
		assert_heard("");
	}
	bot_receive(bot, json_incref(sound)); /* not over Olm */
	assert_heard("");
	share(sound);
	assert_heard("~!roll");
}

static void the_signing_key_must_be_that_of_the_published_device(void **state)
{
	json_t *payload = peer_room_key(ann, "!a");

	json_object_del(payload, "sender_device_keys");
	json_object_set_new(object_at(payload, "keys"), "ed25519", json_string("other"));
	share(payload);
	say("!roll");
	assert_heard("");
	assert_last_notice("matrix.unreadable");
}

static void a_key_serves_only_its_sender_and_its_room(void **state)
{
	share(peer_room_key(ann, "!a"));
	share(peer_room_key(ann, "!b"));

	json_t *stolen = message("!a", "stolen");

	json_object_set_new(stolen, "sender", json_string("@bo:x"));
	bot_receive_in(bot, "!a", stolen);
	bot_receive_in(bot, "!b", message("!a", "moved"));
	say("fine");
	assert_heard("fine");
}

static void each_message_plays_once_in_any_order_even_if_its_key_comes_again(void **state)
{
	json_t *key = peer_room_key(ann, "!a");
	json_auto_t *first = message("!a", "first"), *second = message("!a", "second");

	share(json_incref(key));
	bot_receive_in(bot, "!a", json_incref(second));
	bot_receive_in(bot, "!a", json_incref(first));
	assert_heard("second first");
	share(key);
	bot_receive_in(bot, "!a", json_incref(first));
	for (int i = 0; i < 100; i++)
		json_decref(message("!a", "lost"));
	say("third");
	bot_receive_in(bot, "!a", json_incref(second));
	assert_heard("third");
}

static void only_the_outer_relation_counts(void **state)
{
	share(peer_room_key(ann, "!a"));

	json_t *edit = message("!a", "edit");

	json_object_set_new(event_content(edit), "m.relates_to",
	                    given_json("{'rel_type': 'm.replace'}"));
	bot_receive_in(bot, "!a", edit);
	bot_receive_in(bot, "!a",
	               peer_encrypt_for_room(
			       ann, "{\"type\": \"m.room.message\", \"room_id\": \"!a\", "
				    "\"content\": {\"msgtype\": \"m.text\", \"body\": \"inner\", "
				    "\"m.relates_to\": {\"rel_type\": \"m.replace\"}}}"));
	assert_heard("inner");
}

static void a_held_command_is_never_played_once_it_has_been_given_up(void **state)
{
	json_t *key = peer_room_key(ann, "!a");

	say("old");
	for (int second = 0; second < 14; second++)
		incoming_tick(bot->account);
	say("new");
	assert_int_equal(json_array_size(bot->account->requests), 0);
	incoming_tick(bot->account);
	assert_last_notice("matrix.unreadable");
	share(key);
	assert_heard("~new");
}

static void a_withheld_key_is_reported_at_once_with_its_reason(void **state)
{
	g_autofree char *id = libolm_megolm_id(ann->megolm);

	say("!roll");
	bot_receive(bot, json_pack("{ss ss s{ss ss}}", "type", "m.room_key.withheld", "sender",
	                           "@ann:x", "content", "code", "m.unverified", "session_id", id));
	assert_last_notice("matrix.withheld.unverified");
	assert_int_equal(json_array_size(bot->account->held), 0);
}

static json_t *signing_key(const char *usage, const char *seed, const char *signer)
{
	g_autofree char *key = seed_public_key(seed);
	json_t *object = json_pack("{ss s[s] s{ss}}", "user_id", "@ann:x", "usage", usage, "keys",
	                           "ed25519:k", key);

	sign_with_seed(object, "@ann:x", signer);
	return json_pack("{so}", "@ann:x", object);
}

static bool is_trusted(const char *master, const char *self, const char *signer_of_self)
{
	json_auto_t *reply =
		json_pack("{s{s{sO}} so so}", "device_keys", "@ann:x", "A", ann->keys,
	                  "master_keys", signing_key("master", master, master), "self_signing_keys",
	                  signing_key("self_signing", self, signer_of_self));

	device_queries.take(bot->crypto, "@ann:x", NULL, reply);
	assert_int_equal(devices_of(bot->crypto, "@ann:x")->len, 1);
	return devices_are_all_trusted(bot->crypto, "@ann:x");
}

static void every_link_of_a_cross_signing_chain_is_checked(void **state)
{
	g_autofree char *master = seed_new(), *self = seed_new(), *other = seed_new();

	assert_false(is_trusted(master, self, master));
	sign_with_seed(ann->keys, "@ann:x", self);
	assert_false(is_trusted(master, self, other));
	assert_false(is_trusted(master, other, master));
	assert_true(is_trusted(master, self, master));
}

static void a_device_that_has_not_signed_its_own_keys_is_passed_over(void **state)
{
	json_auto_t *reply = json_pack("{s{s{sO}}}", "device_keys", "@ann:x", "A", ann->keys);

	json_object_set_new(object_at(ann->keys, "keys"), "curve25519:A",
	                    json_string(ann->bot_key));
	device_queries.take(bot->crypto, "@ann:x", NULL, reply);
	assert_int_equal(devices_of(bot->crypto, "@ann:x")->len, 0);
}

#define WITH_ANN(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int run_decryption_tests(void)
{
	const struct CMUnitTest tests[] = {
		WITH_ANN(a_key_counts_only_if_its_payload_names_both_devices),
		WITH_ANN(the_signing_key_must_be_that_of_the_published_device),
		WITH_ANN(a_key_serves_only_its_sender_and_its_room),
		WITH_ANN(each_message_plays_once_in_any_order_even_if_its_key_comes_again),
		WITH_ANN(only_the_outer_relation_counts),
		WITH_ANN(a_held_command_is_never_played_once_it_has_been_given_up),
		WITH_ANN(a_withheld_key_is_reported_at_once_with_its_reason),
		WITH_ANN(every_link_of_a_cross_signing_chain_is_checked),
		WITH_ANN(a_device_that_has_not_signed_its_own_keys_is_passed_over),
	};

	return cmocka_run_group_tests_name("decryption", tests, NULL, NULL);
}
