/* What an adapter may tell or ask the daemon, apart from the lines that people type. */
#include "base/log.h"
#include "daemon/commands/complete.h"
#include "daemon/commands/composer.h"
#include "daemon/loop/platform.h"
#include "daemon/loop/review_jobs.h"
#include "daemon/play/absence.h"
#include "daemon/table/computer.h"
#include "storage/games.h"
#include "storage/platforms.h"
#include "storage/subchannels.h"

static struct platform *platform_of(struct chat_sink *sink)
{
	return (struct platform *)sink;
}

int64_t open_game(const struct platform *p, const char *channel)
{
	return store_find_game(p->env.store, p->ops->name, channel, STATUS_OPEN);
}

void close_context(struct platform *p, struct context *ctx)
{
	deadlines_follow_clock(p);
	context_end(ctx);
	prompts_watch(p, ctx);
	if (ctx->table && computer_is_due(ctx->table))
		ai_job_add(p, ctx);
	/* A later command of the line may have ended the game, or given up the seat. */
	if (ctx->hint_due && table_has_game(ctx->table) && ctx->seat != NO_SEAT)
		hint_job_add(p, ctx);
	if (ctx->review_due)
		review_jobs_await(p, ctx);
	for (const struct woken_table *woken = ctx->woken; woken; woken = woken->next) {
		struct context *there = context_beside(ctx);

		context_load_table(there, woken->game);
		close_context(p, there);
	}
	context_free(ctx);
	main_loop_wake(p->main_loop);
}

void with_table(struct platform *p, int64_t game, void (*visit)(struct context *))
{
	struct context *ctx = context_new(&p->env, NULL, NULL);

	if (context_load_table(ctx, game))
		visit(ctx);
	close_context(p, ctx);
}

static int complete(struct chat_sink *sink, const struct line *line, struct completion *out,
                    int most)
{
	struct context *ctx = context_new(&platform_of(sink)->env, line, NULL);
	int count = complete_command(ctx, out, most);

	context_free(ctx);
	main_loop_wake(platform_of(sink)->main_loop);
	return count;
}

static bool form(struct chat_sink *sink, const struct line *line, struct form *out)
{
	struct context *ctx = context_new(&platform_of(sink)->env, line, NULL);
	bool has_form = compose_trade(ctx, out);

	context_free(ctx);
	main_loop_wake(platform_of(sink)->main_loop);
	return has_form;
}

/* Says a sentence outside any command, with the prefix that works there. */
static void post_sentence(struct platform *p, const struct address *to, const char *key,
                          const struct blank blanks[])
{
	struct context *ctx = context_new(&p->env, NULL, NULL);

	if (!to->private) {
		context_enter_channel(ctx, to->name);
		context_load_table(ctx, open_game(p, to->name));
	}
	narrator_say(&ctx->narrator,
	             to->private ? user_item(ctx, to->name, NULL)->post : ctx->public, key, blanks);
	close_context(p, ctx);
}

static void tell(struct chat_sink *sink, const char *channel, const char *user, const char *key,
                 const char *detail)
{
	struct platform *p = platform_of(sink);

	post_sentence(p, &(struct address){ p->ops->name, !channel, channel ? channel : user },
	              KEY_AND_BLANKS(key, QUOTED("detail", detail ? detail : "")));
}

static char *say_plainly(struct chat_sink *sink, const char *key, const char *detail)
{
	return words(key, QUOTED("detail", detail ? detail : ""));
}

static void put_to_sleep(struct context *ctx)
{
	ctx->table->unreachable = true;
	ctx->table->asleep = ctx->table->phase == PHASE_PLAYING;
}

void go_on_in_channel(struct context *ctx)
{
	ctx->table->unreachable = false;
	wake_table(ctx);
}

void tell_unreachable(void *platform, const struct address *to, const struct outbox_item *item)
{
	struct platform *p = platform;
	g_autofree char *key = g_strconcat("undeliverable.", p->ops->name, NULL);

	if (!to->private)
		with_table(p, open_game(p, to->name), put_to_sleep);
	else if (item->table_channel && item->addressee)
		post_sentence(p, &(struct address){ p->ops->name, false, item->table_channel },
		              KEY_AND_BLANKS(catalogue_find(key) ? key : "undeliverable",
		                             MENTION("player", to->name, item->addressee)));
}

void tell_lost(void *platform, const struct address *to)
{
	post_sentence(
		platform, to,
		KEY_AND_BLANKS(to->private ? "trouble.post_lost.private" : "trouble.post_lost"));
}

