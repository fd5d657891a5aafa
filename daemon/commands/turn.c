/* `!roll`, `!end`, `!special` and `!undo`: the frame of a turn. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/play/clock.h"
#include "daemon/play/haggling.h"
#include "daemon/play/play.h"
#include "storage/games.h"

const struct command command_roll = {
	.name = "roll",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_roll,
};

static bool run_end(struct context *ctx, const char *args)
{
	struct move end = move_of(&move_end, ctx->seat);

	if (!may_play(ctx, &end))
		return false;
	return warn_of_stranded_offers(ctx) || play_end(ctx, ctx->seat);
}

const struct command command_end = {
	.name = "end",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_end,
	.move = &move_end,
};

const struct command command_special = {
	.name = "special",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.button_lasts_a_turn = true,
	.run = run_bare_move,
	.move = &move_special,
};

/* Only a move that met no chance can be taken back, so the dealer's next draw stays the same. */
static bool run_undo(struct context *ctx, const char *args)
{
	struct table *t = ctx->table;

	if (!t->options.undo)
		return refuse(ctx, "undo.off");
	if (t->undoer != ctx->seat)
		return refuse(ctx, "undo.nothing", SENDER(ctx, "player"));
	g_auto(GStrv) told = store_told_since(ctx->env->store, t->id, t->lines - 1);

	stop_clock(ctx);
	t->game = t->before_last;
	t->move_undone = true;
	t->undoer = NO_SEAT;
	t->offers.count = 0;
	t->lines--;
	t->stamp++;
	t->board_changed = true;
	t->recent = (struct places){ 0 };
	store_cut_record(ctx->env->store, t->id, t->lines);
	context_refresh(ctx);
	if (told[0]) /* further lines tell what followed from the move */
		told[0][strcspn(told[0], "\n")] = '\0';
	say_line(&ctx->narrator, ctx->public, told[0] ? "undo.done" : "undo.done.untold",
	         SENDER(ctx, "player"), QUOTED("move", told[0]));
	return true;
}

const struct command command_undo = {
	.name = "undo",
	.group = GROUP_TABLE,
	.needs = NEEDS_PLAY,
	.run = run_undo,
};
