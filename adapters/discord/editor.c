#include "adapters/discord/editor.h"

#include "adapters/discord/interactions.h"
#include "adapters/discord/message_ref.h"
#include "adapters/discord/outcome.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/permissions.h"
#include "adapters/net/timer.h"

struct editor {
	struct bot *bot;
	GQueue under_way;
};

struct change {
	struct editor *editor;
	char *message;
	struct post *post; /* or NULL */
	bool keeps_files;
	struct timer *start;
	sent_fn *sent;
	void *arg;
};

static void finish(struct change *change, struct send_result result)
{
	g_queue_remove(&change->editor->under_way, change);
	result.id = result.outcome == SEND_DELIVERED ? change->message : NULL;
	change->sent(change->arg, &result);
	timer_free(change->start);
	post_free(change->post);
	g_free(change->message);
	g_free(change);
}

static void fail(struct change *change, enum send_outcome outcome, const char *why)
{
	finish(change, (struct send_result){ .outcome = outcome, .why = why });
}

static bool has_files(const struct change *change)
{
	return change->post && change->post->files->len > 0;
}

static void on_reply(void *arg, const struct rest_reply *reply)
{
	finish(arg, outcome_of_edit(reply, has_files(arg)));
}

static void send_request(struct change *change, const struct message_ref *ref)
{
	struct bot *bot = change->editor->bot;
	struct id_text message = id_text(ref->message);
	struct id_text owner = id_text(ref->channel ? ref->channel : bot->application);
	struct rest_request request = {
		.route = "PATCH /channels/{}/messages/{}",
		.parameters = { owner.digits, message.digits },
		.body = payload_of_edit(change->post, change->keeps_files, bot->emoji),
		.files = change->post,
	};

	if (!ref->channel) {
		request.route = ref->original ? "PATCH /webhooks/{}/{}/messages/@original"
		                              : "PATCH /webhooks/{}/{}/messages/{}";
		request.parameters[1] = ref->token;
		request.parameters[2] = message.digits;
		request.by_token = true;
	}
	rest_send(bot->rest, &request, on_reply, change);
}

static void start(void *arg)
{
	struct change *change = arg;
	struct bot *bot = change->editor->bot;
	struct message_ref ref;

	if (!message_ref_read(change->message, &ref))
		fail(change, SEND_NOT_EDITABLE, "that is no id of a message");
	else if (!ref.channel && interaction_has_expired(ref.interaction))
		fail(change, SEND_NOT_EDITABLE, "its interaction has expired");
	else if (has_files(change) &&
	         permissions_lacking(bot->guilds, ref.channel, bot->user, MAY_ATTACH))
		fail(change, SEND_FILES_REFUSED, "the bot lacks Attach Files there");
	else
		send_request(change, &ref);
}

void editor_edit(struct editor *editor, const struct edit *edit, sent_fn *sent, void *arg)
{
	struct change *change = g_new(struct change, 1);

	*change = (struct change){
		.editor = editor,
		.message = g_strdup(edit->message),
		.post = edit->post ? post_copy(edit->post) : NULL,
		.keeps_files = edit->keeps_files,
		.start = timer_new(editor->bot->loop, start, change),
		.sent = sent,
		.arg = arg,
	};
	g_queue_push_tail(&editor->under_way, change);
	timer_start(change->start, 0);
}

struct editor *editor_new(struct bot *bot)
{
	struct editor *editor = g_new0(struct editor, 1);

	editor->bot = bot;
	return editor;
}

void editor_free(struct editor *editor)
{
	while (!g_queue_is_empty(&editor->under_way))
		fail(g_queue_peek_head(&editor->under_way), SEND_UNSURE, "the bot is stopping");
	g_free(editor);
}
