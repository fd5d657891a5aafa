/*
 * Each line of an input is a letter and some JSON. No mutation would get past a MAC, so the JSON is
 * laid over a sound message of that kind, before or after it is encrypted:
 *
 *     k  the payload of a room key          K  the to-device event that carries one
 *     m  the payload of a room event        M  the room event
 *     q  a reply to /keys/query             c  a reply to /keys/claim
 *     b  no JSON, but an offset and bytes to write into a Megolm message;  B  the same for Olm
 */
#include <stdlib.h>
#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/common/objects.h"
#include "adapters/matrix/crypto/olm_sessions.h"
#include "adapters/matrix/incoming.h"
#include "tests/fuzz/fuzz.h"
#include "tests/unit/matrix/bot.h"

static const char *const seeds[] = {
	"k{}\nm{'content':{'body':'!end','m.relates_to':{'rel_type':'m.thread'}}}\n",
	"m{'type':'m.reaction','room_id':'!a'}\nk{'sender_device_keys':{'device_id':'A'}}\n",
	"k{'type':'m.dummy','keys':{'ed25519':'AAAA'},'content':{'session_key':'AgAAAAA'}}\n",
	"K{'content':{'sender_key':'AAAA','ciphertext':{'x':{'type':1,'body':'AwogAAAA'}}}}\n",
	"K{'type':'m.room_key.withheld','content':{'code':'m.no_olm','session_id':'x'}}\nM{}\n",
	"k{}\nM{'content':{'ciphertext':'AwgAEoAB','m.relates_to':{'event_id':'$t'}}}\n",
	("q{'master_keys':{'@ann:x':{'keys':{'ed25519:k':'AAAA'}}},'self_signing_keys':{'@ann:x':"
	 "{'usage':['self_signing'],'signatures':{'@ann:x':{'ed25519:AAAA':'AAAA'}}}}}\nk{}\nm{}\n"),
	"c{'one_time_keys':{'@ann:x':{'A':{'signed_curve25519:1':{'key':'AAAA','signatures':{}}}}}}\n",
	"k{}\nb3 AAAA\nB140 /w\n",
};

void fuzz_sow(void)
{
	for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++)
		fuzz_seed_json(seeds[i]);
}

/* Returns `sound`. */
static json_t *changed(json_t *sound, const char *change)
{
	json_auto_t *parsed = json_from_network(change, strlen(change));

	json_object_update_recursive(sound, parsed);
	return sound;
}

static json_t *key_event(struct peer *ann, const char *change)
{
	json_auto_t *payload = changed(peer_room_key(ann, "!a"), change);
	g_autofree char *text = canonical_text(payload);

	return peer_encrypt_for_device(ann, text);
}

static json_t *room_event(struct peer *ann, const char *change)
{
	json_auto_t *payload =
		changed(json_pack("{ss ss s{ss ss}}", "type", "m.room.message", "room_id", "!a",
	                          "content", "msgtype", "m.text", "body", "!roll"),
	                change);
	g_autofree char *text = canonical_text(payload);

	return peer_encrypt_for_room(ann, text);
}

static void overwrite(json_t *object, const char *field, const char *change)
{
	g_autoptr(GString) text = g_string_new(field_text(object, field));
	char *bytes;
	size_t offset = strtoul(change, &bytes, 10) % text->len;

	g_string_overwrite(text, offset, bytes + (*bytes == ' '));
	json_object_set_new(object, field, json_string(text->str));
}

static void read_reply(struct bot *bot, struct peer *ann, const struct key_request_kind *kind,
                       const char *change)
{
	json_auto_t *reply = changed(
		json_pack("{s{s{so}}}", "device_keys", "@ann:x", "A", json_deep_copy(ann->keys)),
		change);

	kind->take(bot->crypto, "@ann:x", NULL, reply);
}

static void read_line(struct bot *bot, struct peer *ann, char kind, const char *change)
{
	if (kind == 'q' || kind == 'c') {
		read_reply(bot, ann, kind == 'q' ? &device_queries : &one_time_key_claims, change);
	} else if (kind == 'k' || kind == 'K' || kind == 'B') {
		json_t *event = key_event(ann, kind == 'k' ? change : "");
		json_t *by_key = json_object_get(event_content(event), "ciphertext");

		if (kind == 'B')
			overwrite(json_object_get(by_key, ann->bot_key), "body", change);
		bot_receive(bot, changed(event, kind == 'K' ? change : ""));
	} else if (kind == 'm' || kind == 'M' || kind == 'b') {
		json_t *event = room_event(ann, kind == 'm' ? change : "");

		if (kind == 'b')
			overwrite(event_content(event), "ciphertext", change);
		bot_receive_in(bot, "!a", changed(event, kind == 'M' ? change : ""));
	}
	incoming_tick(bot->account);
}

void fuzz_one(const char *data, size_t size)
{
	g_auto(GStrv) lines = fuzz_lines(data, size);
	struct bot *bot = bot_new();
	struct peer *ann = peer_new(bot);

	for (char **line = lines; *line; line++) {
		if (**line)
			read_line(bot, ann, **line, *line + 1);
	}
	peer_free(ann);
	bot_free(bot);
}
