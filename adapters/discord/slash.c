#include "adapters/discord/slash.h"

#include "adapters/discord/rest.h"
#include "base/log.h"

enum { CHAT_INPUT = 1, OPTION_SUBCOMMAND = 1, OPTION_STRING = 3 };
enum { IN_GUILDS = 0, IN_BOT_DM = 1, GUILD_INSTALL = 0 };
enum { MAX_COMMANDS = 100, MAX_SUBCOMMANDS = 25, MAX_TEXT = 100, RETRIES = 8 };

static json_t *options_of(const struct command_info *command)
{
	if (!*command->usage)
		return json_array();
	return json_pack("[{s:i, s:s, s:o, s:b, s:b}]", "type", OPTION_STRING, "name", "arguments",
	                 "description", text_clipped(command->usage, MAX_TEXT), "required",
	                 command->needs_arguments, "autocomplete", true);
}

/* Takes over `options`. */
static json_t *definition(int type, const char *name, const char *help, json_t *options)
{
	return json_pack("{s:i, s:s, s:o, s:o}", "type", type, "name", name, "description",
	                 text_clipped(help, MAX_TEXT), "options", options);
}

/* Takes over `defined`. Discord would refuse the whole list for one too many. */
static void add_within(json_t *list, size_t most, json_t *defined)
{
	if (json_array_size(list) < most)
		json_array_append(list, defined);
	else
		log_error("discord: there is no room for the slash command %s",
		          field_text(defined, "name"));
	json_decref(defined);
}

static void add_command(json_t *list, const char *name, const char *help, json_t *options)
{
	json_t *defined = definition(CHAT_INPUT, name, help, options);

	json_object_update_new(defined, json_pack("{s:[i,i], s:[i]}", "contexts", IN_GUILDS,
	                                          IN_BOT_DM, "integration_types", GUILD_INSTALL));
	add_within(list, MAX_COMMANDS, defined);
}

json_t *slash_definitions(const struct command_info *commands)
{
	json_t *list = json_array();
	json_auto_t *groups = json_object(); /* the subcommands of each */

	for (const struct command_info *c = commands; c->name; c++) {
		if (!c->group) {
			add_command(list, c->name, c->help, options_of(c));
			continue;
		}
		if (!json_object_get(groups, c->group)) {
			json_object_set_new(groups, c->group, json_array());
			add_command(list, c->group, c->group_help,
			            json_incref(json_object_get(groups, c->group)));
		}
		add_within(json_object_get(groups, c->group), MAX_SUBCOMMANDS,
		           definition(OPTION_SUBCOMMAND, c->name, c->help, options_of(c)));
	}
	return list;
}

json_t *slash_choices(const struct completion *completions, int count)
{
	json_t *list = json_array();

	for (int i = 0; i < count; i++)
		if (*completions[i].label && *completions[i].arguments)
			json_array_append_new(
				list,
				json_pack("{s:o, s:o}", "name",
			                  text_clipped(completions[i].label, MAX_TEXT), "value",
			                  text_clipped(completions[i].arguments, MAX_TEXT)));
	return list;
}

char *slash_resolve_label(struct chat_sink *sink, const struct line *line)
{
	const char *space = strchr(line->text, ' ');
	struct completion found[SLASH_MAX_CHOICES];
	/* A label of one word, such as a player's name, is read as well as if it had been typed. */
	int count = space && strchr(space + 1, ' ')
	                    ? sink->complete(sink, line, found, SLASH_MAX_CHOICES)
	                    : 0;

	for (int i = 0; i < count; i++)
		if (strcmp(found[i].label, space + 1) == 0)
			return g_strdup_printf("%.*s %s", (int)(space - line->text), line->text,
			                       found[i].arguments);
	return NULL;
}

static bool is_among(const json_t *wanted, const json_t *list)
{
	const json_t *item;
	size_t i;

	json_array_foreach(list, i, item)
		if (slash_same(wanted, item))
			return true;
	return false;
}

/* Discord leaves out what is false or empty. */
bool slash_same(const json_t *wanted, const json_t *registered)
{
	const json_t *item;
	const char *key;
	size_t i;

	switch (json_typeof(wanted)) {
	case JSON_OBJECT:
		json_object_foreach((json_t *)wanted, key, item)
			if (!slash_same(item, json_object_get(registered, key)))
				return false;
		return true;
	case JSON_ARRAY:
		json_array_foreach(wanted, i, item)
			if (!is_among(item, registered))
				return false;
		return json_array_size(wanted) == json_array_size(registered);
	case JSON_FALSE:
		return !json_is_true(registered);
	default:
		return json_equal(wanted, registered);
	}
}

static void on_replaced(void *arg, const struct rest_reply *reply)
{
	if (reply->ok)
		log_info("discord: registered %zu slash commands", json_array_size(reply->json));
	else
		log_warning("discord: cannot register the slash commands: %s", reply->why);
}

static void on_listed(void *arg, const struct rest_reply *reply)
{
	struct bot *bot = arg;
	json_auto_t *wanted = slash_definitions(bot->sink->commands);

	if (reply->ok && slash_same(wanted, reply->json))
		return;
	rest_send(bot->rest,
	          &(struct rest_request){
			  .route = "PUT /applications/{}/commands",
			  .parameters = { id_text(bot->application).digits },
			  .body = json_incref(wanted),
			  .retries = RETRIES,
		  },
	          on_replaced, NULL);
}

void slash_register(struct bot *bot)
{
	rest_send(bot->rest,
	          &(struct rest_request){
			  .route = "GET /applications/{}/commands",
			  .parameters = { id_text(bot->application).digits },
			  .retries = RETRIES,
		  },
	          on_listed, bot);
}
