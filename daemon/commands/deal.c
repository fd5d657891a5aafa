/* `!deal`: the last word on a trade that the sender began. */
#include "daemon/commands/shared.h"
#include "daemon/commands/terms.h"
#include "daemon/commands/which_offer.h"
#include "daemon/play/auto_answers.h"
#include "daemon/play/haggling.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/questions.h"
#include "daemon/play/sections.h"

struct deal {
	struct offer *offer; /* the sender's, or the partner's answer */
	int partner; /* NO_SEAT where the sender only confirms what was read from loose words */
};

struct deals {
	int count;
	struct deal items[MAX_OFFERS_EACH * MAX_SEATS + MAX_OFFERS];
};

static bool fits(const struct pointer *p, const struct offer *offer, int partner)
{
	return (!p->offer || p->offer == offer ||
	        (offer->from == partner && p->offer->number == offer->answers)) &&
	       (p->player == NO_SEAT || p->player == partner);
}

static void add_own(struct context *ctx, const struct pointer *p, struct offer *offer,
                    struct deals *out)
{
	for (int seat = 0; seat < ctx->table->roster.count; seat++) {
		if (offer->takers & seat_bit(seat) && fits(p, offer, seat))
			out->items[out->count++] = (struct deal){ offer, seat };
	}
	if (offer->loose && offer->to != NO_SEAT && terms_are_complete(&offer->terms) &&
	    awaited_seats(ctx, offer) & roster_people(&ctx->table->roster) &&
	    fits(p, offer, offer->to))
		out->items[out->count++] = (struct deal){ offer, NO_SEAT };
}

/* The takers of the sender's offers, and the answers that have filled them in. */
static void find_deals(struct context *ctx, const struct pointer *p, struct deals *out)
{
	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		if (offer->from == ctx->seat)
			add_own(ctx, p, offer, out);
		else if (offer->to == ctx->seat && offer_fills_in(&ctx->table->offers, offer) &&
		         !offer->takers && fits(p, offer, offer->from))
			out->items[out->count++] = (struct deal){ offer, offer->from };
	}
}

/*
 * Failing those, a counter that a person has made since the sender's last offer. A computer's comes
 * so fast that a `!deal` may be under way, so that needs `!accept`, or its own number.
 */
static void find_counters(struct context *ctx, const struct pointer *p, struct deals *out)
{
	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		bool by_person = seat_is_person(&ctx->table->roster.seats[offer->from]);

		if (offer->from == ctx->seat && !p->offer)
			out->count = 0;
		else if (offer->to == ctx->seat && (by_person || p->offer == offer) &&
		         fits(p, offer, offer->from))
			out->items[out->count++] = (struct deal){ offer, offer->from };
	}
}

static struct offer *offer_for_stand_ins(struct context *ctx, const struct pointer *p,
                                         unsigned *seats)
{
	struct offer *found = NULL;

	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		unsigned awaited = awaited_stand_ins(ctx, offer) &
		                   (p->player == NO_SEAT ? ~0U : seat_bit(p->player));

		if (offer->from == ctx->seat && awaited && terms_are_complete(&offer->terms) &&
		    (!p->offer || p->offer == offer)) {
			found = offer;
			*seats = awaited;
		}
	}
	return found;
}

static bool ask_which_deal(struct context *ctx, const struct deals *deals)
{
	struct list *commands = list_new(&ctx->narrator);

	for (const struct deal *d = deals->items; d < deals->items + deals->count; d++) {
		list_add_post(commands, deal_phrase(ctx, d->offer, d->partner));
		suggest_deal(ctx, ctx->refusal, d->offer, d->partner);
	}
	expect_answer(ctx, ctx->seat, "number", "deal {}");
	expect_answer(ctx, ctx->seat, "player", "deal {}");
	return refuse(ctx, "offer.which_deal", PHRASE("deals", list_or(commands)));
}

static bool make_deal(struct context *ctx, const struct deal *deal, bool by_number)
{
	struct offer *offer = deal->offer;

	if (offer->from != ctx->seat)
		return may_agree(ctx, offer, by_number) && agree_to(ctx, offer);
	if (offer->loose && !may_agree(ctx, offer, true))
		return false;
	if (deal->partner != NO_SEAT)
		return conclude_offer(ctx, offer, deal->partner);
	offer->loose = false;
	begin_offer_section(ctx, ABOUT_OFFER, offer->number);
	say_line(&ctx->narrator, ctx->public, "offer.confirmed", SENDER(ctx, "player"),
	         NUMBER("number", offer->number), SEAT(ctx, "other", offer->to));
	return true;
}

/* An answer tells of a hand, so it is given only where a yes would conclude the deal. */
static bool deal_with_stand_ins(struct context *ctx, struct offer *offer, unsigned seats)
{
	int moves = ctx->table->lines;

	if (!may_agree(ctx, offer, true) || !may_make_offer(ctx, offer) ||
	    !put_to_stand_ins(ctx, offer, seats))
		return false;
	ctx->chain_broken |= ctx->table->lines == moves;
	return true;
}

static bool refuse_deal(struct context *ctx, const struct pointer *p)
{
	struct candidates others = offers_to_sender(ctx, p);

	if (p->offer && p->offer->from != ctx->seat)
		return refuse(ctx, "offer.not_yours", NUMBER("number", p->offer->number),
		              SEAT(ctx, "player", p->offer->from));
	if (others.count > 0)
		return refuse(ctx, "offer.no_taker_but",
		              SEAT(ctx, "player", others.items[others.count - 1]->from),
		              NUMBER("number", others.items[others.count - 1]->number));
	return p->player != NO_SEAT
	               ? refuse(ctx, "offer.not_a_taker", SEAT(ctx, "player", p->player))
	               : refuse(ctx, "offer.no_taker_yet");
}

static bool run_deal(struct context *ctx, const char *args)
{
	struct deals deals = { 0 };
	struct pointer p;
	unsigned stand_ins = 0;

	if (!read_pointer(ctx, args, &p))
		return false;
	find_deals(ctx, &p, &deals);
	struct offer *offer = deals.count ? NULL : offer_for_stand_ins(ctx, &p, &stand_ins);

	if (offer)
		return deal_with_stand_ins(ctx, offer, stand_ins);
	if (deals.count == 0)
		find_counters(ctx, &p, &deals);
	if (deals.count == 0)
		return refuse_deal(ctx, &p);
	return deals.count > 1 ? ask_which_deal(ctx, &deals)
	                       : make_deal(ctx, deals.items, p.offer == deals.items->offer);
}

const struct command command_deal = {
	.name = "deal",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_deal,
};
