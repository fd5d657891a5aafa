/* `!queue`: picks for the draft, made in advance. They are secret, so the answer is private. */
#include "daemon/commands/shared.h"
#include "daemon/text/word_lists.h"

static void tell_queue(struct context *ctx, const struct draft_queue *queue)
{
	const struct narrator *n = &ctx->narrator;
	struct list *picks = list_new(n);

	for (const struct queued_pick *p = queue->picks; p < queue->picks + MOST_PICKS && p->corner;
	     p++)
		list_add(picks, p->toward ? "queue.pick.toward" : "queue.pick",
		         TEXT("corner", corner_text(n, p->corner - 1)),
		         NUMBER("toward", p->toward));
	say_line(n, user_item(ctx, ctx->line->user, sender_name(ctx))->post,
	         list_length(picks) > 0 ? "queue.picks" : "queue.empty",
	         PHRASE("picks", list_commas(picks)));
}

/* Reads "23", or "23-18" for a settlement at 23 with its road toward 18. */
static bool read_pick(struct context *ctx, const char **args, struct queued_pick *out)
{
	const struct game *g = &ctx->narrator.view->known;
	struct token corner = token_next_solid(args), toward = { 0 };
	const char *ahead = *args;

	if (token_next(&ahead).type == TOKEN_DASH)
		toward = token_next_solid(args);
	if (corner.type != TOKEN_NUMBER || toward.type == TOKEN_WORD)
		return refuse_usage(ctx);
	if (corner.number < 1 || MAX(corner.number, toward.number) > g->board.corner_count)
		return refuse(ctx, "queue.no_corner", NUMBER("last", g->board.corner_count));
	if (toward.type == TOKEN_NUMBER &&
	    (toward.number < 1 ||
	     board_edge_between(&g->board, corner.number - 1, toward.number - 1) == NO_EDGE))
		return refuse(ctx, "queue.no_edge", NUMBER("from", corner.number),
		              NUMBER("to", toward.number));
	*out = (struct queued_pick){ corner.number, toward.number };
	return true;
}

static bool has_pick_left(const struct game *g, int seat)
{
	return g->turn_number == 0 && ruleset_duty(g->rules, duty_draft_settle.name) &&
	       g->players[seat].placed[PIECE_SETTLEMENT] < 2;
}

static bool run_queue(struct context *ctx, const char *args)
{
	struct draft_queue *queue = &ctx->table->roster.seats[ctx->seat].queue;

	if (!has_pick_left(&ctx->table->game, ctx->seat))
		return refuse(ctx, "queue.no_draft");
	if (!text_is_blank(args))
		*queue = (struct draft_queue){ 0 };
	skip_listed(ctx->narrator.rules, &args, "words.clear");
	for (int i = 0; !text_is_blank(args); i++) {
		if (i == MOST_PICKS)
			return refuse(ctx, "queue.too_long", NUMBER("most", MOST_PICKS));
		if (!read_pick(ctx, &args, &queue->picks[i]))
			return false;
	}
	tell_queue(ctx, queue);
	return true;
}

const struct command command_queue = {
	.name = "queue",
	.group = GROUP_TABLE,
	.needs = NEEDS_SEAT,
	.run = run_queue,
};
