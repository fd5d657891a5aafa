#include "tests/unit/matrix/bot.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/notes.h"
#include "adapters/matrix/crypto/devices.h"
#include "adapters/matrix/crypto/libolm.h"
#include "adapters/matrix/crypto/public_keys.h"
#include "adapters/matrix/crypto/signatures.h"

static bool hear(struct chat_sink *sink, const struct line *line)
{
	g_assert_true(g_utf8_validate(line->text, -1, NULL));
	g_string_append_printf(((struct bot *)sink)->heard, "%s%s ", line->late ? "~" : "",
	                       line->text);
	return true;
}

static void moved(struct chat_sink *sink, const char *from, const char *to)
{
	g_string_append_printf(((struct bot *)sink)->heard, "%s>%s ", from, to);
}

static void tell(struct chat_sink *sink, const char *channel, const char *user, const char *key,
                 const char *detail)
{
}

static void remember(struct chat_sink *sink, const char *key, const char *value)
{
	g_hash_table_insert(((struct bot *)sink)->notes, g_strdup(key), g_strdup(value));
}

static char *recall(struct chat_sink *sink, const char *key)
{
	return g_strdup(g_hash_table_lookup(((struct bot *)sink)->notes, key));
}

static char **busy_channels(struct chat_sink *sink)
{
	return g_new0(char *, 1);
}

static void reachable(struct chat_sink *sink, const char *channel, bool is_reachable)
{
}

static void departed(struct chat_sink *sink, const char *channel, const char *user)
{
	g_string_append_printf(((struct bot *)sink)->heard, "-%s ", user);
}

static void arrived(struct chat_sink *sink, const char *channel, const char *user)
{
	g_string_append_printf(((struct bot *)sink)->heard, "+%s ", user);
}

static void give_keys(struct bot *bot)
{
	g_autofree char *account = libolm_account_new();

	libolm_add_one_time_keys(&account, 1);

	json_auto_t *note = json_pack("{ss ss}", "id", "BOT", "account", account);

	user_note_write(&bot->sink, "device", "@bot:x", note);
	crypto_use_device(bot->crypto, "BOT");
	bot->crypto->state = CRYPTO_READY;
}

struct bot *bot_new(void)
{
	struct bot *bot = g_new0(struct bot, 1);

	bot->sink = (struct chat_sink){
		.hear = hear,
		.moved = moved,
		.tell = tell,
		.remember = remember,
		.recall = recall,
		.busy_channels = busy_channels,
		.reachable = reachable,
		.departed = departed,
		.arrived = arrived,
	};
	bot->heard = g_string_new(NULL);
	bot->notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	uv_loop_init(&bot->loop);
	bot->api = api_new(&bot->loop, NULL, NULL);
	bot->crypto = crypto_new("@bot:x", &(struct crypto_setup){ bot->api, &bot->sink });
	bot->account = account_new("@bot:x", &bot->settings, &bot->sink, bot->crypto);
	give_keys(bot);
	return bot;
}

void bot_free(struct bot *bot)
{
	api_close(bot->api, NULL, NULL);
	uv_run(&bot->loop, UV_RUN_DEFAULT);
	uv_loop_close(&bot->loop);
	account_free(bot->account);
	crypto_free(bot->crypto);
	g_hash_table_unref(bot->notes);
	g_string_free(bot->heard, true);
	g_free(bot);
}

void bot_receive(struct bot *bot, json_t *event)
{
	json_auto_t *batch = json_pack("{s{s[o]}}", "to_device", "events", event);

	batch_read(bot->account, batch, BATCH_LIVE);
}

void bot_receive_in(struct bot *bot, const char *room_id, json_t *event)
{
	json_auto_t *batch = json_pack("{s{s{s{s{s[o]}}}}}", "rooms", "join", room_id, "timeline",
	                               "events", event);

	account_room(bot->account, room_id)->encrypted = true;
	batch_read(bot->account, batch, BATCH_LIVE);
}

struct peer *peer_new(struct bot *bot)
{
	const struct own_device *own = &bot->crypto->device;
	struct peer *peer = g_new(struct peer, 1);
	json_auto_t *one_time = libolm_unpublished_one_time_keys(own->account);

	peer->account = libolm_account_new();
	peer->bot_key = device_key(own->keys, "curve25519");
	peer->bot_signing_key = device_key(own->keys, "ed25519");
	peer->olm = libolm_session_start(
		peer->account, peer->bot_key,
		json_string_value(json_object_iter_value(json_object_iter(one_time))));
	peer->megolm = libolm_megolm_new();

	json_auto_t *keys = libolm_public_keys(peer->account);

	peer->keys = json_pack("{ss ss s{ss ss}}", "user_id", "@ann:x", "device_id", "A", "keys",
	                       "curve25519:A", field_text(keys, "curve25519"), "ed25519:A",
	                       field_text(keys, "ed25519"));
	sign_as_device(peer->keys, "@ann:x", "A", peer->account);

	json_auto_t *reply = json_pack("{s{s{sO}}}", "device_keys", "@ann:x", "A", peer->keys);

	device_queries.take(bot->crypto, "@ann:x", NULL, reply);
	return peer;
}

void peer_free(struct peer *peer)
{
	g_free(peer->account);
	g_free(peer->olm);
	g_free(peer->megolm);
	json_decref(peer->keys);
	g_free(peer);
}

json_t *peer_room_key(const struct peer *peer, const char *room_id)
{
	g_autofree char *id = libolm_megolm_id(peer->megolm),
			*key = libolm_megolm_key(peer->megolm);

	return json_pack("{ss ss ss s{ss} s{ss} so s{ss ss ss ss}}", "type", "m.room_key", "sender",
	                 "@ann:x", "recipient", "@bot:x", "recipient_keys", "ed25519",
	                 peer->bot_signing_key, "keys", "ed25519",
	                 device_key(peer->keys, "ed25519"), "sender_device_keys",
	                 json_deep_copy(peer->keys), "content", "algorithm", ALGORITHM_MEGOLM,
	                 "room_id", room_id, "session_id", id, "session_key", key);
}

json_t *peer_encrypt_for_device(struct peer *peer, const char *payload)
{
	int type;
	g_autofree char *body = libolm_encrypt(&peer->olm, payload, &type);

	return json_pack("{ss ss s{ss ss s{s{si ss}}}}", "type", "m.room.encrypted", "sender",
	                 "@ann:x", "content", "algorithm", ALGORITHM_OLM, "sender_key",
	                 device_key(peer->keys, "curve25519"), "ciphertext", peer->bot_key, "type",
	                 type, "body", body);
}

json_t *peer_encrypt_for_room(struct peer *peer, const char *payload)
{
	g_autofree char *id = libolm_megolm_id(peer->megolm);
	g_autofree char *message = libolm_megolm_encrypt(&peer->megolm, payload);

	return json_pack("{ss ss ss s{ss ss ss}}", "type", "m.room.encrypted", "sender", "@ann:x",
	                 "event_id", "$e", "content", "algorithm", ALGORITHM_MEGOLM, "session_id",
	                 id, "ciphertext", message);
}