static void remember(struct chat_sink *sink, const char *key, const char *value)
{
	struct platform *p = platform_of(sink);

	store_begin(p->env.store, DURABLE);
	g_hash_table_insert(p->unsaved_notes, g_strdup(key), g_strdup(value));
	main_loop_wake(p->main_loop);
}

static char *recall(struct chat_sink *sink, const char *key)
{
	struct platform *p = platform_of(sink);
	void *value;

	if (g_hash_table_lookup_extended(p->unsaved_notes, key, NULL, &value))
		return g_strdup(value);
	return store_note(p->env.store, p->ops->name, key);
}

static void save_notes(struct chat_sink *sink)
{
	struct platform *p = platform_of(sink);

	if (g_hash_table_size(p->unsaved_notes) > 0)
		store_begin(p->env.store, DURABLE);
	p->adapter_awaits_commit = true;
	main_loop_wake(p->main_loop);
}

static bool wants_captions(struct chat_sink *sink, const char *channel, bool usual)
{
	struct platform *p = platform_of(sink);
	struct context *ctx = context_new(&p->env, NULL, NULL);

	context_enter_channel(ctx, channel);

	int choice = context_load_table(ctx, open_game(p, channel))
	                     ? ctx->table->options.captions
	                     : ctx->settings.options.captions;

	context_free(ctx);
	return choice == CAPTIONS_USUAL ? usual : choice == CAPTIONS_ON;
}

static char **busy_channels(struct chat_sink *sink)
{
	const struct environment *env = &platform_of(sink)->env;
	g_auto(GStrv) all = store_busy_channels(env->store, env->platform);
	g_autoptr(GStrvBuilder) real = g_strv_builder_new();

	for (char **channel = all; *channel; channel++) {
		if (!is_placeholder(*channel))
			g_strv_builder_add(real, *channel);
	}
	return g_strv_builder_end(real);
}

static void online(struct chat_sink *sink, bool is_online)
{
	struct platform *p = platform_of(sink);

	if (p->online == is_online)
		return;
	deadlines_before_going(p, is_online);
	p->online = is_online;
	if (is_online)
		outbox_reconnected(p->env.outbox);
	main_loop_wake(p->main_loop);
	if (p->setup->on_online)
		p->setup->on_online(p->setup->arg, p->ops->name, is_online);
}

static void reachable(struct chat_sink *sink, const char *channel, bool is_reachable)
{
	struct platform *p = platform_of(sink);
	struct address to = { p->ops->name, false, channel };
	int64_t game = open_game(p, channel);

	if (is_reachable) {
		if (outbox_resume(p->env.outbox, &to))
			with_table(p, game, go_on_in_channel);
	} else if (game && outbox_pause(p->env.outbox, &to)) {
		log_warning("%s: cannot post to %s any more, so its table waits", p->ops->name,
		            channel);
		with_table(p, game, put_to_sleep);
	}
}

/* Runs `change` if `user` has a seat at the channel's open table. */
static void with_seat(struct platform *p, const char *channel, const char *user,
                      void (*change)(struct context *, int seat))
{
	struct context *ctx = context_new(&p->env, NULL, NULL);
	int seat = context_load_table(ctx, open_game(p, channel))
	                   ? roster_find(&ctx->table->roster, user)
	                   : NO_SEAT;

	if (seat != NO_SEAT)
		change(ctx, seat);
	close_context(p, ctx);
}

static void departed(struct chat_sink *sink, const char *channel, const char *user)
{
	with_seat(platform_of(sink), channel, user, depart_from_channel);
}

static void arrived(struct chat_sink *sink, const char *channel, const char *user)
{
	with_seat(platform_of(sink), channel, user, return_to_channel);
}

static void finished(struct chat_sink *sink, const char *why)
{
	struct platform *p = platform_of(sink);

	if (why)
		online(sink, false);
	if (p->setup->on_finished)
		p->setup->on_finished(p->setup->arg, p->ops->name, why);
}

const struct chat_sink sink_functions = {
	.hear = hear_line,
	.complete = complete,
	.form = form,
	.tell = tell,
	.phrase = say_plainly,
	.remember = remember,
	.recall = recall,
	.save_notes = save_notes,
	.wants_captions = wants_captions,
	.busy_channels = busy_channels,
	.online = online,
	.reachable = reachable,
	.departed = departed,
	.arrived = arrived,
	.moved = channel_moved,
	.finished = finished,
};
