#include "adapters/matrix/message.h"

#include <glib.h>
#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/html.h"

#define SPACES " \t\r\n"

/* Older clients begin a reply with the message that it answers, in lines that start with "> ". */
static const char *without_fallback(const char *body)
{
	while (body[0] == '>' && (body[1] == ' ' || body[1] == '\n')) {
		body += strcspn(body, "\n");
		body += *body == '\n';
	}
	return body;
}

static char *typed_text(const json_t *content, const char *body)
{
	const char *html = field_text(content, "formatted_body");
	const json_t *relation = json_object_get(content, "m.relates_to");

	if (html && field_is(content, "format", "org.matrix.custom.html"))
		return html_to_text(html);
	return g_strdup(json_object_get(relation, "m.in_reply_to") ? without_fallback(body) : body);
}

/* The user id that `at` begins with, less the punctuation after it, or NULL. */
static char *user_id_at(const char *at)
{
	size_t length = strcspn(at, SPACES ",;`");

	while (length > 0 && strchr(".:!?", at[length - 1]))
		length--;

	g_autofree char *user = g_strndup(at, length);

	return is_user_id(user) ? g_steal_pointer(&user) : NULL;
}

/* Clients without pills write the user's id. */
static GString *with_mentions_marked(const char *text)
{
	GString *marked = g_string_new(NULL);

	for (const char *at = text; *at;) {
		bool begins_word = at == text || g_ascii_isspace(at[-1]);
		g_autofree char *user = begins_word && *at == '@' ? user_id_at(at) : NULL;

		if (user)
			g_string_append_printf(marked, "<@%s>", user);
		else
			g_string_append_c(marked, *at);
		at += user ? strlen(user) : 1;
	}
	return marked;
}

static bool cut_start(GString *text, const char *start)
{
	size_t length = strlen(start);

	if (g_ascii_strncasecmp(text->str, start, length) != 0)
		return false;
	g_string_erase(text, 0, (gssize)(length + strspn(text->str + length, SPACES ":,")));
	return true;
}

/* Cuts off every mention of the bot, and says whether the text began with one. */
static bool cut_bot(GString *text, const char *bot_id, const char *bot_name)
{
	g_autofree char *mention = g_strconcat("<@", bot_id, ">", NULL);
	g_autofree char *called = bot_name && *bot_name ? g_strconcat(bot_name, ":", NULL) : NULL;
	bool addressed = cut_start(text, mention) || (called && cut_start(text, called));

	g_string_replace(text, mention, "", 0);
	return addressed;
}

const char *message_thread_root(const json_t *content)
{
	const json_t *relation = json_object_get(content, "m.relates_to");

	return field_is(relation, "rel_type", "m.thread") ? field_text(relation, "event_id") : NULL;
}

bool message_read(const json_t *content, const char *bot_id, const char *bot_name,
                  struct message *out)
{
	const char *body = field_text(content, "body");

	if (!body || !field_is(content, "msgtype", "m.text") ||
	    field_is(json_object_get(content, "m.relates_to"), "rel_type", "m.replace"))
		return false;

	g_autofree char *typed = typed_text(content, body);
	GString *text = with_mentions_marked(g_strstrip(typed));

	out->addressed = cut_bot(text, bot_id, bot_name);
	out->text = g_strstrip(g_string_free(text, false));
	out->thread_root = message_thread_root(content);
	return true;
}

char *emoji_plain(const char *emoji)
{
	GString *plain = g_string_new(NULL);

	for (const char *at = emoji; *at; at = g_utf8_next_char(at)) {
		gunichar c = g_utf8_get_char(at);
		bool selector = c == 0xFE0E || c == 0xFE0F;
		bool skin_tone = c >= 0x1F3FB && c <= 0x1F3FF;

		if (!selector && !skin_tone)
			g_string_append_unichar(plain, c);
	}
	return g_string_free(plain, false);
}
