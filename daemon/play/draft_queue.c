#include "daemon/play/draft_queue.h"

#include <string.h>

#include "daemon/play/play.h"
#include "engine/rules/sea.h"

/* Where the pick names no road, or that one is taken, a computer chooses it. Gold, which
 * comes before the road, is for the player to choose. */
static void play_road(struct context *ctx, int seat, edge_id edge)
{
	const struct table *t = ctx->table;
	struct quick_chance ai_random = fair_chance_for_ai(&t->chance, t->lines);
	struct advice advice = { .move = move_of(&move_road, seat) };

	if (game_duty(&t->game, seat) != &duty_draft_road)
		return;
	if (edge != NO_EDGE && ruleset_has_move(t->game.rules, &move_ship) &&
	    wet_sides(&t->game, edge) == 2)
		advice.move.rule = &move_ship;
	advice.move.edge = edge;
	if (!game_check(&t->game, &advice.move).why ||
	    player_choose(narrator_of(ctx, seat)->view, LEVEL_NORMAL, &ai_random.chance, &advice))
		play(ctx, advice.move);
}

static struct queued_pick take_first(struct draft_queue *queue)
{
	struct queued_pick first = queue->picks[0];

	memmove(queue->picks, queue->picks + 1, (MOST_PICKS - 1) * sizeof first);
	queue->picks[MOST_PICKS - 1] = (struct queued_pick){ 0 };
	return first;
}

bool play_queued_pick(struct context *ctx)
{
	struct table *t = ctx->table;
	int seat = t->game.turn;
	struct seat *s = &t->roster.seats[seat];

	if (game_duty(&t->game, seat) != &duty_draft_settle || !seat_is_person(s))
		return false;
	while (s->queue.picks[0].corner) {
		struct queued_pick pick = take_first(&s->queue);
		struct move m = move_of(&move_settle, seat);

		m.corner = pick.corner - 1;
		if (game_check(&t->game, &m).why || !play(ctx, m))
			continue;
		s->yet_to_move = s->unasked = false;
		play_road(ctx, seat,
		          pick.toward
		                  ? board_edge_between(&t->game.board, m.corner, pick.toward - 1)
		                  : NO_EDGE);
		return true;
	}
	return false;
}
