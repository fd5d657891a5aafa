#include "adapters/discord/inbound.h"

#include "adapters/discord/components.h"
#include "adapters/discord/message_ref.h"
#include "adapters/discord/modal.h"
#include "adapters/discord/payload.h"

enum { OPTION_SUBCOMMAND = 1 };
enum { MESSAGE_DEFAULT = 0, MESSAGE_REPLY = 19 };
enum {
	INTERACTION_COMMAND = 2,
	INTERACTION_COMPONENT = 3,
	INTERACTION_AUTOCOMPLETE = 4,
	INTERACTION_MODAL = 5
};

void inbound_free(struct inbound *inbound)
{
	if (!inbound)
		return;
	g_free(inbound->name);
	g_free(inbound->text);
	g_clear_pointer(&inbound->roles, g_array_unref);
	g_free(inbound->token);
	g_free(inbound->private_message);
	g_free(inbound);
}

void inbound_add_member(struct inbound *inbound, const json_t *member)
{
	const char *nick = field_text(member, "nick");

	if (nick) {
		g_free(inbound->name);
		inbound->name = g_strdup(nick);
	}
	g_clear_pointer(&inbound->roles, g_array_unref);
	inbound->roles = field_ids(member, "roles");
	inbound->permissions = field_id(member, "permissions");
}

/* NULL if anything is missing. */
static struct inbound *inbound_new(enum inbound_kind kind, const json_t *event, const json_t *user,
                                   const char *text)
{
	const char *name = field_text(user, "global_name");
	struct inbound *inbound = g_new0(struct inbound, 1);
	GString *tidy;

	inbound->kind = kind;
	inbound->id = field_id(event, "id");
	inbound->channel = field_id(event, "channel_id");
	if (!inbound->channel)
		inbound->channel = field_id(json_object_get(event, "channel"), "id");
	inbound->guild = field_id(event, "guild_id");
	inbound->user = field_id(user, "id");
	if (!inbound->id || !inbound->channel || !inbound->user || !text || !*text) {
		inbound_free(inbound);
		return NULL;
	}
	tidy = g_string_new(text);
	g_string_replace(tidy, "<@!", "<@", 0); /* the older form of a mention */
	inbound->text = g_string_free(tidy, false);
	inbound->name = g_strdup(name ? name : field_text(user, "username"));
	inbound_add_member(inbound, json_object_get(event, "member"));
	return inbound;
}

struct inbound *inbound_from_message(const json_t *message)
{
	const json_t *author = json_object_get(message, "author");
	json_int_t type = field_number(message, "type");

	if (type != MESSAGE_DEFAULT && type != MESSAGE_REPLY)
		return NULL;
	if (field_flag(author, "bot") || field_flag(author, "system") ||
	    field_text(message, "webhook_id") || field_text(message, "edited_timestamp"))
		return NULL;
	return inbound_new(INBOUND_MESSAGE, message, author, field_text(message, "content"));
}

static const json_t *first_option(const json_t *command)
{
	return json_array_get(json_object_get(command, "options"), 0);
}

/* A subcommand stands for itself: its group is only where it is listed. */
static char *command_text(const json_t *data, bool unfinished)
{
	bool in_group = field_number(first_option(data), "type") == OPTION_SUBCOMMAND;
	const json_t *command = in_group ? first_option(data) : data;
	const char *name = field_text(command, "name");
	const char *arguments = field_text(first_option(command), "value");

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

/* NULL for a kind of interaction that we never offer. */
static char *interaction_text(const json_t *interaction, enum inbound_kind *kind)
{
	const json_t *data = json_object_get(interaction, "data");

	switch (field_number(interaction, "type")) {
	case INTERACTION_COMMAND:
		*kind = INBOUND_SLASH;
		return command_text(data, false);
	case INTERACTION_COMPONENT:
		*kind = INBOUND_PRESS;
		return pressed_text(data);
	case INTERACTION_AUTOCOMPLETE:
		*kind = INBOUND_AUTOCOMPLETE;
		return command_text(data, true);
	case INTERACTION_MODAL:
		*kind = INBOUND_FORM;
		return modal_text(data);
	default:
		return NULL;
	}
}

static char *id_if_private(const struct inbound *inbound, const json_t *pressed)
{
	bool ephemeral = field_number(pressed, "flags") & FLAG_EPHEMERAL;
	struct message_ref ref = {
		.message = field_id(pressed, "id"),
		.channel = ephemeral ? 0 : inbound->channel,
		.interaction = inbound->id,
		.token = inbound->token,
		.original = true,
	};

	return ref.message && (ephemeral || !inbound->guild) ? message_ref_write(&ref) : NULL;
}

struct inbound *inbound_from_interaction(const json_t *interaction)
{
	const json_t *user = json_object_get(json_object_get(interaction, "member"), "user");
	const char *token = field_text(interaction, "token");
	enum inbound_kind kind = INBOUND_PRESS;
	g_autofree char *text = interaction_text(interaction, &kind);

	if (!token || !*token)
		return NULL;
	struct inbound *inbound = inbound_new(
		kind, interaction, user ? user : json_object_get(interaction, "user"), text);

	if (!inbound)
		return NULL;
	inbound->token = g_strdup(token);
	inbound->private_message = id_if_private(inbound, json_object_get(interaction, "message"));
	return inbound;
}

const char *inbound_after_mention(const char *text, snowflake user, snowflake role)
{
	g_autofree char *of_user = g_strdup_printf("<@%s>", id_text(user).digits);
	g_autofree char *of_role = g_strdup_printf("<@&%s>", id_text(role).digits);

	text += strspn(text, " \t\n");
	while (g_str_has_prefix(text, "> ")) { /* a quote does not decide whom a message is for */
		text += strcspn(text, "\n");
		text += strspn(text, " \t\n");
	}
	if (!g_str_has_prefix(text, of_user) && !(role && g_str_has_prefix(text, of_role)))
		return NULL;
	text = strchr(text, '>') + 1;
	return text + strspn(text, " \t\n,:");
}
