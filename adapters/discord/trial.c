#include "adapters/discord/trial.h"

#include "adapters/discord/checkup.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/threads.h"
#include "base/array.h"

#define REMEDY \
	"check the channel's id and the bot's permissions there; if they are right, report this line"

struct trial {
	struct checkup checkup;
	const char *channel;
	GBytes *png;
	const char *kind; /* of the message being tried */
};

/* Reports what Discord said. The caller owns the answer, which is NULL after a refusal. */
static json_t *attempt(struct trial *t, const char *what, struct rest_request request)
{
	struct checkup *c = &t->checkup;

	request.retries = 1;
	json_t *answer = checkup_ask(c, &request);

	if (answer)
		checkup_note(c, NULL, "%s, %s: Discord said %d", t->kind, what, c->status);
	else if (!c->refused)
		checkup_note(c, REMEDY, "%s, %s: %s", t->kind, what, c->why.text);
	return answer;
}

static struct post *new_sample(const struct trial *t)
{
	struct post *post = post_new();

	post_add(post, SPAN_CODE, "settlerd doctor");
	post_add(post, SPAN_TEXT, " tries ");
	post_add(post, SPAN_BOLD, t->kind);
	post_add(post, SPAN_TEXT, ". ");
	return post;
}

/* Takes over `body`. Returns the message's id, or 0. */
static snowflake send_message(struct trial *t, json_t *body, const struct post *files)
{
	json_auto_t *message = attempt(t, "sent",
	                               (struct rest_request){ "POST /channels/{}/messages",
	                                                      { t->channel },
	                                                      .body = body,
	                                                      .files = files });

	return field_id(message, "id");
}

static snowflake send_post(struct trial *t, const struct post *post)
{
	g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT, g_get_real_time());

	return send_message(t, payload_with_nonce(post, NULL, key), post);
}

/* With no `post`, it takes the buttons away. */
static void edit_message(struct trial *t, snowflake message, const struct post *post)
{
	json_decref(attempt(t, post ? "edited" : "buttons removed",
	                    (struct rest_request){ "PATCH /channels/{}/messages/{}",
	                                           { t->channel, id_text(message).digits },
	                                           .body = payload_of_edit(post, true, NULL),
	                                           .files = post }));
}

static void delete_message(struct trial *t, snowflake message)
{
	json_decref(attempt(t, "deleted",
	                    (struct rest_request){ "DELETE /channels/{}/messages/{}",
	                                           { t->channel, id_text(message).digits } }));
}

static void add_countdown(const struct trial *t, struct post *post)
{
	post_add_span(post,
	              &(struct span){ .text = (char *)"in a minute",
	                              .countdown_to = g_get_real_time() / G_USEC_PER_SEC + 60 });
}

static void add_buttons(const struct trial *t, struct post *post)
{
	post_suggest(post, "Help", "help", "🎲", NULL);
	post_suggest(post, "Rules", "rules", NULL, "A menu");
}

static void add_picture(const struct trial *t, struct post *post)
{
	post_attach(post, &(struct attachment){ (char *)"board.png", (char *)"image/png",
	                                        (char *)"A card's icon", .data = t->png });
}

static void add_record(const struct trial *t, struct post *post)
{
	g_autoptr(GBytes) data = g_bytes_new_static("{}\n", 3);

	post_attach(post, &(struct attachment){ (char *)"game.jsonl",
	                                        (char *)"application/x-ndjson", .data = data });
}

static const struct {
	const char *name;
	void (*fill)(const struct trial *, struct post *);
} kinds[] = {
	{ "words and a countdown", add_countdown },
	{ "buttons and a menu", add_buttons },
	{ "a picture", add_picture },
	{ "a file", add_record },
};

/* Returns whether it could be sent. */
static bool try_kind(struct trial *t, int kind)
{
	t->kind = kinds[kind].name;
	struct post *post = new_sample(t);

	kinds[kind].fill(t, post);
	snowflake message = send_post(t, post);

	if (message) {
		post_add(post, SPAN_TEXT, " This is an edit.");
		edit_message(t, message, post);
		if (post->suggestions->len > 0)
			edit_message(t, message, NULL);
		delete_message(t, message);
	}
	post_free(post);
	return message != 0;
}

