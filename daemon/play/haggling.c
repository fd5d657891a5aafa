#include "daemon/play/haggling.h"

#include "daemon/commands/suggest.h"
#include "daemon/narration/refusals.h"
#include "daemon/parse/players.h"
#include "daemon/play/play.h"
#include "daemon/table/computer.h"

void tell_offer(struct sitting *s, struct post *post, const struct offer *offer)
{
	const struct voice *v = &s->voice;

	say_line(v, post, offer->to == NO_SEAT ? "offer.to_table" : "offer.to_one",
	         NUMBER("number", offer->number), SEAT(s, "player", offer->from),
	         SEAT(s, "other", MAX(offer->to, 0)), CARDS(v, "give", &offer->give),
	         CARDS(v, "get", &offer->get));
}

void tell_offers(struct sitting *s, struct post *post)
{
	const struct offers *offers = &s->table->offers;

	for (const struct offer *offer = offers->open; offer < offers->open + offers->count;
	     offer++) {
		tell_offer(s, post, offer);
		if (offer->takers)
			say(&s->voice, post, "offer.takers",
			    PHRASE("players", list_and(seat_list(&s->voice, offer->takers))));
	}
}

static bool holds(const struct sitting *s, int seat, const struct cards *cards)
{
	return cards_cover(&s->table->game.players[seat].hand, cards);
}

static bool is_about_hands(const struct reason *why)
{
	return why == &why_cannot_pay || why == &why_partner_cannot_pay;
}

/* Judges the deal as if both sides had the cards, so that it tells nothing of their hands. */
static struct verdict judge_terms(struct sitting *s, const struct offer *offer, int taker)
{
	struct game *rich = keep(&s->voice, g_memdup2(&s->table->game, sizeof s->table->game));
	struct move m = offer_as_move(offer, taker, rich->turn);

	rich->players[offer->from].hand = offer->give;
	rich->players[taker].hand = offer->get;
	return game_check(rich, &m);
}

bool offer_is_allowed(struct sitting *s, const struct offer *offer, int taker)
{
	return !judge_terms(s, offer, taker).why;
}

/* The rules speak to the player on turn, but anyone may be haggling. */
static bool may_deal(struct sitting *s, const struct offer *offer, int taker, int speaker)
{
	const struct game *g = &s->table->game;
	struct move m = offer_as_move(offer, taker, g->turn);
	struct verdict verdict = judge_terms(s, offer, taker);

	if (!verdict.why)
		return true;
	if (g->turn_number == 0)
		return refuse(s, "offer.in_draft");
	if (game_duty(g, speaker) == &duty_special)
		return refuse(s, "refusal.only_building");
	if (verdict.why == &why_roll_first && speaker != g->turn)
		return refuse(s, "offer.before_roll", SEAT(s, "player", g->turn));
	if (verdict.why == &why_trading_closed && speaker != g->turn)
		return refuse(s, "offer.after_building", SEAT(s, "player", g->turn));
	m.seat = verdict.facts.seat = speaker;
	tell_refusal(&s->voice, s->refusal, &m, &verdict);
	return false;
}

static unsigned undecided(const struct sitting *s, const struct offer *offer)
{
	unsigned others = (seat_bit(s->table->roster.count) - 1) & ~seat_bit(offer->from);

	return (offer->to == NO_SEAT ? others : seat_bit(offer->to)) &
	       ~(offer->takers | offer->refusers);
}

struct post *deal_phrase(struct sitting *s, const struct offer *offer, int taker)
{
	bool needs_number = offers_count_from(&s->table->offers, offer->from) > 1;

	return phrase(&s->voice, needs_number ? "offer.deal_by_number" : "offer.deal",
	              NUMBER("number", offer->number), TEXT("whom", player_word(&s->voice, taker)));
}

static void invite_deal(struct sitting *s, const struct offer *offer)
{
	const struct voice *v = &s->voice;
	struct list *deals = list_new(v);

	for (int seat = 0; seat < s->table->roster.count; seat++) {
		const char *colour = colour_names[s->table->roster.seats[seat].colour];

		if (!(offer->takers & seat_bit(seat)))
			continue;
		list_add_post(deals, deal_phrase(s, offer, seat));
		suggest(s, s->public, plain(v, "button.deal", SEAT(s, "player", seat)), NULL,
		        keep(v, g_strdup_printf("deal %d %s", offer->number, colour)));
	}
	announce(s, undecided(s, offer) ? "offer.pick_or_wait" : "offer.pick",
	         SEAT(s, "player", offer->from), PHRASE("deals", list_or(deals)));
}

