/* `!accept`, `!reject`, `!cancel` and `!deal`: which offer is meant is worked out, not guessed. */
#include "daemon/commands/shared.h"
#include "daemon/parse/players.h"
#include "daemon/parse/tokens.h"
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
static bool read_pointer(struct sitting *s, const char *args, struct pointer *out)
{
	const struct roster *roster = s->voice.roster;
	const char *rest = args;

	*out = (struct pointer){ .player = NO_SEAT };
	skip_words(&rest, voice_find(&s->voice, "words.before_number"));
	struct token number = token_next_solid(&rest);

	if (number.type == TOKEN_NUMBER)
		out->offer = offers_find(&s->table->offers, number.number);
	if (number.type == TOKEN_NUMBER && !out->offer && !match_player(roster, args))
		return refuse(s, "offer.not_open", NUMBER("number", number.number));
	if (out->offer && (*rest == ' ' || text_is_blank(rest)))
		args = rest;
	else
		out->offer = NULL;
	if (!match_player(roster, args)) {
		skip_words(&args, voice_find(&s->voice, "words.before_number"));
		skip_words(&args, voice_find(&s->voice, "words.before_partner"));
	}
	return (text_is_blank(args) && !match_player(roster, args)) ||
	       read_player(s, args, &out->player);
}

static struct offer *only_candidate(struct sitting *s, const struct candidates *c)
{
	if (c->count == 1)
		return c->items[0];
	refuse(s, "offer.which", TEXT("command", s->command->name),
	       NUMBER("number", c->items[c->count - 1]->number));
	for (int i = 0; i < c->count; i++)
		tell_offer(s, s->refusal, c->items[i]);
	return NULL;
}

static struct candidates own_offers(struct sitting *s)
{
	struct offers *offers = &s->table->offers;
	struct candidates own = { 0 };

	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (offer->from == s->seat)
			own.items[own.count++] = offer;
	}
	return own;
}

static bool has_takers(struct sitting *s)
{
	struct candidates own = own_offers(s);

	for (int i = 0; i < own.count; i++) {
		if (own.items[i]->takers)
			return true;
	}
	return false;
}

/* Returns NULL once it has worded a refusal. */
static struct offer *offer_to_answer(struct sitting *s, const struct pointer *p)
{
	struct offers *offers = &s->table->offers;
	struct candidates all = { 0 }, unanswered = { 0 };

	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (!offer_is_for(offer, s->seat) || (p->offer && p->offer != offer) ||
		    (p->player != NO_SEAT && p->player != offer->from))
			continue;
		all.items[all.count++] = offer;
		if (!((offer->takers | offer->refusers) & seat_bit(s->seat)))
			unanswered.items[unanswered.count++] = offer;
	}
	if (all.count > 0)
		return only_candidate(s, unanswered.count == 1 ? &unanswered : &all);
	if (has_takers(s) && s->command == &command_accept)
		refuse(s, "offer.use_deal");
	else if (p->offer)
		refuse(s, "offer.not_for_you", NUMBER("number", p->offer->number));
	else if (p->player != NO_SEAT)
		refuse(s, "offer.none_from", SEAT(s, "player", p->player));
	else
		refuse(s, "offer.none_for_you", SENDER(s, "player"));
	return NULL;
}

static bool is_senders(struct sitting *s, const struct pointer *p)
{
	return !p->offer || p->offer->from == s->seat ||
	       refuse(s, "offer.not_yours", NUMBER("number", p->offer->number),
	              SEAT(s, "player", p->offer->from));
}

static bool run_accept(struct sitting *s, const char *args)
{
	struct pointer p;
	struct offer *offer = read_pointer(s, args, &p) ? offer_to_answer(s, &p) : NULL;
	int64_t typed_at = s->line->late ? s->line->sent_at : s->now;

	if (!offer)
		return false;
	if (!p.offer && offer->changed_at && typed_at < offer->changed_at + CHANGE_UNSEEN_MS) {
		refuse(s, "offer.just_changed", NUMBER("number", offer->number));
		tell_offer(s, s->refusal, offer);
		return false;
	}
	return take_offer(s, offer, s->seat);
}

const struct command command_accept = {
	.name = "accept",
	.aliases = "yes",
	.usage = "[N]",
	.example = "4",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_accept,
};

static bool run_reject(struct sitting *s, const char *args)
{
	struct pointer p;
	struct offer *offer = read_pointer(s, args, &p) ? offer_to_answer(s, &p) : NULL;

	if (offer)
		turn_down_offer(s, offer, s->seat);
	return offer != NULL;
}

const struct command command_reject = {
	.name = "reject",
	.aliases = "decline, no",
	.usage = "[N]",
	.example = "4",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_reject,
};

static bool run_cancel(struct sitting *s, const char *args)
{
	struct candidates own = own_offers(s);
	struct pointer p;

	if (!read_pointer(s, args, &p) || !is_senders(s, &p))
		return false;
	if (p.player != NO_SEAT)
		return refuse_usage(s);
	if (own.count == 0)
		return refuse(s, "offer.none_of_yours", SENDER(s, "player"));
	struct offer *offer = p.offer ? p.offer : only_candidate(s, &own);

	if (!offer)
		return false;
	say_line(&s->voice, s->public, "offer.withdrawn", SENDER(s, "player"),
	         NUMBER("number", offer->number));
	offers_remove(&s->table->offers, offer);
	s->withdrew = true;
	return true;
}

const struct command command_cancel = {
	.name = "cancel",
	.aliases = "withdraw",
	.usage = "[N]",
	.example = "4",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_cancel,
};

static bool run_deal(struct sitting *s, const char *args)
{
	struct candidates own = own_offers(s);
	struct list *deals = list_new(&s->voice);
	struct pointer p, found = { 0 };

	if (!read_pointer(s, args, &p) || !is_senders(s, &p))
		return false;
	for (struct offer **offer = own.items; offer < own.items + own.count; offer++) {
		for (int seat = 0; seat < s->table->roster.count; seat++) {
			if (!((*offer)->takers & seat_bit(seat)) ||
			    (p.offer && p.offer != *offer) ||
			    (p.player != NO_SEAT && p.player != seat))
				continue;
			found = (struct pointer){ *offer, seat };
			list_add_post(deals, deal_phrase(s, *offer, seat));
		}
	}
	if (list_length(deals) > 1)
		return refuse(s, "offer.which_deal", PHRASE("deals", list_or(deals)));
	if (found.offer)
		return conclude_offer(s, found.offer, found.player);
	return p.player != NO_SEAT ? refuse(s, "offer.not_a_taker", SEAT(s, "player", p.player))
	                           : refuse(s, "offer.no_taker_yet");
}

const struct command command_deal = {
	.name = "deal",
	.usage = "[N] [PLAYER]",
	.example = "bo",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_deal,
};
