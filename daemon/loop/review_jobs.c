#include "daemon/loop/review_jobs.h"

#include "base/log.h"
#include "daemon/commands/review.h"
#include "daemon/loop/looking.h"
#include "daemon/play/tables.h"
#include "storage/games.h"
#include "storage/reviews.h"

/* The line that asked for a review. After a restart there is none. */
struct asker {
	struct line *line;
	struct line_ref *line_ref;
};

struct review_job {
	uv_work_t work;
	struct reviewer *reviewer;
	struct platform *platform;
	struct queued_review queued;
	struct table table;
	struct replay *replay; /* NULL if the table cannot be read */
	struct review review;
	bool finished;
};

static void asker_free(void *asker)
{
	line_ref_drop(((struct asker *)asker)->line_ref);
	g_free(((struct asker *)asker)->line);
	g_free(asker);
}

static GList *find_asker(const struct platform *p, const char *user)
{
	GList *link = p->review_askers.head;

	while (link && !g_str_equal(((struct asker *)link->data)->line->user, user))
		link = link->next;
	return link;
}

void review_jobs_await(struct platform *p, const struct context *ctx)
{
	const char *user = ctx->line->user;

	if (find_asker(p, user) || !store_review_of(p->env.store, p->ops->name, user))
		return;
	struct asker asker = { line_copy(ctx->line), line_ref_hold(ctx->line_ref) };

	g_queue_push_tail(&p->review_askers, g_memdup2(&asker, sizeof asker));
	p->may_have_reviews = true;
}

static void answer(const struct review_job *job)
{
	struct platform *p = job->platform;
	const struct queued_review *queued = &job->queued;
	GList *link = find_asker(p, queued->user);
	struct asker asker = link ? *(struct asker *)link->data
	                          : (struct asker){ &(struct line){ .user = queued->user } };

	/* The user may have been erased meanwhile, or the game pruned. */
	if (store_review_of(p->env.store, p->ops->name, queued->user) == queued->game) {
		struct context *ctx = context_new(&p->env, asker.line, asker.line_ref);

		store_remove_review(p->env.store, p->ops->name, queued->user);
		if (job->replay && !job->replay->broken)
			give_review(ctx, &job->table, &job->review);
		else
			give_no_review(ctx, queued->game);
		close_context(p, ctx);
	}
	if (link) {
		asker_free(link->data);
		g_queue_delete_link(&p->review_askers, link);
	}
}

static void judge_some(uv_work_t *work)
{
	struct review_job *job = work->data;

	for (int judged = job->review.judged; job->review.judged == judged;) {
		struct replay *replay = job->replay;

		job->finished = !replay || !replay_read(replay);
		if (job->finished)
			break;
		struct game before = replay->game;

		if (replay_play(replay))
			review_add(&job->review, &before, &replay->move);
	}
	if (job->finished)
		review_finish(&job->review);
}

static void on_judged(uv_work_t *work, int status)
{
	struct review_job *job = work->data;
	struct platform *p = job->platform;

	if (!job->finished && !job->reviewer->stopped) {
		uv_queue_work(p->setup->loop, work, judge_some, on_judged);
		return;
	}
	if (job->replay && job->replay->broken)
		log_warning("game %" G_GINT64_FORMAT " cannot be reviewed: %s", job->queued.game,
		            job->replay->err.text);
	if (!job->reviewer->stopped)
		answer(job);
	job->reviewer->job = NULL;
	replay_free(job->replay);
	g_free(job->queued.user);
	g_free(job);
	main_loop_wake(p->main_loop);
}

/* Takes `queued`. */
static void start(struct reviewer *reviewer, struct platform *p, struct queued_review queued)
{
	struct review_job *job = reviewer->job = g_new0(struct review_job, 1);
	struct context *ctx = context_new(&p->env, NULL, NULL);
	bool readable = read_table(ctx, queued.game, &job->table);
	int seat = readable ? seat_to_review(&job->table, queued.user) : NO_SEAT;

	job->work.data = job;
	job->reviewer = reviewer;
	job->platform = p;
	job->queued = queued;
	job->replay = seat != NO_SEAT ? replay_of_game(ctx, queued.game) : NULL;
	review_start(&job->review, seat);
	context_free(ctx);
	uv_queue_work(p->setup->loop, &job->work, judge_some, on_judged);
}

/* The platform whose review has waited longest, or NULL. */
static struct platform *next_in_queue(struct platform *platforms, struct queued_review *out)
{
	struct platform *first = NULL;
	struct queued_review next;

	for (struct platform *p = platforms; p; p = p->next) {
		p->may_have_reviews = p->may_have_reviews && p->adapter &&
		                      store_next_review(p->env.store, p->ops->name, &next);
		if (!p->may_have_reviews)
			continue;
		if (first && out->place < next.place) {
			g_free(next.user);
			continue;
		}
		g_free(first ? out->user : NULL);
		*out = next;
		first = p;
	}
	return first;
}

void review_jobs_after_commit(struct reviewer *reviewer, struct platform *platforms, bool saving)
{
	bool goes_on = saving && !reviewer->stopped;
	struct queued_review queued = { 0 };
	struct platform *next =
		goes_on && !reviewer->job ? next_in_queue(platforms, &queued) : NULL;

	if (next)
		start(reviewer, next, queued);
	for (struct platform *p = platforms; p; p = p->next) {
		if (!goes_on || !p->may_have_reviews)
			g_queue_clear_full(&p->review_askers, asker_free);
	}
}