/* Which side has spent its cards is theirs to say. */
static void fall_through(struct sitting *s, struct offer *offer, int taker)
{
	offer->takers &= ~seat_bit(taker);
	offer->refusers |= seat_bit(taker);
	s->chain_broken = true;
	say_line(&s->voice, s->public, "offer.fell_through", NUMBER("number", offer->number));
	if (offer->takers) {
		invite_deal(s, offer);
		return;
	}
	announce(s, "offer.closed");
	offers_remove(&s->table->offers, offer);
}

bool conclude_offer(struct sitting *s, struct offer *offer, int taker)
{
	struct move m = offer_as_move(offer, taker, s->table->game.turn);
	int number = offer->number;

	if (is_about_hands(game_check(&s->table->game, &m).why)) {
		fall_through(s, offer, taker);
		return true;
	}
	if (!play(s, m))
		return false;
	offer = offers_find(&s->table->offers, number);
	if (offer) /* unless the game has just ended */
		offers_remove(&s->table->offers, offer);
	return true;
}

static bool add_takers(struct sitting *s, struct offer *offer, unsigned seats)
{
	if (offer->to != NO_SEAT)
		return conclude_offer(s, offer, offer->to);
	offer->takers |= seats;
	offer->refusers &= ~seats;
	say_line(&s->voice, s->public, "offer.would_take",
	         PHRASE("players", list_and(seat_list(&s->voice, seats))),
	         NUMBER("number", offer->number));
	invite_deal(s, offer);
	return true;
}

bool take_offer(struct sitting *s, struct offer *offer, int seat)
{
	if (!may_deal(s, offer, seat, seat))
		return false;
	if (!holds(s, seat, &offer->get))
		return refuse_secretly(s, "offer.cannot_take", NUMBER("number", offer->number),
		                       CARDS(&s->voice, "cards", &offer->get));
	return add_takers(s, offer, seat_bit(seat));
}

static void add_refusers(struct sitting *s, struct offer *offer, unsigned seats)
{
	struct list *names = seat_list(&s->voice, seats);

	offer->refusers |= seats;
	offer->takers &= ~seats;
	say_line(&s->voice, s->public, "offer.turned_down", PHRASE("players", list_and(names)),
	         NUMBER("count", list_length(names)), NUMBER("number", offer->number));
	if (offer->takers || undecided(s, offer))
		return;
	if (offer->to == NO_SEAT)
		announce(s, "offer.no_takers");
	offers_remove(&s->table->offers, offer);
}

void turn_down_offer(struct sitting *s, struct offer *offer, int seat)
{
	add_refusers(s, offer, seat_bit(seat));
}

static void invite_answers(struct sitting *s, const struct offer *offer)
{
	const struct voice *v = &s->voice;
	bool needs_number = s->table->offers.count > 1 || offer->changed_at;

	announce(s, needs_number ? "offer.answer_by_number" : "offer.answer",
	         NUMBER("number", offer->number));
	suggest(s, s->public, plain(v, "button.accept", NUMBER("number", offer->number)), "accept",
	        keep(v, g_strdup_printf("accept %d", offer->number)));
	suggest(s, s->public, plain(v, "button.reject", NUMBER("number", offer->number)), "reject",
	        keep(v, g_strdup_printf("reject %d", offer->number)));
}

/* Tells of the offer, and has the computers that it is for answer at once. */
static void put_to_table(struct sitting *s, struct offer *offer)
{
	const struct table *t = s->table;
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
	tell_offer(s, s->public, offer);
	if (for_people)
		invite_answers(s, offer);
	if (refusers)
		add_refusers(s, offer, refusers); /* removes it only if there can be no takers */
	if (takers)
		add_takers(s, offer, takers);
}

bool make_offer(struct sitting *s, struct offer offer)
{
	struct table *t = s->table;
	int someone = offer.to != NO_SEAT ? offer.to : (offer.from + 1) % t->roster.count;

	if (!may_deal(s, &offer, someone, offer.from))
		return false;
	if (!holds(s, offer.from, &offer.give))
		return refuse_secretly(s, "offer.cannot_make",
		                       CARDS(&s->voice, "cards", &offer.give));
	struct offer *earlier = offers_find_earlier(&t->offers, &offer);

	if (earlier) {
		say_line(&s->voice, s->public, "offer.withdrawn", SEAT(s, "player", offer.from),
		         NUMBER("number", earlier->number));
		offers_remove(&t->offers, earlier);
	}
	if (earlier || s->withdrew)
		offer.changed_at = s->now;
	if (offers_count_from(&t->offers, offer.from) == MAX_OFFERS_EACH)
		return refuse(s, "offer.too_many", NUMBER("count", MAX_OFFERS_EACH));
	put_to_table(s, offers_add(&t->offers, &offer));
	return true;
}

void let_computers_offer(struct sitting *s)
{
	struct offer offer;

	if (computer_makes_offer(s->table, &offer))
		make_offer(s, offer);
}
