#include "daemon/play/haggling.h"

#include "daemon/narration/refusals.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"
#include "daemon/table/computer.h"

void tell_offer(struct context *ctx, struct post *post, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;

	say_line(n, post, offer->to == NO_SEAT ? "offer.to_table" : "offer.to_one",
	         NUMBER("number", offer->number), SEAT(ctx, "player", offer->from),
	         SEAT(ctx, "other", MAX(offer->to, 0)), CARDS(n, "give", &offer->give),
	         CARDS(n, "get", &offer->get));
}

void tell_offers(struct context *ctx, struct post *post)
{
	const struct offers *offers = &ctx->table->offers;

	for (const struct offer *offer = offers->open; offer < offers->open + offers->count;
	     offer++) {
		tell_offer(ctx, post, offer);
		if (offer->takers)
			say(&ctx->narrator, post, "offer.takers",
			    PHRASE("players", list_and(seat_list(&ctx->narrator, offer->takers))));
	}
}

static bool holds(const struct context *ctx, int seat, const struct cards *cards)
{
	return cards_cover(&ctx->table->game.players[seat].hand, cards);
}

static bool is_about_hands(const struct reason *why)
{
	return why == &why_cannot_pay || why == &why_partner_cannot_pay;
}

/* Judges the deal as if both sides had the cards, so that it tells nothing of their hands. */
static struct verdict judge_terms(struct context *ctx, const struct offer *offer, int taker)
{
	struct game *rich =
		arena_own(&ctx->narrator, g_memdup2(&ctx->table->game, sizeof ctx->table->game));
	struct move m = offer_as_move(offer, taker, rich->turn);

	rich->players[offer->from].hand = offer->give;
	rich->players[taker].hand = offer->get;
	return game_check(rich, &m);
}

bool offer_is_allowed(struct context *ctx, const struct offer *offer, int taker)
{
	return !judge_terms(ctx, offer, taker).why;
}

/* The rules speak to the player on turn, but anyone may be haggling. */
static bool may_deal(struct context *ctx, const struct offer *offer, int taker, int speaker)
{
	const struct game *g = &ctx->table->game;
	struct move m = offer_as_move(offer, taker, g->turn);
	struct verdict verdict = judge_terms(ctx, offer, taker);

	if (!verdict.why)
		return true;
	if (!g->options.deals)
		return refuse(ctx, "refusal.no_deals");
	if (g->turn_number == 0)
		return refuse(ctx, "offer.in_draft");
	if (game_duty(g, speaker) == &duty_special)
		return refuse(ctx, "refusal.only_building");
	if (verdict.why == &why_roll_first && speaker != g->turn)
		return refuse(ctx, "offer.before_roll", SEAT(ctx, "player", g->turn));
	if (verdict.why == &why_trading_closed && speaker != g->turn)
		return refuse(ctx, "offer.after_building", SEAT(ctx, "player", g->turn));
	m.seat = verdict.facts.seat = speaker;
	tell_refusal(&ctx->narrator, ctx->refusal, &m, &verdict);
	return false;
}

static unsigned undecided(const struct context *ctx, const struct offer *offer)
{
	unsigned others = (seat_bit(ctx->table->roster.count) - 1) & ~seat_bit(offer->from);

	return (offer->to == NO_SEAT ? others : seat_bit(offer->to)) &
	       ~(offer->takers | offer->refusers);
}

struct post *deal_phrase(struct context *ctx, const struct offer *offer, int taker)
{
	bool needs_number = offers_count_from(&ctx->table->offers, offer->from) > 1;

	return phrase(&ctx->narrator, needs_number ? "offer.deal_by_number" : "offer.deal",
	              NUMBER("number", offer->number),
	              TEXT("whom", player_word(&ctx->narrator, taker)));
}

static void invite_deal(struct context *ctx, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;
	struct list *deals = list_new(n);

	for (int seat = 0; seat < ctx->table->roster.count; seat++) {
		const char *colour = seat_word(&ctx->narrator, seat);

		if (!(offer->takers & seat_bit(seat)))
			continue;
		list_add_post(deals, deal_phrase(ctx, offer, seat));
		suggest(ctx, ctx->public, plain(n, "button.deal", SEAT(ctx, "player", seat)), NULL,
		        arena_own(n, g_strdup_printf("deal %d %s", offer->number, colour)));
	}
	announce(ctx, undecided(ctx, offer) ? "offer.pick_or_wait" : "offer.pick",
	         SEAT(ctx, "player", offer->from), PHRASE("deals", list_or(deals)));
}

/* Which side has spent its cards is theirs to say. */
static void fall_through(struct context *ctx, struct offer *offer, int taker)
{
	offer->takers &= ~seat_bit(taker);
	offer->refusers |= seat_bit(taker);
	ctx->chain_broken = true;
	say_line(&ctx->narrator, ctx->public, "offer.fell_through",
	         NUMBER("number", offer->number));
	if (offer->takers) {
		invite_deal(ctx, offer);
		return;
	}
	announce(ctx, "offer.closed");
	offers_remove(&ctx->table->offers, offer);
}

