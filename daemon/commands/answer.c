/* `!accept`, `!reject`, `!cancel` and `!deal`: which offer is meant is worked out, not guessed. */
#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/haggling.h"

/* For this long, an `!accept` may have been typed for the terms that an offer replaced. */
enum { CHANGE_UNSEEN_MS = 5000 };

/* What the sender said of the offer that they mean. */
struct pointer {
	struct offer *offer; /* by its number, or NULL */
	int player; /* or NO_SEAT */
};

/* The open offers that could be meant. */
struct candidates {
	int count;
	struct offer *items[MAX_OFFERS];
};

/* Reads "[N] [PLAYER]". A name may begin with digits too, but an open offer's number beats it. */
static bool read_pointer(struct context *ctx, const char *args, struct pointer *out)
{
	const struct roster *roster = ctx->narrator.roster;
	const char *rest = args;

	*out = (struct pointer){ .player = NO_SEAT };
	skip_words(&rest, narrator_find(&ctx->narrator, "words.before_number"));
	struct token number = token_next_solid(&rest);

	if (number.type == TOKEN_NUMBER)
		out->offer = offers_find(&ctx->table->offers, number.number);
	if (number.type == TOKEN_NUMBER && !out->offer && !match_player(roster, args))
		return refuse(ctx, "offer.not_open", NUMBER("number", number.number));
	if (out->offer && (*rest == ' ' || text_is_blank(rest)))
		args = rest;
	else
		out->offer = NULL;
	if (!match_player(roster, args)) {
		skip_words(&args, narrator_find(&ctx->narrator, "words.before_number"));
		skip_words(&args, narrator_find(&ctx->narrator, "words.before_partner"));
	}
	return (text_is_blank(args) && !match_player(roster, args)) ||
	       read_player(ctx, args, &out->player);
}

static struct offer *only_candidate(struct context *ctx, const struct candidates *c)
{
	if (c->count == 1)
		return c->items[0];
	refuse(ctx, "offer.which", TEXT("command", ctx->command->name),
	       NUMBER("number", c->items[c->count - 1]->number));
	for (int i = 0; i < c->count; i++)
		tell_offer(ctx, ctx->refusal, c->items[i]);
	return NULL;
}

static struct candidates own_offers(struct context *ctx)
{
	struct offers *offers = &ctx->table->offers;
	struct candidates own = { 0 };

	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (offer->from == ctx->seat)
			own.items[own.count++] = offer;
	}
	return own;
}

static bool has_takers(struct context *ctx)
{
	struct candidates own = own_offers(ctx);

	for (int i = 0; i < own.count; i++) {
		if (own.items[i]->takers)
			return true;
	}
	return false;
}

/* Returns NULL once it has worded a refusal. */
static struct offer *offer_to_answer(struct context *ctx, const struct pointer *p)
{
	struct offers *offers = &ctx->table->offers;
	struct candidates all = { 0 }, unanswered = { 0 };

	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (!offer_is_for(offer, ctx->seat) || (p->offer && p->offer != offer) ||
		    (p->player != NO_SEAT && p->player != offer->from))
			continue;
		all.items[all.count++] = offer;
		if (!((offer->takers | offer->refusers) & seat_bit(ctx->seat)))
			unanswered.items[unanswered.count++] = offer;
	}
	if (all.count > 0)
		return only_candidate(ctx, unanswered.count == 1 ? &unanswered : &all);
	if (has_takers(ctx) && ctx->command == &command_accept)
		refuse(ctx, "offer.use_deal");
	else if (p->offer)
		refuse(ctx, "offer.not_for_you", NUMBER("number", p->offer->number));
	else if (p->player != NO_SEAT)
		refuse(ctx, "offer.none_from", SEAT(ctx, "player", p->player));
	else
		refuse(ctx, "offer.none_for_you", SENDER(ctx, "player"));
	return NULL;
}

static bool is_senders(struct context *ctx, const struct pointer *p)
{
	return !p->offer || p->offer->from == ctx->seat ||
	       refuse(ctx, "offer.not_yours", NUMBER("number", p->offer->number),
	              SEAT(ctx, "player", p->offer->from));
}

static bool run_accept(struct context *ctx, const char *args)
{
	struct pointer p;
	struct offer *offer = read_pointer(ctx, args, &p) ? offer_to_answer(ctx, &p) : NULL;
	int64_t typed_at = ctx->line->late ? ctx->line->sent_at : ctx->now;

	if (!offer)
		return false;
	if (!p.offer && offer->changed_at && typed_at < offer->changed_at + CHANGE_UNSEEN_MS) {
		refuse(ctx, "offer.just_changed", NUMBER("number", offer->number));
		tell_offer(ctx, ctx->refusal, offer);
		return false;
	}
	return take_offer(ctx, offer, ctx->seat);
}

const struct command command_accept = {
	.name = "accept",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_accept,
};

static bool run_reject(struct context *ctx, const char *args)
{
	struct pointer p;
	struct offer *offer = read_pointer(ctx, args, &p) ? offer_to_answer(ctx, &p) : NULL;

	if (offer)
		turn_down_offer(ctx, offer, ctx->seat);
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
	struct pointer p;

	if (!read_pointer(ctx, args, &p) || !is_senders(ctx, &p))
		return false;
	if (p.player != NO_SEAT)
		return refuse_usage(ctx);
	if (own.count == 0)
		return refuse(ctx, "offer.none_of_yours", SENDER(ctx, "player"));
	struct offer *offer = p.offer ? p.offer : only_candidate(ctx, &own);

	if (!offer)
		return false;
	say_line(&ctx->narrator, ctx->public, "offer.withdrawn", SENDER(ctx, "player"),
	         NUMBER("number", offer->number));
	offers_remove(&ctx->table->offers, offer);
	ctx->withdrew = true;
	return true;
}

const struct command command_cancel = {
	.name = "cancel",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_cancel,
};

static bool run_deal(struct context *ctx, const char *args)
{
	struct candidates own = own_offers(ctx);
	struct list *deals = list_new(&ctx->narrator);
	struct pointer p, found = { 0 };

	if (!read_pointer(ctx, args, &p) || !is_senders(ctx, &p))
		return false;
	for (struct offer **offer = own.items; offer < own.items + own.count; offer++) {
		for (int seat = 0; seat < ctx->table->roster.count; seat++) {
			if (!((*offer)->takers & seat_bit(seat)) ||
			    (p.offer && p.offer != *offer) ||
			    (p.player != NO_SEAT && p.player != seat))
				continue;
			found = (struct pointer){ *offer, seat };
			list_add_post(deals, deal_phrase(ctx, *offer, seat));
		}
	}
	if (list_length(deals) > 1)
		return refuse(ctx, "offer.which_deal", PHRASE("deals", list_or(deals)));
	if (found.offer)
		return conclude_offer(ctx, found.offer, found.player);
	return p.player != NO_SEAT ? refuse(ctx, "offer.not_a_taker", SEAT(ctx, "player", p.player))
	                           : refuse(ctx, "offer.no_taker_yet");
}

const struct command command_deal = {
	.name = "deal",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_deal,
};
