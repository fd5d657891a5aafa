#include "adapters/matrix/compose.h"

#include <string.h>

#include "adapters/direction.h"
#include "adapters/matrix/common/event.h"

/*
 * An event may have 65,536 bytes, and encryption adds a third. The rest is for a file's details and
 * what servers add.
 */
enum { LARGEST_CONTENT = 40000 };

#define WORD_JOINER "\u2060"

/*
 * Clients make links and pills of addresses, ids and "@room" in either body. An invisible joiner
 * after each sign that they look for leaves the text as it reads, but makes no link of it.
 */
char *compose_name(const char *text)
{
	g_autofree char *confined = direction_confined(text);
	GString *escaped = g_string_new(NULL);

	for (const char *at = confined; *at; at = g_utf8_next_char(at)) {
		gunichar c = g_utf8_get_char(at);

		if (g_unichar_iscntrl(c) || g_unichar_isspace(c))
			g_string_append_c(escaped, ' ');
		else if (c == '`') /* the plain body marks the bot's commands with these */
			g_string_append_c(escaped, '\'');
		else
			g_string_append_unichar(escaped, c);
		if (strchr("@:.", *at) && at[1] && at[1] != ' ')
			g_string_append(escaped, WORD_JOINER);
	}
	return g_string_free(escaped, false);
}

static void add_escaped(GString *html, const char *text, const char *line_break)
{
	for (const char *c = text; *c; c++) {
		if (*c == '&')
			g_string_append(html, "&amp;");
		else if (*c == '<')
			g_string_append(html, "&lt;");
		else if (*c == '>')
			g_string_append(html, "&gt;");
		else if (*c == '\n')
			g_string_append(html, line_break);
		else
			g_string_append_c(html, *c);
	}
}

struct bodies {
	GString *plain, *html;
	json_t *mentioned;
};

static void add_words(struct bodies *bodies, const char *open, const char *text, const char *close)
{
	g_string_append(bodies->plain, text);
	g_string_append(bodies->html, open);
	add_escaped(bodies->html, text, "<br>");
	g_string_append(bodies->html, close);
}

static void add_name(struct bodies *bodies, const struct span *span)
{
	g_autofree char *name = compose_name(span->text);

	if (span->style != SPAN_MENTION || !is_user_id(span->user)) {
		add_words(bodies, "", name, "");
		return;
	}
	g_autofree char *id = g_uri_escape_string(span->user, "@:", false);
	g_autofree char *link = g_strdup_printf("<a href=\"https://matrix.to/#/%s\">", id);

	add_words(bodies, link, name, "</a>");
	json_object_set_new(bodies->mentioned, span->user, json_true());
}

static bool is_block(const struct post *post, guint i)
{
	return i < post->spans->len && post_span(post, i)->style == SPAN_BLOCK;
}

static void add_span(struct bodies *bodies, const struct post *post, guint i)
{
	const struct span *span = post_span(post, i);

	switch (span->style) {
	case SPAN_TEXT:
		add_words(bodies, "", span->text, "");
		break;
	case SPAN_BOLD:
		add_words(bodies, "<strong>", span->text, "</strong>");
		break;
	case SPAN_CODE:
		g_string_append_c(bodies->plain, '`');
		add_words(bodies, "<code>", span->text, "</code>");
		g_string_append_c(bodies->plain, '`');
		break;
	case SPAN_BLOCK:
		g_string_append(bodies->plain, span->text);
		g_string_append(bodies->html, i > 0 && is_block(post, i - 1) ? "" : "<pre><code>");
		add_escaped(bodies->html, span->text, "\n");
		g_string_append(bodies->html, is_block(post, i + 1) ? "" : "</code></pre>");
		break;
	case SPAN_QUOTED:
	case SPAN_MENTION:
		add_name(bodies, span);
		break;
	}
}

/* Always present: without it, servers alert everyone whose name appears in the body. */
static json_t *mentions_of(json_t *users)
{
	json_t *ids = json_array(), *unused;
	const char *user;

	json_object_foreach(users, user, unused)
		json_array_append_new(ids, json_string(user));
	return json_pack("{so}", "user_ids", ids);
}

