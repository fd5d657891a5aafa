/* Runs a request within its sender's allowance, and charges them for it. */
#include "daemon/loop/platform.h"
#include "daemon/play/cost.h"
#include "daemon/play/dispatch.h"

enum {
	HEAVY_USE = FLOOD_BURST / 3, /* past this much, a player's answers give way too */
	USUAL_BACKLOG = 2, /* one post that is being sent, and one that gathers the rest */
};

/* How many more of the game's posts wait for the channel than merging usually leaves. */
static int backlog(const struct platform *p, const struct context *ctx)
{
	struct address to = { p->ops->name, false, ctx->channel };

	return ctx->channel ? MAX(outbox_count(p->env.outbox, &to) - USUAL_BACKLOG, 0) : 0;
}

/* So that nobody is slowed for playing fast, as long as the platform keeps up. */
static void forgive_table(struct platform *p, const struct table *t)
{
	for (int seat = 0; seat < t->roster.count; seat++)
		flood_forgive(p->flood, t->roster.seats[seat].user);
}

static void charge(struct platform *p, struct context *ctx, int64_t now)
{
	struct spending *s = &ctx->spending;
	const char *user = ctx->line->user;
	int behind = s->acted ? backlog(p, ctx) : 0;
	bool is_onlooker = table_is_open(ctx->table) && ctx->seat == NO_SEAT;

	if (ctx->advanced && ctx->table && behind == 0)
		forgive_table(p, ctx->table);
	if (s->allowance > 0)
		flood_charge(p->flood, user, MAX(line_cost(ctx), 1) + behind, now);
	s->gives_way =
		is_onlooker || FLOOD_BURST - flood_allowance(p->flood, user, now) > HEAVY_USE;
}

bool run_guarded(struct platform *p, struct context *ctx, const struct request *request)
{
	struct spending *s = &ctx->spending;
	int64_t now = p->setup->monotonic();

	s->limited = !p->ops->trusted && !ctx->line->late;
	if (!s->limited) {
		run_request(ctx, request);
		return true;
	}
	s->allowance = flood_allowance(p->flood, ctx->line->user, now);
	s->light_allowance = s->allowance - (FLOOD_BURST - HEAVY_USE);
	ctx->mute_refusal = s->allowance <= 0;
	if (s->allowance > 0 || (request->first && request->first->move))
		run_request(ctx, request);
	charge(p, ctx, now);
	bool held_back = ctx->mute_refusal ? !ctx->advanced : s->ran_out;

	if (held_back && flood_needs_warning(p->flood, ctx->line->user))
		reply(ctx, "trouble.flood", SENDER(ctx, "player"));
	return s->allowance > 0;
}
