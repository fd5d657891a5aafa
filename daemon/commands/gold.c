/* `!gold`: choosing the cards that a gold field pays. */
#include "daemon/commands/moves.h"
#include "daemon/commands/sea.h"
#include "daemon/play/suggest.h"
#include "engine/rules/sea.h"

static const char *spell_gold(const struct narrator *n, const struct move *m)
{
	return spell_cards(n, &m->get);
}

/* With buttons gold is chosen card by card, and each button carries the choice so far. */
static void suggest_next_card(struct context *ctx, struct post *post, const struct move *so_far)
{
	const struct narrator *n = &ctx->narrator;

	for (int kind = 0; kind < resource_count(n->rules); kind++) {
		struct move next = *so_far;

		if (++next.get.of[kind] <= n->view->known.bank.of[kind])
			suggest(ctx, post, kind_name(n, kind), n->rules->kinds[kind],
			        spell_move(n, &next));
	}
}

static void suggest_gold(struct context *ctx, struct post *post, int seat)
{
	struct move none = move_of(&move_gold, seat);

	suggest_next_card(ctx, post, &none);
}

static bool ask_for_more(struct context *ctx, const struct move *so_far, int owed)
{
	const struct narrator *n = &ctx->narrator;
	int more = owed - cards_total(&so_far->get);

	reply(ctx, more == owed ? "gold.choose" : "gold.choose_more", NUMBER("count", more),
	      CARDS(n, "chosen", &so_far->get),
	      TEXT("example", spell_gold(n, choices_of(n, ctx->seat, &move_gold)->items)));
	suggest_next_card(ctx, reply_item(ctx)->post, so_far);
	return true;
}

static bool run_gold(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_gold, ctx->seat);
	int owed = gold_owed(&ctx->table->game, ctx->seat);

	return run_on_owed_cards(ctx, args, &m, &m.get, owed, ask_for_more);
}

const struct command command_gold = {
	.name = "gold",
	.answer = "cards",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_gold,
	.move = &move_gold,
	.spell = spell_gold,
	.suggest = suggest_gold,
};
