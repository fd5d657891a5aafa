/* The move for a `!hint` is looked for on a worker, and then told as an answer to the same line. */
#include "daemon/commands/hint.h"
#include "daemon/loop/platform.h"
#include "storage/hints.h"

struct hint_job {
	uv_work_t work;
	struct platform *platform;
	int64_t game;
	struct line line; /* as much of it as an answer needs; it owns its strings */
	struct line_ref *line_ref; /* or NULL */
	struct hint_search search;
};

static void hint_job_free(struct hint_job *job)
{
	line_ref_drop(job->line_ref);
	g_free((char *)job->line.id);
	g_free((char *)job->line.channel);
	g_free((char *)job->line.user);
	g_free(job);
}

static void answer(struct platform *p, int64_t game, const struct line *line,
                   struct line_ref *line_ref, const struct hint_search *search)
{
	struct context *ctx = context_new(&p->env, line, line_ref);

	store_remove_hint(p->env.store, game, line->user);
	context_load_table(ctx, game);
	give_hint(ctx, search);
	close_context(p, ctx);
}

static void search(uv_work_t *work)
{
	hint_search_run(&((struct hint_job *)work->data)->search);
}

static void on_searched(uv_work_t *work, int status)
{
	struct hint_job *job = work->data;
	struct platform *p = job->platform;

	g_queue_remove(&p->hint_jobs, job);
	if (p->adapter)
		answer(p, job->game, &job->line, job->line_ref, &job->search);
	hint_job_free(job);
	main_loop_wake(p->main_loop);
}

void hint_job_add(struct platform *p, const struct context *ctx)
{
	struct hint_job *job = g_new0(struct hint_job, 1);

	job->work.data = job;
	job->platform = p;
	job->game = ctx->table->id;
	job->line = (struct line){
		.id = g_strdup(ctx->line->id),
		.channel = g_strdup(ctx->line->channel),
		.user = g_strdup(ctx->line->user),
		.private_reply = ctx->line->private_reply,
	};
	job->line_ref = line_ref_hold(ctx->line_ref);
	hint_search_prepare(&job->search, ctx);
	store_add_hint(p->env.store, job->game, job->line.user);
	g_queue_push_tail(&p->hint_jobs, job);
	uv_queue_work(p->setup->loop, &job->work, search, on_searched);
}

void hint_jobs_resume(struct platform *p)
{
	g_autoptr(GArray) games = store_games_with_hints(p->env.store, p->ops->name);

	for (guint i = 0; i < games->len; i++) {
		int64_t game = g_array_index(games, int64_t, i);
		g_auto(GStrv) users = store_hint_users(p->env.store, game);

		for (char **user = users; *user; user++)
			answer(p, game, &(struct line){ .user = *user }, NULL, NULL);
	}
}

void hint_jobs_await(struct platform *p, const char *user, struct line_ref *line_ref)
{
	for (GList *link = p->hint_jobs.head; link; link = link->next) {
		struct hint_job *job = link->data;

		if (!job->line_ref && g_str_equal(job->line.user, user))
			job->line_ref = line_ref_hold(line_ref);
	}
}
