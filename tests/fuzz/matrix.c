/* Each line of an input is a homeserver's reply to /sync. */
#include <string.h>

#include "adapters/net/json.h"
#include "tests/fuzz/fuzz.h"
#include "tests/unit/matrix/bot.h"

#define EVENT(type, rest) "{'type':'" type "','sender':'@ann:x','event_id':'$e'," rest "}"
#define STATE(type, key, content) EVENT(type, "'state_key':'" key "','content':" content)
#define MESSAGE(content) EVENT("m.room.message", "'origin_server_ts':5,'content':" content)
#define JOINED(events) "{'rooms':{'join':{'!den:x':{'timeline':{'events':[" events "]}}}}}\n"

#define ANN_JOINS STATE("m.room.member", "@ann:x", "{'membership':'join','displayname':'Ann'}")
#define BOT_JOINS STATE("m.room.member", "@bot:x", "{'membership':'join','displayname':'Bot'}")
#define MEMBERS \
	JOINED(STATE("m.room.create", "", "{'room_version':'12'}") "," ANN_JOINS "," BOT_JOINS)

static const char *const seeds[] = {
	MEMBERS JOINED(MESSAGE("{'msgtype':'m.text','body':'!roll \\ud83c\\udfb2'}")),
	MEMBERS JOINED(
		MESSAGE("{'msgtype':'m.text','body':'> <@bo:x> hi\\n\\nBot: deal bo',"
	                "'format':'org.matrix.custom.html','m.mentions':{'user_ids':['@bot:x']},"
	                "'formatted_body':'<mx-reply>hi</mx-reply><a href=\\'https://matrix.to/"
	                "#/%40bot:x\\'>Bot</a>: deal &amp; &#x41;<br/>',"
	                "'m.relates_to':{'rel_type':'m.thread','event_id':'$t',"
	                "'m.in_reply_to':{'event_id':'$r'}}}")),
	MEMBERS JOINED(EVENT("m.reaction", "'content':{'m.relates_to':{'rel_type':'m.annotation',"
	                                   "'event_id':'$e','key':'x'}}")),
	MEMBERS JOINED(
		STATE("m.room.power_levels", "", "{'users':{'@ann:x':50},'events_default':0}")),
	MEMBERS JOINED(STATE("m.room.tombstone", "", "{'replacement_room':'!new:x'}")),
	MEMBERS JOINED(
		STATE("m.room.encryption", "", "{}") "," EVENT("m.room.encrypted", "'a':1e999")),
	MEMBERS JOINED(STATE("m.room.member", "@ann:x", "{'membership':'leave'}")),
	MEMBERS "{'rooms':{'leave':{'!den:x':{'state':{'events':[" BOT_JOINS "]}}}}}",
	"{'rooms':{'invite':{'!den:x':{'invite_state':{'events':[" STATE(
		"m.room.member", "@bot:x", "{'membership':'invite','is_direct':true}") "]}}}}}",
};

void fuzz_sow(void)
{
	for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++)
		fuzz_seed_json(seeds[i]);
}

void fuzz_one(const char *data, size_t size)
{
	static const struct matrix_settings settings = { .moderator_level = 50 };
	g_auto(GStrv) lines = fuzz_lines(data, size);
	struct bot *bot = bot_new();
	struct account *account = account_new("@bot:x", &settings, fuzz_sink(), bot->crypto);

	for (char **line = lines; *line; line++) {
		json_auto_t *batch = json_from_network(*line, strlen(*line));

		if (batch)
			batch_read(account, batch, size % 4 ? BATCH_LIVE : BATCH_LATE);
	}
	account_free(account);
	bot_free(bot);
}
