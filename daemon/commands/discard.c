/* `!discard`: giving up half a hand after a 7. */
#include "daemon/commands/moves.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/sites.h"
#include "daemon/play/suggest.h"

static const char *spell_discard(const struct narrator *n, const struct move *m)
{
	return spell_cards(n, &m->give);
}

/* With buttons a discard is chosen card by card, and each button carries the choice so far. */
static bool offer_next_card(struct context *ctx, const struct move *so_far, int owed)
{
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	struct post *post = secret_item(ctx, ctx->seat)->post;
	struct cards left = cards_lacking(&so_far->give, &n->view->known.players[ctx->seat].hand);
	int more = owed - cards_total(&so_far->give);

	say_line(n, post, more == owed ? "discard.choose" : "discard.choose_more",
	         NUMBER("count", more), CARDS(n, "chosen", &so_far->give), CARDS(n, "cards", &left),
	         TEXT("example", spell_discard(n, choices_of(n, ctx->seat, &move_discard)->items)));
	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		struct move next = *so_far;

		next.give.of[kind]++;
		if (left.of[kind] > 0)
			suggest(ctx, post, kind_name(n, kind), n->rules->kinds[kind],
			        spell_move(n, &next));
	}
	suggest(ctx, post, noun(n, "button", "discard_auto"), NULL, "discard auto");
	return true;
}

static bool run_discard(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_discard, ctx->seat);
	int owed = game_discard_owed(&ctx->table->game, ctx->seat);

	return run_on_owed_cards(ctx, args, &m, &m.give, owed, offer_next_card);
}

const struct command command_discard = {
	.name = "discard",
	.answer = "cards",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_discard,
	.move = &move_discard,
	.spell = spell_discard,
};
