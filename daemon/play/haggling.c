#include "daemon/play/haggling.h"

#include "daemon/narration/refusals.h"
#include "daemon/play/auto_answers.h"
#include "daemon/play/offer_messages.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"

enum { SLOW_TIMER_SECONDS = 3600 };

static bool holds(const struct context *ctx, int seat, const struct cards *cards)
{
	return cards_cover(&ctx->table->game.players[seat].hand, cards);
}

static bool is_about_hands(const struct reason *why)
{
	return why == &why_cannot_pay || why == &why_partner_cannot_pay;
}

/* For an open side, a card that the other does not have stands in. */
static struct trade_side choice_of(const struct context *ctx, const struct trade_side *side,
                                   int index, const struct trade_side *other)
{
	int free_kind = g_bit_nth_lsf(~side_kinds(other), -1);

	if (side->count > 0)
		return side_of(side->choices[index]);
	return side_of(cards_of(free_kind < ctx->narrator.rules->kind_count ? free_kind : 0, 1));
}

/* Judges each deal that it allows as if both had the cards, so as to tell nothing of their hands.
 */
static struct verdict judge_terms(struct context *ctx, const struct offer *offer, int taker,
                                  struct move *m)
{
	const struct terms *all = &offer->terms;
	g_autofree struct game *rich = g_memdup2(&ctx->table->game, sizeof *rich);
	struct offer one = *offer;
	struct verdict verdict = { 0 };
	int gives = MAX(all->give.count, 1), gets = MAX(all->get.count, 1);

	for (int i = 0; i < gives * gets && !verdict.why; i++) {
		one.terms.give = choice_of(ctx, &all->give, i / gets, &all->get);
		one.terms.get = choice_of(ctx, &all->get, i % gets, &one.terms.give);
		rich->players[offer->from].hand = *one.terms.give.choices;
		rich->players[taker].hand = *one.terms.get.choices;
		*m = offer_as_move(&one, taker, rich->turn);
		verdict = game_check(rich, m);
	}
	return verdict;
}

bool offer_is_allowed(struct context *ctx, const struct offer *offer, int taker)
{
	return !judge_terms(ctx, offer, taker, &(struct move){ 0 }).why;
}

