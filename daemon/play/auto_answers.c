#include "daemon/play/auto_answers.h"

#include "daemon/play/haggling.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/preferences.h"
#include "daemon/play/sections.h"
#include "daemon/table/computer.h"

static unsigned seats_with_offers_off(struct context *ctx)
{
	const struct roster *r = &ctx->table->roster;
	unsigned seats = 0;

	for (int seat = 0; seat < r->count; seat++) {
		if (r->seats[seat].user[0] && !prefers(ctx, r->seats[seat].user, "offers"))
			seats |= seat_bit(seat);
	}
	return seats;
}

unsigned seats_that_answer_unasked(struct context *ctx)
{
	return ~roster_people(&ctx->table->roster) | seats_with_offers_off(ctx);
}

unsigned awaited_stand_ins(const struct context *ctx, const struct offer *offer)
{
	const struct roster *r = &ctx->table->roster;

	return awaited_seats(ctx, offer) & ~roster_people(r) & ~computer_seats(ctx->table);
}

bool put_to_stand_ins(struct context *ctx, struct offer *offer, unsigned seats)
{
	for (int seat = 0; seat < ctx->table->roster.count; seat++) {
		if (seats & seat_bit(seat) && computer_takes_offer(ctx->table, seat, offer))
			return conclude_offer(ctx, offer, seat);
	}
	add_refusers(ctx, offer, seats, NULL);
	close_if_unwanted(ctx, offer->number);
	return true;
}

static void tell_of_stand_ins(struct context *ctx, const struct offer *offer)
{
	unsigned seats = awaited_stand_ins(ctx, offer);

	for (int seat = 0; seat < ctx->table->roster.count; seat++) {
		if (!(seats & seat_bit(seat)))
			continue;
		begin_offer_section(ctx, ABOUT_ANSWERING, offer->number);
		say_line(&ctx->narrator, ctx->public, "offer.away", SEAT(ctx, "player", seat),
		         PHRASE("deal", deal_phrase(ctx, offer, seat)));
		suggest_deal(ctx, ctx->public, offer, seat);
	}
}

/* The objection comes from the public view alone, so it is the same for all, whatever they hold. */
static void object(struct context *ctx, struct offer *offer, unsigned seats)
{
	const struct narrator *n = &ctx->narrator;

	if (seats)
		add_refusers(ctx, offer, seats,
		             key_of(n, "objection", computer_objection(&n->view->known, offer)));
}

/* A computer has room for its answer, since it forgets its oldest offer, and one just countered. */
static void make_computers_offer(struct context *ctx, struct offer answer)
{
	struct offers *all = &ctx->table->offers;
	const struct offer *answered = offers_find(all, answer.answers);
	struct offer *old = answered ? offers_find(all, answered->answers) : NULL;

	if (old && old->from == answer.from) {
		answer.changed_at = terms_equal(&old->terms, &answer.terms) ? 0 : ctx->now;
		answer.answers = offer_fills_in(all, old) ? old->answers : answer.answers;
		offers_remove(all, old);
	}
	FOR_EACH_OFFER(oldest, all) {
		if (oldest->from == answer.from &&
		    offers_count_from(all, answer.from) == MAX_OFFERS_EACH)
			offers_remove(all, oldest);
	}
	make_offer(ctx, answer);
}

/* What the computers that an offer is for say to it. */
struct answers {
	unsigned takers, refusers;
	int count;
	struct offer offers[MAX_SEATS];
};

/* Complete terms get one counter at most, and none if somebody takes them. */
static void gather_answers(struct context *ctx, const struct offer *offer, struct answers *out)
{
	const struct table *t = ctx->table;
	unsigned seats = awaited_seats(ctx, offer) & computer_seats(t);
	bool complete = terms_are_complete(&offer->terms);

	*out = (struct answers){ 0 };
	for (int seat = 0; seat < t->roster.count && complete; seat++) {
		if (seats & seat_bit(seat) && computer_takes_offer(t, seat, offer))
			out->takers |= seat_bit(seat);
	}
	out->refusers = seats & ~out->takers;
	for (int seat = 0; seat < t->roster.count && !out->takers; seat++) {
		if (!(seats & seat_bit(seat)) || (complete && out->count > 0) ||
		    !computer_answers_offer(t, seat, offer, &out->offers[out->count]))
			continue;
		out->count++;
		out->refusers &= ~seat_bit(seat);
	}
}

/* One that settles the choices of an offer to it alone has taken that offer. */
static bool picks_a_choice(const struct offer *offer, const struct answers *a)
{
	return a->count == 1 && offer->to != NO_SEAT && !offer->loose &&
	       !terms_are_open(&offer->terms) && terms_allow(&offer->terms, &a->offers->terms);
}

static void let_computers_answer(struct context *ctx, struct offer *offer)
{
	struct answers a;

	gather_answers(ctx, offer, &a);
	object(ctx, offer, a.refusers);
	if (a.takers) {
		add_takers(ctx, offer, a.takers);
	} else if (picks_a_choice(offer, &a)) {
		take_choice(ctx, offer, offer->to, &a.offers->terms);
	} else {
		if (a.count > 0 && terms_are_complete(&offer->terms))
			add_refusers(ctx, offer, seat_bit(a.offers->from), "objection.counter");
		for (int i = 0; i < a.count; i++)
			make_computers_offer(ctx, a.offers[i]);
	}
}

void give_automatic_answers(struct context *ctx, int number)
{
	struct offer *offer = offers_find(&ctx->table->offers, number);
	unsigned off = awaited_seats(ctx, offer) & seats_with_offers_off(ctx);

	if (off)
		add_refusers(ctx, offer, off, "offer.turned_off");
	unsigned stand_ins = awaited_stand_ins(ctx, offer);

	if (stand_ins && !terms_are_complete(&offer->terms)) {
		add_refusers(ctx, offer, stand_ins, "offer.away.incomplete");
	} else if (stand_ins && offer->to != NO_SEAT && !offer->loose) {
		put_to_stand_ins(ctx, offer, stand_ins);
		return;
	}
	tell_of_stand_ins(ctx, offer);
	let_computers_answer(ctx, offer);
	close_if_unwanted(ctx, number);
}

void let_computers_offer(struct context *ctx)
{
	struct offer offer;

	if (!(seats_with_offers_off(ctx) & seat_bit(ctx->table->game.turn)) &&
	    computer_makes_offer(ctx->table, &offer))
		make_computers_offer(ctx, offer);
}

bool ask_computer(struct context *ctx, int seat)
{
	struct offer anything = { .from = ctx->seat, .to = seat }, answer;

	if (!may_make_offer(ctx, &anything))
		return false;
	if (computer_answers_offer(ctx->table, seat, &anything, &answer))
		make_computers_offer(ctx, answer);
	else
		say_line(&ctx->narrator, ctx->public, "offer.nothing_to_propose",
		         SEAT(ctx, "player", seat));
	return true;
}
