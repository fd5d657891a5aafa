/* Each line of an input is an event from the gateway. The bot's requests are halted beforehand. */
#include <string.h>

#include "adapters/discord/dispatch.h"
#include "adapters/discord/inbox.h"
#include "adapters/discord/rest.h"
#include "adapters/net/json.h"
#include "tests/fuzz/fuzz.h"

#define EVENT(name, data) "{'t':'" name "','d':{" data "}}\n"
#define ANN "{'id':'7','username':'ann','global_name':'Ann'}"
#define MEMBER "'member':{'user':" ANN ",'nick':'A','roles':['11'],'permissions':'8'}"
#define DEN \
	"'id':'20','guild_id':'10','type':0,'name':'den','permission_overwrites':[{'id':'10','type':0,'allow':'0','deny':'2048'}]"
#define THREAD \
	"'id':'21','guild_id':'10','parent_id':'20','type':11,'thread_metadata':{'locked':false}"
#define ROLE "{'id':'11','name':'mod','permissions':'8','tags':{'bot_id':'1'}}"
#define INTERACTION(rest) \
	EVENT("INTERACTION_CREATE", \
	      "'id':'91','token':'t','guild_id':'10','channel_id':'21','channel':{" THREAD \
	      "}," MEMBER "," rest)
#define GUILD \
	EVENT("READY", \
	      "'user':{'id':'1','username':'bot'},'application':{'id':'2'},'guilds':[{'id':'10'}]") \
	EVENT("GUILD_CREATE", \
	      "'id':'10','owner_id':'7','roles':[{'id':'10','permissions':'3072'}," ROLE \
	      "],'channels':[{" DEN "}],'threads':[{" THREAD \
	      "}],'members':[{'user':{'id':'1'},'roles':['11']}]")

static const char *const seeds[] = {
	GUILD EVENT("MESSAGE_CREATE",
	            "'id':'90','type':0,'guild_id':'10','channel_id':'20','author':" ANN "," MEMBER
	            ",'content':'<@!1> deal <@8> <@&11>'"),
	GUILD EVENT("MESSAGE_CREATE",
	            "'id':'90','type':19,'channel_id':'30','author':" ANN ",'content':'!hand'"),
	GUILD INTERACTION(
		"'type':2,'data':{'name':'roll','type':1,'options':[{'name':'a','type':3,'value':'12-17'}]}"),
	GUILD INTERACTION(
		"'type':3,'message':{'id':'5'},'data':{'custom_id':'roll','component_type':3,'values':['x']}"),
	GUILD INTERACTION(
		"'type':4,'data':{'name':'roll','options':[{'value':'2','focused':true}]}"),
	GUILD EVENT("CHANNEL_UPDATE", DEN) EVENT("THREAD_UPDATE", THREAD)
		EVENT("CHANNEL_DELETE", DEN),
	GUILD EVENT("THREAD_LIST_SYNC", "'guild_id':'10','threads':[{" THREAD "}]")
		EVENT("THREAD_DELETE", THREAD),
	GUILD EVENT("GUILD_ROLE_UPDATE", "'guild_id':'10','role':" ROLE)
		EVENT("GUILD_ROLE_DELETE", "'guild_id':'10','role_id':'11'"),
	GUILD EVENT("GUILD_MEMBER_UPDATE", "'guild_id':'10','user':{'id':'1'},'roles':[]")
		EVENT("GUILD_DELETE", "'id':'10','unavailable':true"),
};

void fuzz_sow(void)
{
	for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++)
		fuzz_seed_json(seeds[i]);
}

static void ignore(void *arg)
{
}

void fuzz_one(const char *data, size_t size)
{
	g_auto(GStrv) lines = fuzz_lines(data, size);
	char *roles[] = { (char *)"mod", NULL };
	struct bot bot = {
		.loop = uv_default_loop(),
		.sink = fuzz_sink(),
		.setup = { (char *)"token", (char *)"http://127.0.0.1:1",
		           .moderator_roles = roles },
	};

	bot.rest = rest_new(bot.loop, &bot.setup, ignore, NULL);
	rest_halt(bot.rest);
	bot_create_parts(&bot);
	inbox_connected(bot.inbox);
	for (char **line = lines; *line; line++) {
		json_auto_t *event = json_from_network(*line, strlen(*line));
		const char *name = json_string_value(json_object_get(event, "t"));

		if (name)
			dispatch_event(&bot, name, json_object_get(event, "d"));
		uv_run(bot.loop, UV_RUN_NOWAIT);
	}
	bot_free_parts(&bot);
	rest_close(bot.rest, ignore, NULL);
	uv_run(bot.loop, UV_RUN_DEFAULT);
}