/* The rules speak to the player on turn, but anyone may be haggling. */
static bool may_deal(struct context *ctx, const struct offer *offer, int taker, int speaker)
{
	const struct game *g = &ctx->table->game;
	struct move m;
	struct verdict verdict = judge_terms(ctx, offer, taker, &m);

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

static bool is_from_this_line(const struct context *ctx, const struct offer *offer)
{
	return ctx->first_offer && offer->number >= ctx->first_offer;
}

bool offer_was_seen(const struct context *ctx, const struct offer *offer)
{
	return !offer->shown_at || (!is_from_this_line(ctx, offer) &&
	                            !(ctx->line->late && ctx->line->sent_at < offer->shown_at));
}

static bool is_by_person(const struct context *ctx, const struct offer *offer)
{
	return seat_is_person(&ctx->table->roster.seats[offer->from]);
}

/* What was only an answer to it goes too, but a person's counter to complete terms stands. */
static void remove_offer(struct context *ctx, struct offer *offer)
{
	struct offers *all = &ctx->table->offers;
	struct offer gone = *offer;

	offers_remove(all, offer);
	for (int i = all->count - 1; i >= 0; i--) {
		struct offer *answer = &all->open[i];

		if (answer->answers == gone.number &&
		    (!terms_are_complete(&gone.terms) || !is_by_person(ctx, answer)))
			offers_remove(all, answer);
	}
}

void withdraw_offer(struct context *ctx, struct offer *offer)
{
	begin_offer_section(ctx, ABOUT_OFFER, offer->number);
	say_line(&ctx->narrator, ctx->public, "offer.withdrawn", SEAT(ctx, "player", offer->from),
	         NUMBER("number", offer->number));
	remove_offer(ctx, offer);
}

/* Which side has spent its cards is theirs to say. */
static void fall_through(struct context *ctx, struct offer *offer, int taker)
{
	offer->takers &= ~seat_bit(taker);
	offer->refusers |= seat_bit(taker);
	ctx->chain_broken = true;
	begin_offer_section(ctx, ABOUT_OFFER, offer->number);
	say_line(&ctx->narrator, ctx->public, "offer.fell_through",
	         NUMBER("number", offer->number));
	if (offer->takers) {
		invite_deal(ctx, offer);
		return;
	}
	announce(ctx, "offer.closed");
	remove_offer(ctx, offer);
}

/* A deal also ends the requests that led up to it, and a computer's offer that it bettered. */
static void remove_settled(struct context *ctx, struct offer *offer, const struct move *deal)
{
	while (offer) {
		int answered = offer->answers;

		note_deal(ctx, offer->number, deal->seat, deal->other);
		remove_offer(ctx, offer);
		offer = offers_find(&ctx->table->offers, answered);
		if (offer && terms_are_complete(&offer->terms) && is_by_person(ctx, offer))
			return;
	}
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
	remove_settled(ctx, offers_find(&ctx->table->offers, number),
	               &m); /* none if the game is over */
	return true;
}

bool add_takers(struct context *ctx, struct offer *offer, unsigned seats)
{
	if (offer->to != NO_SEAT && !offer->loose)
		return conclude_offer(ctx, offer, offer->to);
	offer->takers |= seats;
	offer->refusers &= ~seats;
	/* Whoever takes an offer to them alone counts on the cards. */
	ctx->chain_broken |= offer->to == ctx->seat;
	begin_offer_section(ctx, ABOUT_OFFER, offer->number);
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
	if (!holds(ctx, seat, offer->terms.get.choices))
		return refuse_secretly(ctx, "offer.cannot_take", NUMBER("number", offer->number),
		                       CARDS(&ctx->narrator, "cards", offer->terms.get.choices));
	return add_takers(ctx, offer, seat_bit(seat));
}

bool take_choice(struct context *ctx, struct offer *offer, int seat, const struct terms *choice)
{
	offer->terms = terms_mirrored(choice);
	return take_offer(ctx, offer, seat);
}

void add_refusers(struct context *ctx, struct offer *offer, unsigned seats, const char *why)
{
	struct list *names = seat_list(&ctx->narrator, seats);

	offer->refusers |= seats;
	offer->takers &= ~seats;
	offer->answerers &= ~seats;
	begin_offer_section(ctx, ABOUT_OFFER, offer->number);
	say_line(&ctx->narrator, ctx->public, "offer.turned_down",
	         PHRASE("players", list_and(names)), NUMBER("count", list_length(names)),
	         NUMBER("number", offer->number));
	if (why)
		announce(ctx, why);
}

static bool has_counter(struct context *ctx, const struct offer *offer)
{
	FOR_EACH_OFFER(other, &ctx->table->offers) {
		if (other->answers == offer->number && !is_by_person(ctx, other))
			return true;
	}
	return false;
}

void close_if_unwanted(struct context *ctx, int number)
{
	struct offer *offer = offers_find(&ctx->table->offers, number);

	if (!offer || offer->takers || offer->answerers || awaited_seats(ctx, offer))
		return;
	begin_offer_section(ctx, ABOUT_OFFER, offer->number);
	if (offer->to == NO_SEAT && !has_counter(ctx, offer))
		announce(ctx, "offer.no_takers");
	offers_remove(&ctx->table->offers, offer);
}

/* One answer to a request takes the place of the last. Offers in one line stand side by side. */
static bool replaces(struct context *ctx, const struct offer *offer, const struct offer *earlier)
{
	if (offer->from != earlier->from)
		return false;
	if (is_from_this_line(ctx, earlier))
		return offer->to == earlier->to && terms_equal(&offer->terms, &earlier->terms);
	if (offer_fills_in(&ctx->table->offers, offer))
		return offer->answers == earlier->answers;
	return offer_changes(offer, earlier);
}

static void replace_earlier(struct context *ctx, struct offer *offer)
{
	if (ctx->withdrew)
		offer->changed_at = ctx->now;
	FOR_EACH_OFFER(earlier, &ctx->table->offers) {
		if (!replaces(ctx, offer, earlier))
			continue;
		offer->changed_at = ctx->now;
		withdraw_offer(ctx, earlier);
		return;
	}
}

/* The rates are public, and the offer has shown that its maker holds the cards. */
static void mention_bank(struct context *ctx, const struct offer *offer)
{
	const struct game *g = &ctx->table->game;
	const struct narrator *n = &ctx->narrator;
	struct move m = move_of(&move_bank, offer->from);
	unsigned kinds = side_kinds(&offer->terms.give);
	int kind = g_bit_nth_lsf(kinds, -1);

	if (!terms_are_complete(&offer->terms) || !is_by_person(ctx, offer) || kind < 0)
		return;
	m.give = *offer->terms.give.choices;
	m.get = *offer->terms.get.choices;
	if (__builtin_popcount(kinds) == 1)
		m.give.of[kind] =
			MIN(m.give.of[kind], game_bank_rate(g, m.seat, kind) * cards_total(&m.get));
	if (game_check(g, &m).why)
		return;
	begin_offer_section(ctx, ABOUT_ANSWERING, offer->number);
	say_line(n, ctx->public, "offer.bank_does_it", TEXT("command", spell_move(n, &m)));
	suggest(ctx, ctx->public, noun(n, "button", "bank_instead"), NULL, spell_move(n, &m));
}

static void put_to_table(struct context *ctx, struct offer *offer)
{
	unsigned people = awaited_seats(ctx, offer) & ~seats_that_answer_unasked(ctx);

	ctx->first_offer = ctx->first_offer ? ctx->first_offer : offer->number;
	announce_offer(ctx, offer);
	if (people)
		invite_answers(ctx, offer, people);
	if (people && offer->loose && offer->to != NO_SEAT && terms_are_complete(&offer->terms)) {
		say_line(&ctx->narrator, ctx->public, "offer.loose",
		         SEAT(ctx, "player", offer->from),
		         PHRASE("deal", deal_phrase(ctx, offer, NO_SEAT)));
		suggest_deal(ctx, ctx->public, offer, NO_SEAT);
	}
	mention_bank(ctx, offer);
	give_automatic_answers(ctx, offer->number);
}

bool may_make_offer(struct context *ctx, const struct offer *offer)
{
	const struct trade_side *give = &offer->terms.give;
	int next = (offer->from + 1) % ctx->table->roster.count;

	if (!may_deal(ctx, offer, offer->to != NO_SEAT ? offer->to : next, offer->from))
		return false;
	for (int i = 0; i < give->count; i++) {
		if (!holds(ctx, offer->from, &give->choices[i]))
			return refuse_secretly(ctx, "offer.cannot_make",
			                       CARDS(&ctx->narrator, "cards", &give->choices[i]));
	}
	return true;
}

bool make_offer(struct context *ctx, struct offer offer)
{
	struct offers *all = &ctx->table->offers;

	if (!may_make_offer(ctx, &offer))
		return false;
	replace_earlier(ctx, &offer);
	if (offers_count_from(all, offer.from) == MAX_OFFERS_EACH)
		return refuse(ctx, "offer.too_many", NUMBER("count", MAX_OFFERS_EACH));
	if (offer_fills_in(all, &offer))
		offers_find(all, offer.answers)->answerers |= seat_bit(offer.from);
	if (offer.loose || !is_by_person(ctx, &offer))
		offer.shown_at = ctx->now;
	put_to_table(ctx, offers_add(all, &offer));
	return true;
}

bool warn_of_stranded_offers(struct context *ctx)
{
	struct table *t = ctx->table;
	struct offer *stranded = NULL;

	FOR_EACH_OFFER(offer, &t->offers) {
		if (offer->number > t->offers.warned_up_to && is_by_person(ctx, offer) &&
		    awaited_seats(ctx, offer) & roster_people(&t->roster))
			stranded = offer;
	}
	if (!stranded || t->options.timer < SLOW_TIMER_SECONDS)
		return false;
	t->offers.warned_up_to = t->offers.last_number;
	ctx->chain_broken = true;
	reply(ctx, "offer.stranded", NUMBER("number", stranded->number),
	      PHRASE("players",
	             list_or(seat_list(&ctx->narrator,
	                               awaited_seats(ctx, stranded) & roster_people(&t->roster)))));
	suggest_commands(ctx, reply_item(ctx)->post, "end");
	return true;
}
