/* Plays each incoming line inside the open transaction, so that it takes effect exactly once. */
#include <string.h>

#include "base/log.h"
#include "daemon/loop/looking.h"
#include "daemon/loop/operator.h"
#include "daemon/loop/review_jobs.h"
#include "daemon/play/dispatch.h"
#include "daemon/table/computer.h"
#include "storage/platforms.h"

/* Kept until the commit: what is needed to tell the sender if it fails. */
struct pending_line {
	struct line_ref *line_ref;
	char *id;
	struct address to; /* owns its name, which is NULL if the line was not for the bot */
	struct outbox_item *failure_notice;
	struct line *copy; /* if it may be answered without saving */
};

static bool id_is_usable(const char *id)
{
	return !id || (*id && strlen(id) < ID_BYTES);
}

static bool ids_are_usable(const struct line *line)
{
	return line->user && id_is_usable(line->user) && id_is_usable(line->id) &&
	       id_is_usable(line->channel) && id_is_usable(line->thread);
}

static struct address reply_address(const struct platform *p, const struct line *line)
{
	bool private = !line->channel || line->private_reply;

	return (struct address){ p->ops->name, private, private ? line->user : line->channel };
}

static struct outbox_item *notice(const struct context *ctx, const char *key)
{
	struct outbox_item *item = outbox_item_new();

	item->cause = g_strdup(ctx->line->id);
	item->thread = g_strdup(ctx->line->thread);
	say(&ctx->narrator, item->post, key, SENDER(ctx, "player"));
	return item;
}

static bool is_duplicate(const struct platform *p, const char *id)
{
	return id && (g_hash_table_contains(p->unsaved_ids, id) ||
	              store_was_heard(p->env.store, p->ops->name, id));
}

static void take_request(struct platform *p, struct context *ctx, const struct request *request,
                         struct pending_line *pending)
{
	const struct line *line = ctx->line;
	struct address to = reply_address(p, line);

	pending->id = g_strdup(line->id);
	pending->to = to;
	pending->to.name = g_strdup(to.name);
	pending->failure_notice = notice(ctx, "trouble.not_saved");
	p->env.counters->commands++;
	store_begin(p->env.store, DURABLE);
	deadlines_follow_clock(p);
	if (line->id)
		store_mark_heard(p->env.store, p->ops->name, line->id, ctx->now);
	if (line->channel)
		outbox_resume(p->env.outbox,
		              &(struct address){ p->ops->name, false, line->channel });
	if (outbox_count(p->env.outbox, &to) >= MAX_WAITING_ITEMS)
		outbox_add_notice(p->env.outbox, &to, notice(ctx, "trouble.outbox_full"),
		                  ctx->line_ref);
	else if (run_guarded(p, ctx, request))
		pending->copy = line_copy(line);
}

/* A line comes again after a crash. It is settled once what it left undone has been done. */
static void await_unfinished_work(struct platform *p, struct context *ctx)
{
	const struct line *line = ctx->line;

	hint_jobs_await(p, line->user, ctx->line_ref);
	review_jobs_await(p, ctx);
	outbox_await(p->env.outbox, &(struct address){ p->ops->name, true, line->user },
	             ctx->line_ref);
	if (line->channel)
		outbox_await(p->env.outbox, &(struct address){ p->ops->name, false, line->channel },
		             ctx->line_ref);
	if (!ctx->table || computer_is_due(ctx->table))
		close_context(p, ctx);
	else
		context_free(ctx);
}

bool hear_line(struct chat_sink *sink, const struct line *line)
{
	struct platform *p = (struct platform *)sink;
	struct pending_line *pending = g_new0(struct pending_line, 1);
	struct request request;

	pending->line_ref = line_ref_new(&p->settled, line->id);
	g_queue_push_tail(&p->pending_lines, pending);
	main_loop_wake(p->main_loop);
	if (!ids_are_usable(line)) {
		log_warning(
			"%s: a message is ignored: an id in it is empty or longer than %d bytes",
			p->ops->name, ID_BYTES - 1);
		return false;
	}
	struct context *ctx = context_new(&p->env, line, pending->line_ref);
	bool for_bot = read_request(ctx, &request);

	if (for_bot && is_duplicate(p, line->id)) {
		await_unfinished_work(p, ctx);
		return true;
	}
	if (for_bot && drop_line(p, ctx)) {
		context_free(ctx);
		return true;
	}
	if (for_bot)
		take_request(p, ctx, &request, pending);
	/* Other talk saves nothing. But with no table, one may just have been found damaged. */
	if (for_bot || !ctx->table)
		close_context(p, ctx);
	else
		context_free(ctx);
	return for_bot;
}

void lines_before_commit(struct platform *p)
{
	GHashTableIter iter;
	char *key, *value;

	if (!store_in_transaction(p->env.store))
		return;
	g_hash_table_iter_init(&iter, p->unsaved_ids);
	while (g_hash_table_iter_next(&iter, (void **)&key, NULL))
		store_mark_heard(p->env.store, p->ops->name, key, p->env.now());
	g_hash_table_iter_init(&iter, p->unsaved_notes);
	while (g_hash_table_iter_next(&iter, (void **)&key, (void **)&value))
		store_set_note(p->env.store, p->ops->name, key, value);
	p->saving_unsaved = true;
}

void lines_after_commit(struct platform *p, bool committed)
{
	if (committed && p->saving_unsaved) {
		g_hash_table_remove_all(p->unsaved_ids);
		g_hash_table_remove_all(p->unsaved_notes);
	}
	p->saving_unsaved = false;
	for (struct pending_line *line; (line = g_queue_pop_head(&p->pending_lines));
	     g_free(line)) {
		/* Its sender is told that it was not played, so it must not be played later. */
		if (!committed && line->id)
			g_hash_table_add(p->unsaved_ids, g_steal_pointer(&line->id));
		if (!committed && line->failure_notice &&
		    !(line->copy && answer_without_saving(p, line->copy, line->line_ref)))
			outbox_add_notice(p->env.outbox, &line->to,
			                  g_steal_pointer(&line->failure_notice), line->line_ref);
		line_ref_drop(line->line_ref);
		outbox_item_free(line->failure_notice);
		g_free((char *)line->to.name);
		g_free(line->copy);
		g_free(line->id);
	}
	if (p->adapter_awaits_commit && p->adapter) {
		p->adapter_awaits_commit = false;
		p->ops->notes_saved(p->adapter, g_hash_table_size(p->unsaved_notes) == 0);
	}
}