static void show_emoji(struct trial *t, snowflake emoji)
{
	struct post *post = new_sample(t);

	post_suggest(post, "Help", "help", NULL, NULL);
	json_t *body = payload_of(post, NULL), *button = NULL;

	json_unpack(body, "{s:[{s:[o]}]}", "components", "components", &button);
	json_object_set_new(button, "emoji",
	                    json_pack("{s:s, s:s}", "id", id_text(emoji).digits, "name", "doctor"));
	json_object_set_new(body, "content", json_sprintf("<:doctor:%s>", id_text(emoji).digits));
	snowflake message = send_message(t, body, NULL);

	if (message)
		delete_message(t, message);
	post_free(post);
}

static void try_emoji(struct trial *t)
{
	json_auto_t *application = checkup_ask(
		&t->checkup, &(struct rest_request){ .route = "GET /applications/@me" });
	struct id_text owner = id_text(field_id(application, "id"));

	t->kind = "an emoji";
	json_auto_t *emoji =
		attempt(t, "uploaded",
	                (struct rest_request){ "POST /applications/{}/emojis",
	                                       { owner.digits },
	                                       .body = emoji_upload("doctor", t->png) });
	snowflake id = field_id(emoji, "id");

	if (!id)
		return;
	show_emoji(t, id);
	json_decref(attempt(t, "removed",
	                    (struct rest_request){ "DELETE /applications/{}/emojis/{}",
	                                           { owner.digits, id_text(id).digits } }));
}

/* Only Manage Threads could delete the thread, so it is archived. */
static void try_inside(struct trial *t, snowflake thread)
{
	const char *parent = t->channel;
	struct id_text id = id_text(thread);
	struct post *post = new_sample(t);

	t->channel = id.digits;
	snowflake message = send_post(t, post);

	if (message)
		delete_message(t, message);
	json_decref(attempt(t, "archived",
	                    (struct rest_request){ "PATCH /channels/{}",
	                                           { t->channel },
	                                           .body = json_pack("{s:b}", "archived", true) }));
	t->channel = parent;
	post_free(post);
}

/* The bot works without threads, so a refusal of the thread itself is no fault. */
static void try_thread(struct trial *t)
{
	struct checkup *c = &t->checkup;

	t->kind = "a thread's notice";
	struct post *post = new_sample(t);
	snowflake notice = send_post(t, post);

	post_free(post);
	if (!notice)
		return;
	json_auto_t *thread =
		checkup_ask(c, &(struct rest_request){ "POST /channels/{}/messages/{}/threads",
	                                               { t->channel, id_text(notice).digits },
	                                               .body = thread_payload("settlerd doctor"),
	                                               .retries = 1 });

	t->kind = "a thread";
	if (thread) {
		checkup_note(c, NULL, "a thread, opened: Discord said %d", c->status);
		try_inside(t, notice);
	} else {
		checkup_note(c, NULL,
		             "no thread opens here, so this channel has one game at a time: %s",
		             c->why.text);
	}
	t->kind = "a thread's notice";
	delete_message(t, notice);
}

static void try_everything(struct trial *t)
{
	if (!try_kind(t, 0))
		return;
	for (int kind = 1; kind < COUNT_OF(kinds); kind++)
		try_kind(t, kind);
	try_emoji(t);
	try_thread(t);
	checkup_note(
		&t->checkup, NULL,
		"private answers and forms need a person: try /hand and the Trade button in a game");
}

void discord_try_channel(uv_loop_t *loop, GHashTable *settings, const char *channel, GBytes *png,
                         finding_fn *report, void *arg)
{
	struct trial t = { .channel = channel, .png = png };

	if (!id_parse(channel)) {
		report(arg, "--channel takes a channel's id, which is all digits",
		       "turn on Developer Mode in Discord's settings, and use Copy Channel ID");
	} else if (checkup_open(&t.checkup, loop, settings, report, arg)) {
		try_everything(&t);
		checkup_close(&t.checkup);
	}
}