bool conclude_offer(struct context *ctx, struct offer *offer, int taker)
{
	struct move m = offer_as_move(offer, taker, ctx->table->game.turn);
	int number = offer->number;

	if (is_about_hands(game_check(&ctx->table->game, &m).why)) {
		fall_through(ctx, offer, taker);
		return true;
	}
	if (!play(ctx, m))
		return false;
	offer = offers_find(&ctx->table->offers, number);
	if (offer) /* unless the game has just ended */
		offers_remove(&ctx->table->offers, offer);
	return true;
}

static bool add_takers(struct context *ctx, struct offer *offer, unsigned seats)
{
	if (offer->to != NO_SEAT)
		return conclude_offer(ctx, offer, offer->to);
	offer->takers |= seats;
	offer->refusers &= ~seats;
	say_line(&ctx->narrator, ctx->public, "offer.would_take",
	         PHRASE("players", list_and(seat_list(&ctx->narrator, seats))),
	         NUMBER("number", offer->number));
	invite_deal(ctx, offer);
	return true;
}

bool take_offer(struct context *ctx, struct offer *offer, int seat)
{
	if (!may_deal(ctx, offer, seat, seat))
		return false;
	if (!holds(ctx, seat, &offer->get))
		return refuse_secretly(ctx, "offer.cannot_take", NUMBER("number", offer->number),
		                       CARDS(&ctx->narrator, "cards", &offer->get));
	return add_takers(ctx, offer, seat_bit(seat));
}

static void add_refusers(struct context *ctx, struct offer *offer, unsigned seats)
{
	struct list *names = seat_list(&ctx->narrator, seats);

	offer->refusers |= seats;
	offer->takers &= ~seats;
	say_line(&ctx->narrator, ctx->public, "offer.turned_down",
	         PHRASE("players", list_and(names)), NUMBER("count", list_length(names)),
	         NUMBER("number", offer->number));
	if (offer->takers || undecided(ctx, offer))
		return;
	if (offer->to == NO_SEAT)
		announce(ctx, "offer.no_takers");
	offers_remove(&ctx->table->offers, offer);
}

void turn_down_offer(struct context *ctx, struct offer *offer, int seat)
{
	add_refusers(ctx, offer, seat_bit(seat));
}

static void invite_answers(struct context *ctx, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;
	bool needs_number = ctx->table->offers.count > 1 || offer->changed_at;

	announce(ctx, needs_number ? "offer.answer_by_number" : "offer.answer",
	         NUMBER("number", offer->number));
	suggest(ctx, ctx->public, plain(n, "button.accept", NUMBER("number", offer->number)),
	        "accept", arena_own(n, g_strdup_printf("accept %d", offer->number)));
	suggest(ctx, ctx->public, plain(n, "button.reject", NUMBER("number", offer->number)),
	        "reject", arena_own(n, g_strdup_printf("reject %d", offer->number)));
}

/* Tells of the offer, and has the computers that it is for answer at once. */
static void put_to_table(struct context *ctx, struct offer *offer)
{
	const struct table *t = ctx->table;
	unsigned takers = 0, refusers = 0;
	bool for_people = false;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (!offer_is_for(offer, seat))
			continue;
		if (seat_is_person(&t->roster.seats[seat]))
			for_people = true;
		else
			*(computer_takes_offer(t, seat, offer) ? &takers : &refusers) |=
				seat_bit(seat);
	}
	tell_offer(ctx, ctx->public, offer);
	if (for_people)
		invite_answers(ctx, offer);
	if (refusers)
		add_refusers(ctx, offer, refusers); /* removes it only if there can be no takers */
	if (takers)
		add_takers(ctx, offer, takers);
}

bool make_offer(struct context *ctx, struct offer offer)
{
	struct table *t = ctx->table;
	int someone = offer.to != NO_SEAT ? offer.to : (offer.from + 1) % t->roster.count;

	if (!may_deal(ctx, &offer, someone, offer.from))
		return false;
	if (!holds(ctx, offer.from, &offer.give))
		return refuse_secretly(ctx, "offer.cannot_make",
		                       CARDS(&ctx->narrator, "cards", &offer.give));
	struct offer *earlier = offers_find_earlier(&t->offers, &offer);

	if (earlier) {
		say_line(&ctx->narrator, ctx->public, "offer.withdrawn",
		         SEAT(ctx, "player", offer.from), NUMBER("number", earlier->number));
		offers_remove(&t->offers, earlier);
	}
	if (earlier || ctx->withdrew)
		offer.changed_at = ctx->now;
	if (offers_count_from(&t->offers, offer.from) == MAX_OFFERS_EACH)
		return refuse(ctx, "offer.too_many", NUMBER("count", MAX_OFFERS_EACH));
	put_to_table(ctx, offers_add(&t->offers, &offer));
	return true;
}

void let_computers_offer(struct context *ctx)
{
	struct offer offer;

	if (computer_makes_offer(ctx->table, &offer))
		make_offer(ctx, offer);
}
