/* `!offer`, `!want`, `!counter` and `!offers`: putting terms on the table. */
#include "daemon/commands/composer.h"
#include "daemon/commands/shared.h"
#include "daemon/commands/terms.h"
#include "daemon/commands/which_offer.h"
#include "daemon/parse/exact_terms.h"
#include "daemon/play/auto_answers.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/questions.h"
#include "daemon/table/computer.h"

static bool refuse_without_cards(struct context *ctx, const struct typed_terms *typed)
{
	return typed->declines ? refuse(ctx, "offer.declines") : refuse_usage(ctx);
}

static bool send_offers(struct context *ctx, const struct typed_terms *typed, int answers)
{
	struct offer offer = {
		.from = ctx->seat, .to = typed->partner, .answers = answers, .loose = typed->loose
	};

	if (typed->unclear || typed->intent == INTENT_DOUBTFUL)
		return ask_which_way(ctx, typed);
	for (int i = 0; i < typed->count; i++) {
		offer.terms = typed->terms[i];
		if (!send_offer(ctx, offer))
			return false;
	}
	return true;
}

/* "Anyone have wheat?" "For a sheep." The one offer whose open side those words would fill. */
static struct offer *offer_to_fill(struct context *ctx, const struct typed_terms *typed)
{
	struct candidates all =
		offers_to_sender(ctx, &(struct pointer){ .player = typed->partner });
	const struct terms *t = typed->terms;
	struct offer *found = NULL;

	if (!terms_are_open(t) || typed->unclear || typed->intent == INTENT_DOUBTFUL ||
	    (ctx->seat == ctx->table->game.turn && !typed->loose && typed->partner == NO_SEAT))
		return NULL;
	for (struct offer **offer = all.items; offer < all.items + all.count; offer++) {
		const struct terms *theirs = &(*offer)->terms;

		if ((t->give.count ? theirs->get.count : theirs->give.count) > 0 ||
		    (side_kinds(&t->give) | side_kinds(&t->get)) &
		            (side_kinds(&theirs->give) | side_kinds(&theirs->get)))
			continue;
		if (found)
			return NULL;
		found = *offer;
	}
	return found;
}

static bool run_offer(struct context *ctx, const char *args)
{
	g_autofree char *swap = swap_with_bank(ctx->narrator.rules, ctx->narrator.roster, args);
	struct typed_terms typed;

	/* The Trade button gets here only if there was no form for it, and this tells why. */
	if (ctx->pressed && !*args && !may_compose_offer(ctx))
		return false;
	if (swap)
		return command_bank.run(ctx, swap);
	if (!read_terms(ctx, args, WAY_UNSAID, &typed))
		return false;
	if (typed.count == 0)
		return refuse_without_cards(ctx, &typed);
	struct offer *filled = offer_to_fill(ctx, &typed);

	if (!filled)
		return send_offers(ctx, &typed, 0);
	struct offer answer = answer_to(ctx, filled, &typed);

	answer.loose |= typed.terms->give.count > 0; /* it may be meant to stand by itself */
	return may_agree(ctx, filled, false) && send_offer(ctx, answer);
}

const struct command command_offer = {
	.name = "offer",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_offer,
};

static bool run_want(struct context *ctx, const char *args)
{
	struct typed_terms typed;

	if (!read_terms(ctx, args, WAY_WANTED, &typed))
		return false;
	if (typed.count > 0)
		return send_offers(ctx, &typed, 0);
	if (typed.partner != NO_SEAT && computer_seats(ctx->table) & seat_bit(typed.partner))
		return ask_computer(ctx, typed.partner);
	return refuse_without_cards(ctx, &typed);
}

const struct command command_want = {
	.name = "want",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_want,
};

static bool ask_whom(struct context *ctx, unsigned makers, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	const char *whom = plain(n, "offer.spell.partner", TEXT("whom", "{}"));

	expect_answer(ctx, ctx->seat, "player",
	              arena_own(n, g_strjoin(" ", "counter", args, whom, NULL)));
	return refuse(ctx, "offer.counter_whom", PHRASE("players", list_or(seat_list(n, makers))));
}

/* Terms that have both sides need only a partner. */
static bool counter_in_full(struct context *ctx, const struct pointer *p, struct typed_terms *typed,
                            const char *args)
{
	struct candidates all = offers_to_sender(ctx, p);
	unsigned makers = 0;

	for (int i = 0; i < all.count; i++)
		makers |= seat_bit(all.items[i]->from);
	if (p->offer && !makers)
		return refuse(ctx, "offer.not_for_you", NUMBER("number", p->offer->number));
	if (__builtin_popcount(makers) > 1)
		return ask_whom(ctx, makers, args);
	if (makers)
		typed->partner = g_bit_nth_lsf(makers, -1);
	return send_offers(ctx, typed, all.count == 1 ? all.items[0]->number : 0);
}

static bool run_counter(struct context *ctx, const char *args)
{
	struct typed_terms typed;
	struct pointer p;

	if (!read_number_before_terms(ctx, &args, &p) || !read_terms(ctx, args, WAY_UNSAID, &typed))
		return false;
	if (typed.count == 0 && p.offer && !offer_is_for(p.offer, ctx->seat))
		return refuse(ctx, "offer.not_for_you", NUMBER("number", p.offer->number));
	if (typed.count == 0)
		return refuse_without_cards(ctx, &typed);
	p.player = typed.partner;
	if (!terms_are_open(typed.terms))
		return counter_in_full(ctx, &p, &typed, args);
	struct offer *offer = offer_to_answer(ctx, &p, args);

	return offer && may_agree(ctx, offer, p.offer) &&
	       send_offer(ctx, answer_to(ctx, offer, &typed));
}

const struct command command_counter = {
	.name = "counter",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_counter,
};

static bool run_offers(struct context *ctx, const char *args)
{
	if (ctx->table->offers.count == 0)
		reply(ctx, "offer.none_open");
	tell_offers(ctx, reply_item(ctx)->post);
	return true;
}

const struct command command_offers = {
	.name = "offers",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_GAME,
	.run = run_offers,
};
