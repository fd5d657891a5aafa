/* `!offer`, `!counter` and `!offers`: putting terms on the table. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/parse/cards.h"
#include "daemon/parse/players.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/haggling.h"

/* The words of an offer, taken apart. The sitting owns them. */
struct wording {
	const char *swap;
	const char *partner; /* NULL if none is named */
};

/* Only a whole name will do at the end, where a slip for a card could pass for its beginning. */
static bool is_closing_name(struct sitting *s, const char *word)
{
	const struct voice *v = &s->voice;
	int seat = g_bit_nth_lsf(match_player(v->roster, word), -1);

	if (begins_with_cards(s, word))
		return false;
	return word_among(word, voice_find(v, "words.everyone")) ||
	       (seat >= 0 && g_ascii_strcasecmp(word, player_word(v, seat)) == 0);
}

/* Where the partner's words begin: at "to", at a mention, or at a name that comes first or last. */
static const char *find_partner(struct sitting *s, const char *args)
{
	const char *leads = voice_find(&s->voice, "words.before_partner"), *rest = args;
	g_autofree char *first = g_strndup(args, strcspn(args, " "));

	for (struct token t = token_next(&rest); t.type != TOKEN_END; t = token_next(&rest)) {
		if (word_among(t.text, leads) || *t.text == '<' ||
		    (t.start > args && t.start[-1] == '@') ||
		    (t.start > args && text_is_blank(rest) && is_closing_name(s, t.text)))
			return t.start;
	}
	return !begins_with_cards(s, args) && match_player(s->voice.roster, first) ? args : NULL;
}

/* "wood for ore to bo", "wood to bo for ore" and "bo wood for ore" are the same offer. */
static struct wording take_apart(struct sitting *s, const char *args)
{
	const struct voice *v = &s->voice;
	const char *name = find_partner(s, args);

	if (!name)
		return (struct wording){ args };
	const char *before = keep(v, g_strndup(args, name - args)), *wanted = before;

	skip_words(&name, voice_find(v, "words.before_partner"));
	name += strspn(name, " ");
	size_t length = strlen(name);
	const char *rest = name, *up_to_for = keep(v, cut_at_word(&rest, "for"));

	if (text_is_blank(before))
		length = strcspn(name, " ");
	else if (up_to_for && !keep(v, cut_at_word(&wanted, "for")))
		length = strlen(up_to_for);
	return (struct wording){ keep(v, g_strconcat(before, " ", name + length, NULL)),
		                 keep(v, g_strndup(name, length)) };
}

static bool partner_is(const struct sitting *s, const struct wording *w, const char *key)
{
	const char *rest = w->partner ? w->partner : "";

	skip_words(&rest, voice_find(&s->voice, "words.articles"));
	return word_among(token_next_solid(&rest).text, voice_find(&s->voice, key)) &&
	       text_is_blank(rest);
}

static bool read_terms(struct sitting *s, const struct wording *w, struct offer *out)
{
	struct typed_cards give, get;

	*out = (struct offer){ .from = s->seat, .to = NO_SEAT };
	if (!read_swap(s, w->swap, &give, &get))
		return false;
	out->give = give.cards;
	out->get = get.cards;
	if (!w->partner || partner_is(s, w, "words.everyone"))
		return true;
	return read_player(s, w->partner, &out->to) &&
	       (out->to != s->seat || refuse(s, "offer.to_yourself"));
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
	struct wording wording = take_apart(s, args);
	struct offer offer;

	if (partner_is(s, &wording, "words.bank"))
		return command_bank.run(s, wording.swap);
	return read_terms(s, &wording, &offer) && address(s, &offer) && make_offer(s, offer);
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
	struct wording wording = take_apart(s, args);
	unsigned makers = 0;
	struct offer counter;

	if (!read_terms(s, &wording, &counter))
		return false;
	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (offer_is_for(offer, s->seat))
			makers |= seat_bit(offer->from);
	}
	if (counter.to == NO_SEAT && __builtin_popcount(makers) > 1)
		return refuse(s, "offer.counter_whom",
		              PHRASE("players", list_or(seat_list(&s->voice, makers))),
		              TEXT("example", player_word(&s->voice, g_bit_nth_lsf(makers, -1))));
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
