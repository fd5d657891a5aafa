#include "daemon/play/ending.h"

#include "daemon/narration/status.h"
#include "daemon/play/lessons.h"
#include "daemon/play/next.h"
#include "daemon/play/recap.h"
#include "daemon/play/scores.h"
#include "daemon/play/suggest.h"
#include "daemon/play/tournament.h"
#include "daemon/table/results.h"
#include "storage/games.h"

static void close_game(struct context *ctx, enum phase phase, enum game_status status)
{
	struct table *t = ctx->table;

	t->phase = phase;
	t->offers.count = t->votes.count = 0;
	t->undoer = NO_SEAT;
	store_close_game(ctx->env->store, t->id, status);
	context_refresh(ctx);
	if (t->tutorial.on) {
		close_tutorial(ctx);
		return;
	}
	say_line(&ctx->narrator, ctx->public, "end.seed",
	         TEXT("seed", fair_chance_seed(&t->chance).text));
	say_line(&ctx->narrator, ctx->public,
	         t->in_tournament ? "end.next.tournament" : "end.next");
	suggest_commands(ctx, ctx->public,
	                 t->in_tournament ? "review export" : "rematch review export");
}

/* Returns whether the game has a recap. */
static bool show_recap(struct context *ctx)
{
	struct outbox_item *item = channel_item(ctx);

	g_free(item->scene);
	item->scene = recap_scene(ctx, ctx->table);
	return item->scene != NULL;
}

void end_with_a_win(struct context *ctx)
{
	tell_result(&ctx->narrator, ctx->public);
	enter_scores(ctx, ctx->table->game.winner);
	close_game(ctx, PHASE_WON, STATUS_WON);
	report_to_tournament(ctx, true);
	if (!show_recap(ctx))
		show_board(ctx, channel_item(ctx), NULL);
}

void end_by_resignation(struct context *ctx)
{
	int winner = table_winner(ctx->table);

	announce(ctx, winner != NO_SEAT ? "end.by_resignation" : "end.all_resigned",
	         SEAT(ctx, "player", MAX(winner, 0)));
	enter_scores(ctx, winner);
	close_game(ctx, PHASE_ABANDONED, winner != NO_SEAT ? STATUS_WON : STATUS_ABANDONED);
	report_to_tournament(ctx, true);
	if (ctx->table->game.turn_number > game_turns_in_a_round(&ctx->table->game))
		show_recap(ctx);
}

void end_abandoned(struct context *ctx)
{
	announce(ctx, "end.abandoned");
	close_game(ctx, PHASE_ABANDONED, STATUS_ABANDONED);
	report_to_tournament(ctx, false);
}

void close_lobby(struct context *ctx)
{
	report_to_tournament(ctx, false);
	store_delete_game(ctx->env->store, ctx->table->id);
	g_clear_pointer(&ctx->table, g_free);
	ctx->table_changed = true;
	context_refresh(ctx);
}