json_t *compose_text(const struct post *post, const char *footer)
{
	g_autoptr(GString) plain = g_string_new(NULL);
	g_autoptr(GString) html = g_string_new(NULL);
	json_auto_t *mentioned = json_object();
	struct bodies bodies = { plain, html, mentioned };

	for (guint i = 0; i < post->spans->len; i++)
		add_span(&bodies, post, i);
	if (footer) {
		if (plain->len > 0 && !g_str_has_suffix(plain->str, "\n"))
			add_words(&bodies, "", "\n", "");
		add_words(&bodies, "", footer, "");
	}
	return json_pack("{ss ss ss ss so}", "msgtype",
	                 json_object_size(mentioned) > 0 ? "m.text" : "m.notice", "body",
	                 plain->str, "format", "org.matrix.custom.html", "formatted_body",
	                 html->str, "m.mentions", mentions_of(mentioned));
}

/*
 * Matrix has no field for alt text; clients use `body`. So it closes the plain body, while the HTML
 * body, which is what they show as the caption, goes without.
 */
static void set_description(json_t *content, const struct attachment *file)
{
	const char *words = field_text(content, "body");
	const char *alt = file->alt && *file->alt ? file->alt : NULL;
	g_autofree char *escaped = alt ? compose_name(alt) : NULL;

	if (!words)
		json_object_set_new(content, "body", json_string(alt ? escaped : file->name));
	else if (alt)
		json_object_set_new(content, "body", json_sprintf("%s\n[%s]", words, escaped));
}

json_t *compose_file(const struct attachment *file, json_t *place, const json_t *caption)
{
	json_t *content = caption ? json_deep_copy(caption) : json_pack("{s{}}", "m.mentions");
	json_t *info = json_pack("{ss sI}", "mimetype", file->media_type, "size",
	                         (json_int_t)g_bytes_get_size(file->data));
	bool picture = file->width > 0;

	if (picture)
		json_object_update_new(info,
		                       json_pack("{si si}", "w", file->width, "h", file->height));
	set_description(content, file);
	json_object_update_new(content,
	                       json_pack("{ss ss so}", "msgtype", picture ? "m.image" : "m.file",
	                                 "filename", file->name, "info", info));
	json_object_update(content, place);
	return content;
}

/* Where suggestions share an emoji, it stands for the first, which is the most useful. */
static bool has_reaction(const struct post *post, guint i)
{
	const char *emoji = post_suggestion(post, i)->emoji;

	for (guint earlier = 0; emoji && earlier < i; earlier++) {
		if (g_strcmp0(post_suggestion(post, earlier)->emoji, emoji) == 0)
			return false;
	}
	return emoji != NULL;
}

char *compose_reaction_list(const struct post *post)
{
	GString *list = g_string_new(NULL);

	for (guint i = 0; i < post->suggestions->len; i++) {
		const struct suggestion *suggestion = post_suggestion(post, i);

		if (!has_reaction(post, i))
			continue;
		g_autofree char *label = compose_name(suggestion->label);

		g_string_append_printf(list, "%s%s %s", list->len > 0 ? " · " : "",
		                       suggestion->emoji, label);
	}
	return g_string_free(list, list->len == 0);
}

json_t *compose_reactions(const struct post *post)
{
	json_auto_t *reactions = json_object();

	for (guint i = 0; i < post->suggestions->len; i++) {
		const struct suggestion *suggestion = post_suggestion(post, i);

		if (has_reaction(post, i))
			json_object_set_new(reactions, suggestion->emoji,
			                    json_string(suggestion->command));
	}
	return json_object_size(reactions) > 0 ? json_incref(reactions) : NULL;
}

void compose_into_thread(json_t *content, const char *root)
{
	json_object_set_new(content, "m.relates_to",
	                    json_pack("{ss ss sb s{ss}}", "rel_type", "m.thread", "event_id", root,
	                              "is_falling_back", true, "m.in_reply_to", "event_id", root));
}

bool compose_fits(const struct post *post)
{
	json_auto_t *content = compose_text(post, NULL);

	return json_dumpb(content, NULL, 0, JSON_COMPACT) <= LARGEST_CONTENT;
}
