/* `!accept`, `!reject` and `!cancel`: yes and no to an offer. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/commands/terms.h"
#include "daemon/commands/which_offer.h"
#include "daemon/play/arguments.h"
#include "daemon/play/haggling.h"

enum { LARGEST_LIKELY_AMOUNT = 4 };

/* Whether the words only point at an offer, as in "5", "bo" and "offer 5 from bo". */
static bool only_points(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;

	if (match_player(n->roster, args) && !begins_with_cards(n->rules, args))
		return true;
	skip_words(&args, narrator_find(n, "words.before_number"));
	const char *rest = args;

	if (token_next_solid(&rest).type == TOKEN_NUMBER && (*rest == ' ' || text_is_blank(rest)))
		args = rest;
	skip_words(&args, narrator_find(n, "words.before_partner"));
	return text_is_blank(args) ||
	       (match_player(n->roster, args) && !match_kind(n->rules, args + strspn(args, " ")));
}

/*
 * In "2 sheep", the 2 is the offer if that leaves something to name. Where it needed no number and
 * takes any cards, the 2 might be an amount after all, and `*guessed` says so.
 */
static void read_leading_number(struct context *ctx, const char **args, struct pointer *p,
                                bool *guessed)
{
	const char *rest = *args;
	struct token number = token_next(&rest);
	struct offer *offer = offers_find(&ctx->table->offers, number.number);

	if (p->offer || !offer || *rest != ' ' || !offer_is_for(offer, ctx->seat) ||
	    terms_are_complete(&offer->terms))
		return;
	*guessed = number.number > 1 && number.number <= LARGEST_LIKELY_AMOUNT &&
	           terms_are_open(&offer->terms) && offers_to_sender(ctx, p).count == 1;
	p->offer = offer;
	*args = rest;
}

static bool accept_with_words(struct context *ctx, const char *args)
{
	struct typed_terms typed;
	struct pointer p;
	bool guessed = false;

	if (!read_number_before_terms(ctx, &args, &p))
		return false;
	read_leading_number(ctx, &args, &p, &guessed);
	if (!read_terms(ctx, args, WAY_UNSAID, &typed))
		return false;
	if (typed.count == 0 && (typed.declines || typed.unknown_words > 0))
		return refuse_usage(ctx);
	p.player = typed.partner;
	typed.loose |= guessed;
	struct offer *offer = offer_to_answer(ctx, &p, args);

	if (!offer || !may_agree(ctx, offer, p.offer))
		return false;
	if (typed.count == 0)
		return agree_to(ctx, offer);
	struct offer answer = answer_to(ctx, offer, &typed);

	return send_answer(ctx, offer, &answer);
}

static bool run_accept(struct context *ctx, const char *args)
{
	struct pointer p;

	if (!only_points(ctx, args))
		return accept_with_words(ctx, args);
	struct offer *offer = read_pointer(ctx, args, &p) ? offer_to_answer(ctx, &p, "") : NULL;

	return offer && may_agree(ctx, offer, p.offer) && agree_to(ctx, offer);
}

const struct command command_accept = {
	.name = "accept",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_accept,
};

static bool means_all(struct context *ctx, const char *args)
{
	return skip_any_phrase(&args, narrator_find(&ctx->narrator, "words.all_offers")) &&
	       text_is_blank(args);
}

static void reject(struct context *ctx, int number)
{
	add_refusers(ctx, offers_find(&ctx->table->offers, number), seat_bit(ctx->seat), NULL);
	close_if_unwanted(ctx, number);
}

/* Those that the sender has turned down already are left alone. */
static bool reject_all(struct context *ctx)
{
	const struct pointer any = { .player = NO_SEAT };
	struct candidates all = offers_to_sender(ctx, &any);
	int numbers[MAX_OFFERS], count = 0;

	for (int i = 0; i < all.count; i++) {
		if (!(all.items[i]->refusers & seat_bit(ctx->seat)))
			numbers[count++] = all.items[i]->number;
	}
	for (int i = 0; i < count; i++)
		reject(ctx, numbers[i]);
	return count > 0 || refuse(ctx, "offer.none_for_you", SENDER(ctx, "player"));
}

/* A plain "no" is for every offer, and so are other words that name none: "no sorry, no wheat". */
static bool run_reject(struct context *ctx, const char *args)
{
	const char *typed = ctx->typed, *rest = args;
	bool says_no = skip_any_phrase(&typed, narrator_find(&ctx->narrator, "answer.no"));
	bool points = only_points(ctx, args);
	struct token first = token_next_solid(&rest);
	struct pointer p;

	if (means_all(ctx, args) || (says_no && text_is_blank(args)) ||
	    (!points && first.type != TOKEN_NUMBER &&
	     !match_player(ctx->narrator.roster, first.text)))
		return reject_all(ctx);
	if (!read_pointer(ctx, points ? args : first.text, &p))
		return false;
	struct offer *offer = offer_to_answer(ctx, &p, "");

	if (offer)
		reject(ctx, offer->number);
	return offer != NULL;
}

const struct command command_reject = {
	.name = "reject",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_reject,
};

static bool run_cancel(struct context *ctx, const char *args)
{
	struct candidates own = own_offers(ctx);
	struct pointer p = { .player = NO_SEAT };
	bool all = means_all(ctx, args);

	if (!all && !read_pointer(ctx, args, &p))
		return false;
	if (p.offer && p.offer->from != ctx->seat)
		return refuse(ctx, "offer.not_yours", NUMBER("number", p.offer->number),
		              SEAT(ctx, "player", p.offer->from));
	if (p.player != NO_SEAT)
		return refuse_usage(ctx);
	if (own.count == 0)
		return refuse(ctx, "offer.none_of_yours", SENDER(ctx, "player"));
	ctx->withdrew = true;
	for (; all && own.count > 0; own = own_offers(ctx))
		withdraw_offer(ctx, own.items[0]);
	if (all)
		return true;
	struct offer *offer = p.offer ? p.offer : only_candidate(ctx, &own, "");

	if (offer)
		withdraw_offer(ctx, offer);
	return offer != NULL;
}

const struct command command_cancel = {
	.name = "cancel",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_cancel,
};
