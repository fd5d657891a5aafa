/*
 * `!swap` and `!sea`: two more ways to trade with the bank. There are too many such trades for a
 * menu, so buttons choose one card at a time, and each button carries the choice so far.
 */
#include "daemon/games/inca/commands.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"
#include "engine/games/inca/inca.h"

static int most_to_give(const struct move *m)
{
	return m->rule == &move_sea ? MOST_SEA_CARDS : SWAP_PRICE;
}

static int count_to_get(const struct move *m)
{
	return m->rule == &move_sea ? cards_total(&m->give) : 1;
}

static void offer_cards_to_give(struct context *ctx, const struct narrator *n, struct post *post,
                                const struct move *so_far)
{
	struct cards left = cards_lacking(&so_far->give, &n->view->known.players[ctx->seat].hand);

	for (int kind = 0; kind < INCA_KINDS; kind++) {
		struct cards give = so_far->give;

		give.of[kind]++;
		if (left.of[kind] > 0)
			suggest(ctx, post,
			        plain(n, "button.give", TEXT("kind", kind_name(n, kind))), NULL,
			        arena_own(n, g_strconcat(ctx->command->name, " ",
			                                 spell_cards(n, &give), NULL)));
	}
}

static void offer_cards_to_get(struct context *ctx, const struct narrator *n, struct post *post,
                               const struct move *so_far)
{
	for (int kind = 0; kind < INCA_KINDS; kind++) {
		struct move next = *so_far;

		next.get.of[kind]++;
		if (so_far->give.of[kind] == 0 && cards_cover(&n->view->known.bank, &next.get))
			suggest(ctx, post,
			        plain(n, "button.take", TEXT("kind", kind_name(n, kind))), NULL,
			        spell_move(n, &next));
	}
}

/* It shows which cards the player holds, so it is private. */
static bool offer_next_card(struct context *ctx, const struct move *so_far)
{
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	struct post *post = secret_item(ctx, ctx->seat)->post;
	int given = cards_total(&so_far->give);

	say_line(n, post, key_of(n, "choose", ctx->command->name));
	if (given > 0)
		say(n, post, "choose.so_far", CARDS(n, "give", &so_far->give),
		    CARDS(n, "get", &so_far->get));
	if (given < most_to_give(so_far) && cards_total(&so_far->get) == 0)
		offer_cards_to_give(ctx, n, post, so_far);
	if (given == most_to_give(so_far) || (given > 0 && so_far->rule == &move_sea))
		offer_cards_to_get(ctx, n, post, so_far);
	ctx->chain_broken = true;
	return true;
}

/* "wood for ore" gives two wood to the route, and "wood for 2 ore" two to the Sea. */
static void fill_in_amount_given(struct move *m)
{
	int wanted = m->rule == &move_sea ? cards_total(&m->get) : SWAP_PRICE;

	for (int kind = 0; kind < INCA_KINDS; kind++)
		m->give.of[kind] *= wanted;
}

static bool run_swap(struct context *ctx, const char *args)
{
	struct move m = move_of(ctx->command->move, ctx->seat);
	g_autofree char *before_for =
		cut_at_word(&args, narrator_find(&ctx->narrator, "words.for"));
	struct typed_cards give, get = { 0 };

	if (!power_is_ready(ctx) || !read_cards(ctx, before_for ? before_for : args, &give))
		return false;
	if (before_for && !read_cards(ctx, args, &get))
		return false;
	m.give = give.cards;
	m.get = get.cards;

	int taken = cards_total(&m.get);
	bool unfinished = taken == 0 || (ctx->pressed && taken < count_to_get(&m));

	if (unfinished && cards_total(&m.give) <= most_to_give(&m))
		return offer_next_card(ctx, &m);
	if (!give.counted && cards_total(&m.give) == 1)
		fill_in_amount_given(&m);
	return play(ctx, m);
}

const struct command command_swap = {
	.name = "swap",
	.verb = "bank",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_swap,
	.move = &move_swap,
	.spell = spell_swap,
};

const struct command command_sea = {
	.name = "sea",
	.verb = "bank",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_swap,
	.option = "priests",
	.move = &move_sea,
	.spell = spell_swap,
};
