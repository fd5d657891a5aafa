#include "adapters/discord/remark.h"

#include "adapters/discord/components.h"

enum { MESSAGE_DEFAULT = 0, MESSAGE_REPLY = 19 };
enum { INTERACTION_COMMAND = 2, INTERACTION_COMPONENT = 3, INTERACTION_AUTOCOMPLETE = 4 };

void remark_free(struct remark *remark)
{
	if (!remark)
		return;
	g_free(remark->name);
	g_free(remark->text);
	g_clear_pointer(&remark->roles, g_array_unref);
	g_free(remark->token);
	g_free(remark);
}

void remark_add_member(struct remark *remark, const json_t *member)
{
	const char *nick = field_text(member, "nick");

	if (nick) {
		g_free(remark->name);
		remark->name = g_strdup(nick);
	}
	g_clear_pointer(&remark->roles, g_array_unref);
	remark->roles = field_ids(member, "roles");
	remark->permissions = field_id(member, "permissions");
}

/* NULL if anything is missing. */
static struct remark *remark_new(enum remark_kind kind, const json_t *event, const json_t *user,
                                 const char *text)
{
	const char *name = field_text(user, "global_name");
	struct remark *remark = g_new0(struct remark, 1);
	GString *tidy;

	remark->kind = kind;
	remark->id = field_id(event, "id");
	remark->channel = field_id(event, "channel_id");
	if (!remark->channel)
		remark->channel = field_id(json_object_get(event, "channel"), "id");
	remark->guild = field_id(event, "guild_id");
	remark->user = field_id(user, "id");
	if (!remark->id || !remark->channel || !remark->user || !text || !*text) {
		remark_free(remark);
		return NULL;
	}
	tidy = g_string_new(text);
	g_string_replace(tidy, "<@!", "<@", 0); /* the older form of a mention */
	remark->text = g_string_free(tidy, false);
	remark->name = g_strdup(name ? name : field_text(user, "username"));
	remark_add_member(remark, json_object_get(event, "member"));
	return remark;
}

struct remark *remark_from_message(const json_t *message)
{
	const json_t *author = json_object_get(message, "author");
	json_int_t type = field_number(message, "type");

	if (type != MESSAGE_DEFAULT && type != MESSAGE_REPLY)
		return NULL;
	if (field_flag(author, "bot") || field_flag(author, "system") ||
	    field_text(message, "webhook_id") || field_text(message, "edited_timestamp"))
		return NULL;
	return remark_new(REMARK_MESSAGE, message, author, field_text(message, "content"));
}

static char *command_text(const json_t *data, bool unfinished)
{
	const char *name = field_text(data, "name");
	const char *arguments =
		field_text(json_array_get(json_object_get(data, "options"), 0), "value");

	if (!name)
		return NULL;
	return g_strconcat(name, arguments || unfinished ? " " : NULL, arguments, NULL);
}

static char *pressed_text(const json_t *data)
{
	if (field_number(data, "component_type") == COMPONENT_BUTTON)
		return g_strdup(field_text(data, "custom_id"));
	return g_strdup(json_string_value(json_array_get(json_object_get(data, "values"), 0)));
}

struct remark *remark_from_interaction(const json_t *interaction)
{
	const json_t *data = json_object_get(interaction, "data");
	const json_t *user = json_object_get(json_object_get(interaction, "member"), "user");
	const char *token = field_text(interaction, "token");
	g_autofree char *text = NULL;
	enum remark_kind kind;
	struct remark *remark;

	switch (field_number(interaction, "type")) {
	case INTERACTION_COMMAND:
		kind = REMARK_SLASH;
		break;
	case INTERACTION_COMPONENT:
		kind = REMARK_PRESS;
		break;
	case INTERACTION_AUTOCOMPLETE:
		kind = REMARK_AUTOCOMPLETE;
		break;
	default:
		return NULL;
	}
	if (!token || !*token)
		return NULL;
	text = kind == REMARK_PRESS ? pressed_text(data)
	                            : command_text(data, kind == REMARK_AUTOCOMPLETE);
	remark = remark_new(kind, interaction, user ? user : json_object_get(interaction, "user"),
	                    text);
	if (remark)
		remark->token = g_strdup(token);
	return remark;
}

const char *remark_after_mention(const char *text, snowflake user, snowflake role)
{
	g_autofree char *of_user = g_strdup_printf("<@%s>", id_text(user).digits);
	g_autofree char *of_role = g_strdup_printf("<@&%s>", id_text(role).digits);

	text += strspn(text, " \t\n");
	if (!g_str_has_prefix(text, of_user) && !(role && g_str_has_prefix(text, of_role)))
		return NULL;
	text = strchr(text, '>') + 1;
	return text + strspn(text, " \t\n,:");
}
