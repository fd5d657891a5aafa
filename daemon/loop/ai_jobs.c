/* Computers think on a worker, on a copy of the table. Their moves are then played as usual. */
#include "base/log.h"
#include "daemon/loop/platform.h"
#include "daemon/play/play.h"
#include "daemon/table/computer.h"
#include "storage/games.h"

struct ai_job {
	uv_work_t work;
	struct platform *platform;
	int64_t game;
	int stamp; /* of the table that it is about */
	bool started;
	struct line_ref *line_ref; /* of the latest line that waits for it, or NULL */
	struct table copy;
	struct replay *record; /* or NULL */
	decide_fn *decide;
	struct plan plan;
};

static void ai_job_free(struct ai_job *job)
{
	line_ref_drop(job->line_ref);
	replay_free(job->record);
	g_free(job);
}

void ai_job_add(struct platform *p, const struct context *ctx)
{
	struct ai_job *job = g_hash_table_lookup(p->ai_jobs, &ctx->table->id);

	if (!job) {
		job = g_new0(struct ai_job, 1);
		job->work.data = job;
		job->platform = p;
		job->game = ctx->table->id;
		g_hash_table_insert(p->ai_jobs, &job->game, job);
	}
	if (ctx->line_ref) {
		line_ref_drop(job->line_ref);
		job->line_ref = line_ref_hold(ctx->line_ref);
	}
	if (!job->started) {
		job->copy = *ctx->table;
		replay_free(job->record);
		job->record =
			computer_needs_record(ctx->table)
				? replay_new(p->env.rulesets, store_record(p->env.store, job->game))
				: NULL;
		job->decide = ctx->narrator.ui->decide_for;
		job->stamp = ctx->table->stamp;
	}
}

static void think(uv_work_t *work)
{
	struct ai_job *job = work->data;

	computer_plan(&job->copy, job->record, job->decide, &job->plan);
}

/* Someone may have taken a seat back meanwhile. */
static bool is_still_for_computers(const struct table *table, const struct move *m)
{
	unsigned seats = seat_bit(m->seat) | (m->rule == &move_trade ? seat_bit(m->other) : 0);

	return table_is_running(table) && !(seats & roster_people(&table->roster));
}

/* The person may have changed their preferences meanwhile. */
static bool is_still_decided(const struct context *ctx, const struct move *m)
{
	struct move decided;

	return decided_for_person(ctx->table, ctx->narrator.ui->decide_for, &decided) &&
	       decided.seat == m->seat;
}

static void play_plan(struct context *ctx, const struct plan *plan)
{
	if (plan->count == 0 && computer_is_due(ctx->table)) {
		log_error("game %" G_GINT64_FORMAT ": a computer player is stuck", ctx->table->id);
		announce(ctx, "trouble.computer_stuck");
		ctx->table->asleep = true;
	}
	for (const struct move *m = plan->moves; m < plan->moves + plan->count; m++) {
		bool for_person = !is_still_for_computers(ctx->table, m);

		if ((for_person && !is_still_decided(ctx, m)) || !play(ctx, *m))
			break;
		if (for_person)
			ctx->table->undoer = NO_SEAT; /* it would only be made again */
	}
	ctx->rolled = false; /* that was no person's roll */
	play_what_is_automatic(ctx);
}

static void on_planned(uv_work_t *work, int status)
{
	struct ai_job *job = work->data;
	struct platform *p = job->platform;
	struct context *ctx = context_new(&p->env, NULL, job->line_ref);

	g_hash_table_remove(p->ai_jobs, &job->game);
	if (p->adapter && context_load_table(ctx, job->game) && ctx->table->stamp == job->stamp)
		play_plan(ctx, &job->plan);
	close_context(p, ctx);
	ai_job_free(job);
}

/* A job that is dropped is not lost for good: the table's deadline brings it back. */
void ai_jobs_after_commit(struct platform *p, bool go_ahead)
{
	GHashTableIter iter;

	g_hash_table_iter_init(&iter, p->ai_jobs);
	for (struct ai_job *job; g_hash_table_iter_next(&iter, NULL, (void **)&job);) {
		if (job->started)
			continue;
		job->started = go_ahead;
		if (go_ahead) {
			uv_queue_work(p->setup->loop, &job->work, think, on_planned);
		} else {
			g_hash_table_iter_remove(&iter);
			ai_job_free(job);
		}
	}
}
