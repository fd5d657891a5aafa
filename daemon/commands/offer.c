/* `!offer`, `!counter` and `!offers`: putting terms on the table. */
#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/haggling.h"

/* The words of an offer, taken apart. The context owns them. */
struct wording {
	const char *swap;
	const char *partner; /* NULL if none is named */
};

/* Only a whole name will do at the end, where a slip for a card could pass for its beginning. */
static bool is_closing_name(struct context *ctx, const char *word)
{
	const struct narrator *n = &ctx->narrator;
	int seat = g_bit_nth_lsf(match_player(n->roster, word), -1);

	if (begins_with_cards(ctx->narrator.rules, word))
		return false;
	return word_among(word, narrator_find(n, "words.everyone")) ||
	       (seat >= 0 && g_ascii_strcasecmp(word, player_word(n, seat)) == 0);
}

/* Where the partner's words begin: at "to", at a mention, or at a name that comes first or last. */
static const char *find_partner(struct context *ctx, const char *args)
{
	const char *leads = narrator_find(&ctx->narrator, "words.before_partner"), *rest = args;
	g_autofree char *first = g_strndup(args, strcspn(args, " "));

	for (struct token t = token_next(&rest); t.type != TOKEN_END; t = token_next(&rest)) {
		if (word_among(t.text, leads) || *t.text == '<' ||
		    (t.start > args && t.start[-1] == '@') ||
		    (t.start > args && text_is_blank(rest) && is_closing_name(ctx, t.text)))
			return t.start;
	}
	return !begins_with_cards(ctx->narrator.rules, args) &&
	                       match_player(ctx->narrator.roster, first)
	               ? args
	               : NULL;
}

/* "wood for ore to bo", "wood to bo for ore" and "bo wood for ore" are the same offer. */
static struct wording take_apart(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	const char *name = find_partner(ctx, args);

	if (!name)
		return (struct wording){ args };
	const char *before = arena_own(n, g_strndup(args, name - args)), *wanted = before;

	skip_words(&name, narrator_find(n, "words.before_partner"));
	name += strspn(name, " ");
	size_t length = strlen(name);
	const char *rest = name,
		   *up_to_for = arena_own(n, cut_at_word(&rest, narrator_find(n, "words.for")));

	if (text_is_blank(before))
		length = strcspn(name, " ");
	else if (up_to_for && !arena_own(n, cut_at_word(&wanted, narrator_find(n, "words.for"))))
		length = strlen(up_to_for);
	return (struct wording){ arena_own(n, g_strconcat(before, " ", name + length, NULL)),
		                 arena_own(n, g_strndup(name, length)) };
}

static bool partner_is(const struct context *ctx, const struct wording *w, const char *key)
{
	const char *rest = w->partner ? w->partner : "";

	skip_words(&rest, narrator_find(&ctx->narrator, "words.articles"));
	return word_among(token_next_solid(&rest).text, narrator_find(&ctx->narrator, key)) &&
	       text_is_blank(rest);
}

static bool read_terms(struct context *ctx, const struct wording *w, struct offer *out)
{
	struct typed_cards give, get;

	*out = (struct offer){ .from = ctx->seat, .to = NO_SEAT };
	if (!read_swap(ctx, w->swap, &give, &get))
		return false;
	out->give = give.cards;
	out->get = get.cards;
	if (!w->partner || partner_is(ctx, w, "words.everyone"))
		return true;
	return read_player(ctx, w->partner, &out->to) &&
	       (out->to != ctx->seat || refuse(ctx, "offer.to_yourself"));
}

/* Off turn there is only one player to trade with, and so there is at a table of two. */
static bool address(struct context *ctx, struct offer *offer)
{
	int turn = ctx->table->game.turn;

	if (ctx->seat != turn && offer->to != NO_SEAT && offer->to != turn)
		return refuse(ctx, "offer.only_with_turn", SEAT(ctx, "player", turn));
	if (ctx->seat != turn)
		offer->to = turn;
	else if (ctx->table->roster.count == 2)
		offer->to = 1 - turn;
	return true;
}

static bool run_offer(struct context *ctx, const char *args)
{
	struct wording wording = take_apart(ctx, args);
	struct offer offer;

	if (partner_is(ctx, &wording, "words.bank"))
		return command_bank.run(ctx, wording.swap);
	return read_terms(ctx, &wording, &offer) && address(ctx, &offer) && make_offer(ctx, offer);
}

const struct command command_offer = {
	.name = "offer",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_offer,
};

static bool run_counter(struct context *ctx, const char *args)
{
	struct offers *offers = &ctx->table->offers;
	struct wording wording = take_apart(ctx, args);
	unsigned makers = 0;
	struct offer counter;

	if (!read_terms(ctx, &wording, &counter))
		return false;
	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (offer_is_for(offer, ctx->seat))
			makers |= seat_bit(offer->from);
	}
	if (counter.to == NO_SEAT && __builtin_popcount(makers) > 1)
		return refuse(
			ctx, "offer.counter_whom",
			PHRASE("players", list_or(seat_list(&ctx->narrator, makers))),
			TEXT("example", player_word(&ctx->narrator, g_bit_nth_lsf(makers, -1))));
	if (counter.to == NO_SEAT)
		counter.to = g_bit_nth_lsf(makers, -1);
	return address(ctx, &counter) && make_offer(ctx, counter);
}

const struct command command_counter = {
	.name = "counter",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_counter,
};

static bool run_offers(struct context *ctx, const char *args)
{
	if (ctx->table->offers.count == 0)
		reply(ctx, "offer.none_open");
	tell_offers(ctx, reply_item(ctx)->post);
	return true;
}

const struct command command_offers = {
	.name = "offers",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_GAME,
	.run = run_offers,
};
