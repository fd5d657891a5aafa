/* `!offer`, `!counter` and `!offers`: putting terms on the table. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/reading/cards.h"
#include "daemon/reading/players.h"
#include "daemon/reading/tokens.h"
#include "daemon/sitting/haggling.h"

/* Reads "CARDS for CARDS [to PLAYER]". */
static bool read_terms(struct sitting *s, const char *args, struct offer *out)
{
	const char *audience = args;
	g_autofree char *terms = cut_at_word(&audience, "to");
	const char *mention = strchr(args, '@');
	struct typed_cards give, get;

	if (!terms || (mention && mention < audience)) { /* "wood for ore @bo" */
		audience = mention ? mention - (mention > args && mention[-1] == '<') : NULL;
		g_free(terms);
		terms = audience ? g_strndup(args, audience - args) : g_strdup(args);
	}
	*out = (struct offer){ .from = s->seat, .to = NO_SEAT };
	if (!read_swap(s, terms, &give, &get) || (audience && !read_player(s, audience, &out->to)))
		return false;
	out->give = give.cards;
	out->get = get.cards;
	return out->to != s->seat || refuse(s, "offer.to_yourself");
}

/* Off turn there is only one player to trade with, and so there is at a table of two. */
static bool address(struct sitting *s, struct offer *offer)
{
	int turn = s->table->game.turn;

	if (s->seat != turn && offer->to != NO_SEAT && offer->to != turn)
		return refuse(s, "offer.only_with_turn", SEAT(s, "player", turn));
	if (s->seat != turn)
		offer->to = turn;
	else if (s->table->roster.count == 2)
		offer->to = 1 - turn;
	return true;
}

static bool run_offer(struct sitting *s, const char *args)
{
	struct offer offer;

	return read_terms(s, args, &offer) && address(s, &offer) && make_offer(s, offer);
}

const struct command command_offer = {
	.name = "offer",
	.aliases = "trade",
	.usage = "CARDS for CARDS [to PLAYER]",
	.example = "2 wood for ore",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_offer,
};

static bool run_counter(struct sitting *s, const char *args)
{
	struct offers *offers = &s->table->offers;
	unsigned makers = 0;
	struct offer counter;

	if (!read_terms(s, args, &counter))
		return false;
	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (offer_is_for(offer, s->seat))
			makers |= seat_bit(offer->from);
	}
	if (counter.to == NO_SEAT && __builtin_popcount(makers) > 1)
		return refuse(s, "offer.counter_whom",
		              PHRASE("players", list_or(seat_list(&s->voice, makers))),
		              TEXT("example",
		                   colour_names[s->table->roster.seats[g_bit_nth_lsf(makers, -1)]
		                                        .colour]));
	if (counter.to == NO_SEAT)
		counter.to = g_bit_nth_lsf(makers, -1);
	return address(s, &counter) && make_offer(s, counter);
}

const struct command command_counter = {
	.name = "counter",
	.aliases = "counteroffer, counter offer",
	.usage = "CARDS for CARDS",
	.example = "ore for 3 wood",
	.fillers = "with",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_counter,
};

static bool run_offers(struct sitting *s, const char *args)
{
	if (s->table->offers.count == 0)
		reply(s, "offer.none_open");
	tell_offers(s, reply_letter(s)->post);
	return true;
}

const struct command command_offers = {
	.name = "offers",
	.aliases = "trades",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_GAME,
	.run = run_offers,
};
