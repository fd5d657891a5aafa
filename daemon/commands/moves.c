#include "daemon/commands/moves.h"

#include "daemon/play/arguments.h"
#include "daemon/play/play.h"

bool run_on_owed_cards(struct context *ctx, const char *args, struct move *m, struct cards *chosen,
                       int owed, bool (*ask_for_more)(struct context *, const struct move *, int))
{
	struct typed_cards typed;
	struct advice advice;

	if (owed == 0)
		return play(ctx, *m);
	if (skip_listed(ctx->narrator.rules, &args, "words.auto"))
		return text_is_blank(args) ? advise(ctx, &advice) && play(ctx, advice.move)
		                           : refuse_usage(ctx);
	if (!read_cards(ctx, args, &typed))
		return false;
	*chosen = typed.cards;
	if (cards_total(chosen) == 0 || (ctx->pressed && cards_total(chosen) < owed))
		return ask_for_more(ctx, m, owed);
	return play(ctx, *m);
}

bool is_time_for(struct context *ctx, const struct move_rule *rule)
{
	static const struct reason *const about_time[] = {
		&why_game_over,       &why_not_your_turn,  &why_owed_first,
		&why_nothing_owed,    &why_roll_first,     &why_already_rolled,
		&why_building_closed, &why_trading_closed, &why_only_building,
	};
	struct move blank = move_of(rule, ctx->seat);
	const struct reason *why = game_check(&ctx->table->game, &blank).why;

	for (size_t i = 0; i < G_N_ELEMENTS(about_time); i++) {
		if (why == about_time[i])
			return may_play(ctx, &blank);
	}
	return true;
}

bool run_bare_move(struct context *ctx, const char *args)
{
	return play(ctx, move_of(ctx->command->move, ctx->seat));
}

bool run_on_corner(struct context *ctx, const char *args)
{
	struct move m = move_of(ctx->command->move, ctx->seat);

	return is_time_for(ctx, m.rule) && read_corner(ctx, args, &m) && play(ctx, m);
}

bool run_on_edge(struct context *ctx, const char *args)
{
	struct move m = move_of(ctx->command->move, ctx->seat);

	return is_time_for(ctx, m.rule) && read_edge(ctx, args, &m) && play(ctx, m);
}
