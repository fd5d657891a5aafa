#include "adapters/discord/emoji.h"

#include "adapters/discord/rest.h"
#include "base/array.h"
#include "base/log.h"

enum { RETRIES = 8 };

struct emoji {
	struct bot *bot;
	GHashTable *by_word; /* Discord's {id, name}; the words are borrowed from the icons */
	GRegex *amount;
	const struct icon *next; /* the one being uploaded */
};

struct emoji *emoji_new(struct bot *bot)
{
	struct emoji *emoji = g_new0(struct emoji, 1);

	emoji->bot = bot;
	emoji->by_word =
		g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)json_decref);
	emoji->amount = g_regex_new("\\d (\\pL+)", 0, 0, NULL);
	return emoji;
}

void emoji_free(struct emoji *emoji)
{
	g_hash_table_unref(emoji->by_word);
	g_regex_unref(emoji->amount);
	g_free(emoji);
}

static void learn(struct emoji *emoji, const json_t *described)
{
	snowflake id = field_id(described, "id");

	for (const struct icon *icon = emoji->bot->sink->icons; id && icon->name; icon++) {
		if (g_strcmp0(icon->name, field_text(described, "name")) != 0)
			continue;
		for (int i = 0; i < COUNT_OF(icon->words); i++)
			g_hash_table_insert(emoji->by_word, (char *)icon->words[i],
			                    json_pack("{s:s, s:s}", "id", id_text(id).digits,
			                              "name", icon->name));
	}
}

json_t *emoji_upload(const char *name, GBytes *png)
{
	g_autofree char *data = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));

	return json_pack("{s:s, s:s+}", "name", name, "image", "data:image/png;base64,", data);
}

/* Takes over `body`, which may be NULL. */
static void ask(struct emoji *emoji, const char *route, json_t *body, rest_reply_fn *replied)
{
	rest_send(emoji->bot->rest,
	          &(struct rest_request){
			  .route = route,
			  .parameters = { id_text(emoji->bot->application).digits },
			  .body = body,
			  .retries = RETRIES,
		  },
	          replied, emoji);
}

static void on_uploaded(void *arg, const struct rest_reply *reply);

static void upload_next(struct emoji *emoji)
{
	struct chat_sink *sink = emoji->bot->sink;

	while (emoji->next->name && g_hash_table_contains(emoji->by_word, emoji->next->words[0]))
		emoji->next++;
	if (!emoji->next->name)
		return;
	g_autoptr(GBytes) png = sink->draw_icon(sink, emoji->next);

	ask(emoji, "POST /applications/{}/emojis", emoji_upload(emoji->next->name, png),
	    on_uploaded);
}

static void on_uploaded(void *arg, const struct rest_reply *reply)
{
	struct emoji *emoji = arg;

	if (!reply->ok) {
		log_warning("discord: cannot upload the emoji %s, so words stand alone: %s",
		            emoji->next->name, reply->why);
		return;
	}
	learn(emoji, reply->json);
	emoji->next++;
	upload_next(emoji);
}

static void on_listed(void *arg, const struct rest_reply *reply)
{
	struct emoji *emoji = arg;
	const json_t *item;
	size_t i;

	if (!reply->ok) {
		log_warning("discord: cannot list the emoji, so words stand alone: %s", reply->why);
		return;
	}
	json_array_foreach(json_object_get(reply->json, "items"), i, item)
		learn(emoji, item);
	upload_next(emoji);
}

void emoji_register(struct emoji *emoji)
{
	emoji->next = emoji->bot->sink->icons;
	if (emoji->next)
		ask(emoji, "GET /applications/{}/emojis", NULL, on_listed);
}

bool emoji_give_up(struct emoji *emoji)
{
	bool had_any = g_hash_table_size(emoji->by_word) > 0;

	g_hash_table_remove_all(emoji->by_word);
	return had_any;
}

static gboolean add_icon(const GMatchInfo *match, GString *out, void *by_word)
{
	g_autofree char *whole = g_match_info_fetch(match, 0), *word = g_match_info_fetch(match, 1);
	const json_t *found = g_hash_table_lookup(by_word, word);

	g_string_append(out, whole);
	if (found)
		g_string_append_printf(out, " <:%s:%s>", field_text(found, "name"),
		                       field_text(found, "id"));
	return false;
}

char *emoji_add_to(const struct emoji *emoji, const char *markdown)
{
	char *decorated = emoji ? g_regex_replace_eval(emoji->amount, markdown, -1, 0, 0, add_icon,
	                                               emoji->by_word, NULL)
	                        : NULL;

	return decorated ? decorated : g_strdup(markdown);
}

json_t *emoji_for_label(const struct emoji *emoji, const char *label)
{
	const char *space = strrchr(label, ' ');

	return emoji ? json_incref(g_hash_table_lookup(emoji->by_word, space ? space + 1 : label))
	             : NULL;
}
