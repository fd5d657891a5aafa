#include "daemon/sitting/haggling.h"

#include "daemon/commands/suggest.h"
#include "daemon/narration/refusals.h"
#include "daemon/sitting/play.h"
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

/* Whether the rules allow such a deal now. It is judged as if both sides had the cards. */
static bool terms_are_allowed(struct sitting *s, const struct offer *offer, int taker, int speaker)
{
	struct game *rich = keep(&s->voice, g_memdup2(&s->table->game, sizeof s->table->game));
	struct move m = offer_as_move(offer, taker, rich->turn);

	rich->players[offer->from].hand = offer->give;
	rich->players[taker].hand = offer->get;
	struct verdict verdict = game_check(rich, &m);

	if (verdict.why == &why_roll_first && speaker != rich->turn)
		return refuse(s, "offer.before_roll", SEAT(s, "player", rich->turn));
	m.seat = verdict.facts.seat = speaker;
	if (verdict.why)
		tell_refusal(&s->voice, s->refusal, &m, &verdict);
	return !verdict.why;
}

bool conclude_offer(struct sitting *s, struct offer *offer, int taker)
{
	struct move m = offer_as_move(offer, taker, s->table->game.turn);
	int number = offer->number;

	/* Which side has spent its cards is theirs to say. */
	if (is_about_hands(game_check(&s->table->game, &m).why)) {
		say_line(&s->voice, s->public, "offer.fell_through", NUMBER("number", number));
		offer->takers &= ~seat_bit(taker);
		if (!offer->takers)
			offers_remove(&s->table->offers, offer);
		s->chain_broken = true;
		return true;
	}
	if (!play(s, m))
		return false;
	offers_remove(&s->table->offers, offers_find(&s->table->offers, number));
	return true;
}

static void offer_deal_buttons(struct sitting *s, const struct offer *offer)
{
	for (int seat = 0; seat < s->table->roster.count; seat++) {
		const char *colour = colour_names[s->table->roster.seats[seat].colour];

		if (offer->takers & seat_bit(seat))
			suggest(s, s->public,
			        plain(&s->voice, "button.deal", SEAT(s, "player", seat)), NULL,
			        keep(&s->voice,
			             g_strdup_printf("deal %d %s", offer->number, colour)));
	}
}

bool take_offer(struct sitting *s, struct offer *offer, int seat)
{
	if (!terms_are_allowed(s, offer, seat, seat))
		return false;
	if (!holds(s, seat, &offer->get))
		return refuse_secretly(s, "offer.cannot_take", NUMBER("number", offer->number),
		                       CARDS(&s->voice, "cards", &offer->get));
	if (offer->to != NO_SEAT)
		return conclude_offer(s, offer, seat);
	offer->takers |= seat_bit(seat);
	offer->refusers &= ~seat_bit(seat);
	say_line(&s->voice, s->public, "offer.would_take", SEAT(s, "player", seat),
	         NUMBER("number", offer->number), SEAT(s, "other", offer->from),
	         TEXT("colour", colour_names[s->table->roster.seats[seat].colour]));
	offer_deal_buttons(s, offer);
	return true;
}

static void tell_refusers(struct sitting *s, struct offer *offer, unsigned seats)
{
	unsigned asked = offer->to != NO_SEAT
	                         ? seat_bit(offer->to)
	                         : (seat_bit(s->table->roster.count) - 1) & ~seat_bit(offer->from);
	struct list *names = seat_list(&s->voice, seats);

	offer->refusers |= seats;
	offer->takers &= ~seats;
	say_line(&s->voice, s->public, "offer.turned_down", PHRASE("players", list_and(names)),
	         NUMBER("count", list_length(names)), NUMBER("number", offer->number));
	if ((offer->refusers & asked) != asked)
		return;
	if (offer->to == NO_SEAT)
		announce(s, "offer.no_takers");
	offers_remove(&s->table->offers, offer);
}

void turn_down_offer(struct sitting *s, struct offer *offer, int seat)
{
	tell_refusers(s, offer, seat_bit(seat));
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
		tell_refusers(s, offer, refusers); /* removes it only if there can be no takers */
	for (int seat = 0; seat < t->roster.count; seat++) {
		if (takers & seat_bit(seat))
			take_offer(s, offer, seat);
	}
}

bool make_offer(struct sitting *s, struct offer offer)
{
	struct table *t = s->table;
	int someone = offer.to != NO_SEAT ? offer.to : (offer.from + 1) % t->roster.count;

	if (!terms_are_allowed(s, &offer, someone, offer.from))
		return false;
	if (!holds(s, offer.from, &offer.give))
		return refuse_secretly(s, "offer.cannot_make",
		                       CARDS(&s->voice, "cards", &offer.give));
	struct offer *earlier = offers_find_earlier(&t->offers, &offer);

	if (earlier) {
		say_line(&s->voice, s->public, "offer.withdrawn", SEAT(s, "player", offer.from),
		         NUMBER("number", earlier->number));
		offer.changed_at = s->now;
		offers_remove(&t->offers, earlier);
	}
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
